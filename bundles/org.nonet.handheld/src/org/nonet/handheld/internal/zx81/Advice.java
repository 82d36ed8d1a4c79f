package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.internal.logic.Rules;
import org.nonet.handheld.internal.logic.Solver;
import org.nonet.handheld.internal.logic.Step;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Wide;

/** Words checks and hints in the two lines below the grid. */
final class Advice {
  private static final int PLACE = 20 * Text.ROW;

  /** "IN TALL BLOCK 8" must fit behind the name. */
  private static final int LONGEST_NAME_WITH_PLACE = 16;

  /** A test binds it lower. */
  private static @Wide int patience = Solver.PATIENCE;

  private Advice() {}

  /** Empties the lines, and leaves the pen there. */
  static void clear() {
    Text.paint(PLACE, 32, 2, 0);
  }

  /** Puts the cursor on the first wrong number, if there is one. */
  static boolean showMistake() {
    int wrong = Game.firstWrongEntry();
    if (wrong == Grid.NONE) {
      return false;
    }
    GridView.cursor = wrong;
    Names.cell(wrong);
    Text.print(" IS WRONG");
    return true;
  }

  /** Finds the next step, puts the cursor on its cell, and tells whether there is one. */
  static boolean showHint() {
    // Most hints are quick, and need not blank the screen.
    if (!Rules.find(RuleTable.quickRules)) {
      Zx81.fast();
      boolean found = Rules.find(RuleTable.count);
      Zx81.slow();
      if (RuleTable.guess == 0 && !found) {
        Text.print("NO RULE HELPS");
        return false;
      }
    }
    GridView.cursor = Step.cell;
    Names.cell(Step.cell);
    Text.print(Step.isPlacement ? ": PLACE NUMBER " : ": REMOVE OPTION ");
    Text.digit(Step.digit);
    Text.print("\n");
    Names.rule(Step.rule);
    if (RuleTable.isProfile && Text.length() > LONGEST_NAME_WITH_PLACE) {
      return true;
    }
    if (Step.house != Grid.NONE) {
      Text.print(" IN ");
      Names.house(Step.house);
    } else if (Step.pivot != Grid.NONE) {
      Text.print(" FROM ");
      Names.cell(Step.pivot);
    }
    return true;
  }

  /** Counts the solutions of the clues so far, up to two, as {@link Solver#count} does. */
  static int showSolutionCount(boolean atLength) {
    Zx81.fast();
    int count = Solver.count(Game.CLUES, 2, atLength ? 5 * patience : patience);
    Zx81.slow();
    if (count == Solver.UNDECIDED && !atLength) {
      Text.print("CANNOT TELL. GO ON?\nIT MAY TAKE MANY MINUTES");
    } else {
      Text.item(
          "NO SOLUTION|ONE SOLUTION. PLAY?|SEVERAL SOLUTIONS|CANNOT TELL. ADD A CLUE", count & 3);
    }
    return count;
  }

  static void askForNewline() {
    Text.moveTo(PLACE + 21);
    Text.print("[NEWLINE]=YES");
  }
}
