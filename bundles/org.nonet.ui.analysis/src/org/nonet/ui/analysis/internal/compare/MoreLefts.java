package org.nonet.ui.analysis.internal.compare;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.ui.IMemento;

/**
 * What else a collection's comparison holds against its right side.
 *
 * @param profileIds the left sides besides the chosen one
 * @param eachRule whether the right side, less each rule in turn, takes the place of them all
 */
record MoreLefts(List<String> profileIds, boolean eachRule) {
  static final MoreLefts NONE = new MoreLefts(List.of(), false);

  void saveState(IMemento memento) {
    memento.putBoolean("eachRule", eachRule);
    profileIds.forEach(id -> memento.createChild("more", id));
  }

  static MoreLefts read(IMemento memento) {
    return new MoreLefts(
        Stream.of(memento.getChildren("more")).map(IMemento::getID).toList(),
        Boolean.TRUE.equals(memento.getBoolean("eachRule")));
  }
}
