package org.nonet.ui.internal.wizards;

import java.io.IOException;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.format.FileSelection;
import org.nonet.core.model.Position;

/** Puzzles to export or print. A part that holds several offers them by adapting to this. */
public interface Exportable {
  /** Exporters hold all of their puzzles in memory. */
  int MOST_PUZZLES = FileSelection.MOST_PUZZLES;

  /** Returns words such as {@code 3 puzzles from the library}. */
  String description();

  /** Adds what only reading can tell. Is called off the interface thread. */
  default String describeInFull(IProgressMonitor monitor) throws IOException {
    return description();
  }

  /** Tells whether it is known to be a single puzzle, without reading anything. */
  default boolean isOnePuzzle() {
    return false;
  }

  /** Is called off the interface thread. */
  List<Position> read(IProgressMonitor monitor) throws IOException;
}
