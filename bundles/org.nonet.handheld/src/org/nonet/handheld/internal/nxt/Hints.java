package org.nonet.handheld.internal.nxt;

import org.nonet.handheld.internal.logic.Board;
import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.internal.logic.Rules;
import org.nonet.handheld.internal.logic.Step;
import org.nonet.handheld.portable.Grid;

/**
 * Words a hint for the narrow panel beside the grid. The screen has no room for pencil marks, so a
 * hint goes on to the next digit that can be placed, and names the hardest rule on the way.
 */
final class Hints {
  private static boolean aboutMistake;
  private static int hardestRule;

  private Hints() {}

  /** Works out a hint, and returns the cell that it is about, or {@link Grid#NONE}. */
  static int find() {
    int wrong = Game.firstWrongEntry();
    aboutMistake = wrong != Grid.NONE;
    if (aboutMistake) {
      return wrong;
    }
    Board.load(Game.DIGITS);
    hardestRule = Rules.stepToPlacement();
    return hardestRule == 0 ? Grid.NONE : Step.cell;
  }

  /** Any other hint may be untrue once the cell changes. */
  static boolean namesDigit() {
    return !aboutMistake && hardestRule != 0;
  }

  static void draw(int middle, int top, int width) {
    if (aboutMistake) {
      Text.lines(middle, top, "THIS\nDIGIT\nIS\nWRONG", 0);
    } else if (hardestRule == 0) {
      Text.lines(
          middle, top, Game.errors() == 0 ? "ALL\nDONE!\nPRESS\nGREY" : "NO\nRULE\nHELPS", 0);
    } else if (hardestRule == RuleTable.guess) {
      Text.lines(middle, top, "PUT %:\nFOUND\nBY\nTRIAL", Step.digit);
    } else if (hardestRule == Step.rule && hardestRule == RuleTable.nakedSingle) {
      Text.lines(middle, top, "PUT %:\nNO\nOTHER\nDIGIT\nFITS", Step.digit);
    } else if (hardestRule == Step.rule && hardestRule == RuleTable.hiddenSingle) {
      Text.lines(middle, top, onlyPlace(), Step.digit);
    } else {
      Text.lines(
          middle, top, hardestRule == Step.rule ? "PUT %:\nBY" : "PUT %:\nAFTER", Step.digit);
      Text.wrapped(middle, top + 2 * Text.LINE_HEIGHT, width, RuleTable.name(hardestRule));
    }
  }

  private static String onlyPlace() {
    return switch (Grid.kind(Step.house)) {
      case Grid.ROW -> "PUT %:\nONLY\nPLACE\nIN THE\nROW";
      case Grid.COLUMN -> "PUT %:\nONLY\nPLACE\nIN THE\nCOL.";
      default -> "PUT %:\nONLY\nPLACE\nIN THE\nBOX";
    };
  }
}
