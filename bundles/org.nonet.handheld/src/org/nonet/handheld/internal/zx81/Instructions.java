package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Features;
import org.nonet.handheld.internal.logic.RuleTable;

/** Some screens on the game, which mention only what the build holds. */
final class Instructions {
  /** The pages before those on the rules. */
  private static final int GENERAL_PAGES = 4;

  private static final int RULES_PER_PAGE = 14;

  private Instructions() {}

  static void show() {
    for (int page = 1; page <= pages(); page++) {
      Text.beginScreen();
      Text.print("[PAGE ");
      Text.digit(page);
      Text.print(" OF ");
      Text.digit(pages());
      Text.print("]");
      Text.moveTo(23 * Text.ROW);
      Text.print("[M]ENU, OR ANY KEY TO READ ON");
      Text.moveTo(2 * Text.ROW + 1);
      print(page);
      if (Keys.next() == 'M') {
        return;
      }
    }
  }

  private static int pages() {
    return GENERAL_PAGES
        + (RuleTable.isProfile ? (RuleTable.count + RULES_PER_PAGE - 1) / RULES_PER_PAGE : 3);
  }

  private static void print(int page) {
    if (page == 1) {
      aim();
    } else if (page == 2) {
      playing();
    } else if (page == 3) {
      options();
    } else if (page == 4) {
      puzzles();
    } else if (RuleTable.isProfile) {
      listRules((page - GENERAL_PAGES - 1) * RULES_PER_PAGE);
    } else if (page == 5) {
      hints();
    } else if (page == 6) {
      mediumRules();
    } else {
      hardRules();
    }
  }

  private static void listRules(int listed) {
    Text.print(
        """
        [HINTS]

        [H] SHOWS THE NEXT MOVE, AND
        [NEWLINE] PLAYS IT. IT TRIES:
        """);
    for (int left = RULES_PER_PAGE; left != 0 && listed != RuleTable.count; left--) {
      Text.print("\n");
      Names.level(RuleTable.levels[++listed]);
      Text.print(": ");
      Names.rule(listed);
    }
  }

  private static void aim() {
    Text.print(
        """
        [THE AIM]

        FILL THE GRID SO THAT EACH
        ROW, COLUMN AND BLOCK HOLDS
        EACH NUMBER ONCE. THESE ARE
        THE HOUSES.

        THE CLUES ARE WHITE ON BLACK.
        THEY LEAVE ONE SOLUTION.
        """);
    if (Features.overlap) {
      Text.print(
          """

          THE 8X8 HAS MORE HOUSES: THE
          DIAGONALS (*), AND TALL BLOCKS
          OF 2X4 (:).""");
    }
  }

  private static void playing() {
    Text.print(
        """
        [PLAYING]

        [WASD] MOVE. SO DO THE ARROWS,
        WHICH ARE [SHIFT] WITH [5-8].

        [1-9] PLACE A NUMBER.

        [0] EMPTIES THE CELL.

        [C] CHECKS FOR A MISTAKE.

        [V] SOLVES THE PUZZLE.

        [M] SHOWS THE MENU. YOU CAN
        CONTINUE FROM THERE.""");
  }

  private static void options() {
    Text.print(
        """
        [OPTIONS]

        AN OPTION IS A NUMBER THAT A
        CELL MAY HOLD. THOSE OF YOUR
        COLUMN ARE SHOWN ON THE RIGHT.

        [P] TURNS THE PENCIL ON OR OFF.
        WITH IT, [1-9] ADD OR REMOVE AN
        OPTION, AND THE CELL SHOWS +.

        [F] FILLS IN ALL THE OPTIONS.""");
  }

  private static void puzzles() {
    Text.print(
        """
        [PUZZLES]

        THE TOP LINE RATES A PUZZLE BY
        THE HARDEST RULE THAT IT NEEDS.

        TO ENTER YOUR OWN, TYPE IT ROW
        BY ROW, WITH [0] FOR AN EMPTY
        CELL. [C] CHECKS THAT IT HAS ONE
        SOLUTION. THEN YOU CAN PLAY.""");
  }

  private static void hints() {
    Text.print(
        """
        [HINTS AND EASY RULES]

        [H] SHOWS THE NEXT MOVE AND ITS
        RULE. YOU MAY MOVE AROUND TO
        SEE WHY. [NEWLINE] PLAYS IT.

        NAKED SINGLE: A CELL HAS ONE
        OPTION.

        HIDDEN SINGLE: A NUMBER HAS
        ONE PLACE IN A HOUSE.

        PENCIL CHECK: ONE OF YOUR
        OPTIONS IS RULED OUT.""");
  }

  private static void mediumRules() {
    Text.print(
        """
        [MEDIUM RULES]

        POINTING: A BLOCK HAS A NUMBER
        IN ONE LINE ONLY. THE REST OF
        THE LINE LOSES IT.

        CLAIMING: THE SAME, FROM A
        LINE TO A BLOCK.

        NAKED PAIR, TRIPLE, QUAD: N
        CELLS HAVE N OPTIONS. THE REST
        OF THE HOUSE LOSES THEM.
        """);
    if (Build.hiddenSubsets) {
      Text.print(
          """

          HIDDEN PAIR, TRIPLE, QUAD: N
          NUMBERS HAVE N CELLS, WHICH
          LOSE THEIR OTHER OPTIONS.""");
    }
  }

  private static void hardRules() {
    Text.print(
        """
        [HARD RULES]

        X-WING: TWO ROWS HAVE A NUMBER
        IN TWO COLUMNS ONLY. THE REST
        OF THE COLUMNS LOSES IT. ROWS
        AND COLUMNS MAY SWAP.

        """);
    if (Build.xyWing) {
      Text.print(
          """
          Y-WING: A CELL WITH OPTIONS XY
          SEES CELLS WITH XZ AND YZ. A
          CELL THAT SEES BOTH LOSES Z.

          """);
    }
    Text.print("BRUTE FORCE: NO RULE HELPS, SO\nTHE ZX81 TRIES EACH OPTION.");
  }
}
