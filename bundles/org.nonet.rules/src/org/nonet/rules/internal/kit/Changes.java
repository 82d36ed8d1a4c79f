package org.nonet.rules.internal.kit;

import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Position;

/** Lets a rule skip the houses that are as they were when it last found nothing in them. */
public final class Changes {
  private @Nullable Position last;

  /** Returns the cells whose candidates differ from the last call's; in a new puzzle, all. */
  public CellSet until(Position position) {
    Position before = last;
    last = position;
    if (before == null || before.puzzle() != position.puzzle()) {
      return position.layout().cells();
    }
    CellSet changed = CellSet.EMPTY;
    for (int digit = 1; digit <= position.layout().size(); digit++) {
      CellSet then = before.cellsWith(digit);
      CellSet now = position.cellsWith(digit);
      if (!now.equals(then)) {
        changed = changed.or(then.minus(now)).or(now.minus(then));
      }
    }
    return changed;
  }
}
