package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * Makes a puzzle that the {@link Rules} rate at a wanted level. It hides cells for as long as
 * singles find them again. Where they get stuck, several solutions are likely, but that near miss
 * is cheaper to mend with further clues than another is to find. Rating is dear, so it comes last.
 */
public final class RatedGenerator {
  /** A search that needs more guesses is taken to have found another solution. */
  private static final int GUESSES = 12;

  /** How many clues are tried on a near miss before it is dropped. */
  private static final int TRIALS = 10;

  private static final int GRIDS = 12;

  /** Singles solve nearly every 6×6, but its grids are quickly dug. A test binds it lower. */
  private static int smallGrids = 250;

  private static int level;
  private static int hidden;

  private RatedGenerator() {}

  /**
   * Sets the game's clues and key on the present layout, and leaves its rating in {@link Rules}. If
   * so many grids yield nothing at the level, the last one is left, which is easy.
   */
  public static void generate(int wanted) {
    level = wanted;
    int gridsLeft = Layout.size == 6 ? smallGrids : GRIDS;
    do {
      if (dig()) {
        return;
      }
    } while (level != Rules.EASY && --gridsLeft != 0);
    Rules.rate();
  }

  /** Tells whether a fresh grid gave a puzzle of a level above easy. */
  private static boolean dig() {
    Generator.fillGrid();
    hidden = 0;
    int spared = level == Rules.EASY ? 3 * Layout.size : 0;
    for (int left = Layout.cellCount; left != spared; left--) {
      int cell = Generator.pick(left);
      @Wide int digit = key(cell);
      Scratch.toggle(cell, digit);
      Game.CLUES[cell] = 0;
      hidden++;
      boolean found = Scratch.options(cell) == digit || Solver.singlesReach(cell);
      if (!found && level != Rules.EASY && mend(cell)) {
        Solver.addLentClues();
        return true;
      }
      Solver.floor = 0;
      Solver.rewind();
      if (!found) {
        Scratch.toggle(cell, digit);
        Game.CLUES[cell] = Game.SOLUTION[cell];
        hidden--;
      }
    }
    return false;
  }

  /**
   * Lends clues that leave the singles stuck short of a cell, until the level is right. The puzzle
   * has one solution with that cell, so it has one without it if no other digit can go there.
   */
  private static boolean mend(int cell) {
    while (isWideOpen()) {
      Solver.floor = Solver.trailLength;
      if (!Solver.mayBeSolvableWith(cell, Scratch.options(cell) ^ key(cell), GUESSES)) {
        // This puts back the candidates, over which the search wrote.
        Solver.singlesReach(cell);
        Rules.finish(RuleTable.reaches[level]);
        if (Rules.level != Rules.UNSOLVED) {
          return Rules.level == level;
        }
      }
      if (!lendClue(cell)) {
        break;
      }
    }
    return false;
  }

  /** Tries the cells in which the search did not end on the key: those rule out what it found. */
  private static boolean lendClue(int cell) {
    for (int other = 0; other < Layout.cellCount; other++) {
      Board.MARKS[other] = (char) (Scratch.HELD[other] ^ key(other));
    }
    int other = cell;
    for (int left = TRIALS; left != 0; ) {
      other = (other == 0 ? Layout.cellCount : other) - 1;
      if (other == cell) {
        break;
      }
      if (Board.MARKS[other] != 0) {
        left--;
        Solver.rewind();
        Solver.lend(other, key(other));
        if (!Solver.singlesReach(cell) && isWideOpen()) {
          return true;
        }
      }
    }
    return false;
  }

  /** A few cells that singles cannot fill nearly always have two solutions. */
  private static boolean isWideOpen() {
    return hidden - Solver.trailLength >= 3 * Layout.size;
  }

  private static @Wide int key(int cell) {
    return Masks.of(Game.SOLUTION[cell]);
  }
}
