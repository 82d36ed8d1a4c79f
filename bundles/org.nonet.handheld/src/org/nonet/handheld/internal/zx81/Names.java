package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Features;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.portable.Grid;

/** Writes the names of things. */
final class Names {
  private Names() {}

  /** The column's letter, then the row's number. */
  static void cell(int cell) {
    Text.put(Text.LETTER_A + GridView.column(cell));
    Text.digit(GridView.row(cell) + 1);
  }

  static void grid(int size) {
    Text.digit(size);
    Text.print("X");
    Text.digit(size);
  }

  static void house(int house) {
    int kind = Grid.kind(house);
    Text.item(
        Features.overlap ? "ROW |COLUMN |BLOCK |DIAGONAL |TALL BLOCK " : "ROW |COLUMN |BLOCK ",
        kind);
    int name = kind == Grid.COLUMN ? Text.LETTER_A : Text.ZERO + 1;
    while (house != 0 && Grid.kind(--house) == kind) {
      name++;
    }
    Text.put(name);
  }

  static void rule(int rule) {
    Text.print(RuleTable.name(rule));
  }

  static void level(int level) {
    Text.item(
        RuleTable.isProfile ? "EASY|MEDIUM|HARD|EXPERT|EXTREME|UNSOLVED" : "EASY|MEDIUM|HARD",
        level);
  }
}
