package org.nonet.ui.internal.board;

import java.util.Optional;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Position;
import org.nonet.ui.internal.board.Scene.Emphasis;

/** Finds the cells to repaint when one scene follows another. */
final class Damage {
  private Damage() {}

  /** Returns nothing if the whole board must be repainted. */
  static Optional<CellSet> between(Scene before, Scene after) {
    if (spansCells(before)
        || spansCells(after)
        || !before.position().layout().equals(after.position().layout())
        || !before.underlined().equals(after.underlined())
        || !before.signs().equals(after.signs())) {
      return Optional.empty();
    }
    CellSet cells = after.position().layout().cells().filter(cell -> differs(before, after, cell));
    for (Emphasis emphasis : Emphasis.values()) {
      CellSet old = before.cells(emphasis);
      CellSet now = after.cells(emphasis);
      cells = cells.or(old.minus(now)).or(now.minus(old));
    }
    return Optional.of(cells);
  }

  /** Tells whether what a cell shows may depend on other cells. */
  private static boolean spansCells(Scene scene) {
    return scene.figure().isPresent()
        || !scene.cells(Emphasis.SPEAKING).isEmpty()
        || !scene.cells(Emphasis.SENDER).isEmpty();
  }

  private static boolean differs(Scene before, Scene after, int cell) {
    Position old = before.position();
    Position now = after.position();
    return old.digit(cell) != now.digit(cell)
        || old.puzzle().isGiven(cell) != now.puzzle().isGiven(cell)
        || (before.cursor() == cell) != (after.cursor() == cell)
        || before.marksIn(cell) != after.marksIn(cell);
  }
}
