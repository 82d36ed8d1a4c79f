package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/** Takes steps on the {@link Board} exactly as the workbench does with the same profile. */
public final class Rules {
  /** The first of the levels, which are numbered as the workbench's five. */
  public static final int EASY = 0;

  public static final int LEVELS = 5;

  /** The level of a puzzle that the rules cannot finish. */
  public static final int UNSOLVED = LEVELS;

  /** The level of the puzzle that was rated last. */
  public static int level;

  /** The first of the heaviest rules that it took. */
  public static int hardest;

  /** Whether {@link #find} passes over the rules that seldom repay their time. */
  static boolean skipsRare;

  private Rules() {}

  /**
   * Finds the next step by the rules up to a last one, and describes it in {@link Step}. The
   * candidates that it rules out go at once; all else waits for {@link #take}.
   */
  public static boolean find(int last) {
    for (int rule = 1; rule <= last; rule++) {
      if (skipsRare && RuleTable.rare[rule] != 0) {
        continue;
      }
      Step.begin();
      RuleTable.run(rule);
      if (Step.cell != Grid.NONE) {
        Step.rule = rule;
        return true;
      }
    }
    return false;
  }

  /** Carries out the step that was found. */
  public static void take() {
    if (Step.isPlacement) {
      Board.place(Step.cell, Step.digit);
    } else if (Step.rule == RuleTable.pencilCheck) {
      Board.MARKS[Step.cell] ^= Masks.of(Step.digit);
    } else {
      for (int cell = 0; cell < Layout.cellCount; cell++) {
        Board.MARKS[cell] &= Board.CANDIDATES[cell];
      }
    }
  }

  /** Steps on until a digit is placed. Returns the hardest rule on the way, or 0 if none is. */
  public static int stepToPlacement() {
    Board.markAll(false);
    int heaviest = 0;
    while (!Board.isFull() && find(RuleTable.count)) {
      take();
      heaviest = heavier(heaviest);
      if (Step.isPlacement) {
        return heaviest;
      }
    }
    return 0;
  }

  /** Sets {@link #level} and {@link #hardest} for the game's puzzle, whose key must be known. */
  public static void rate() {
    Board.load(Game.CLUES);
    finish(RuleTable.count);
  }

  /** Rates the board, without its pencil marks, by the rules up to a last one. */
  static void finish(int last) {
    Board.markAll(false);
    hardest = 0;
    level = RuleTable.levels[0];
    while (!Board.isFull()) {
      if (!find(last)) {
        hardest = 0;
        level = UNSOLVED;
        return;
      }
      take();
      hardest = heavier(hardest);
      if (RuleTable.levels[Step.rule] > level) {
        level = RuleTable.levels[Step.rule];
      }
      if (RuleTable.guessIsHardest && hardest == RuleTable.guess) {
        return;
      }
    }
  }

  /** Returns the latest step's rule if it outweighs this one, or else this one. */
  private static int heavier(int rule) {
    return RuleTable.ranks[Step.rule] > RuleTable.ranks[rule] ? Step.rule : rule;
  }

  /** Is no portable rule, since those cannot see pencil marks. */
  public static void pencilCheck() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      @Wide int stale = Masks.without(Board.MARKS[cell], Board.CANDIDATES[cell]);
      if (stale != 0) {
        Step.concern(cell, stale);
        return;
      }
    }
  }

  /** Is no portable rule, since those cannot see the answer key. */
  public static void guess() {
    Step.cell = Board.tightestCell();
    if (Step.cell != Grid.NONE) {
      Step.digit = Game.SOLUTION[Step.cell];
      Step.isPlacement = true;
    }
  }
}
