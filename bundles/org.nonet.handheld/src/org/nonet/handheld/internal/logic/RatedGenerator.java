package org.nonet.handheld.internal.logic;

/**
 * Makes a puzzle that the {@link Rules} rate at a wanted level. It hides cells for as long as
 * singles find them again. Where they get stuck, several solutions are likely, but that near miss
 * is cheaper to mend with further clues than another is to find. Rating is dear, so it comes last.
 */
public final class RatedGenerator {
  /** A search that needs more guesses is taken to have found another solution. */
  private static final int GUESSES = 12;

  /** Fewer cells that singles cannot fill nearly always have two solutions. */
  private static final int WIDE_OPEN = 18;

  /** The mark of a cell that is worth trying as a clue. */
  private static final int PROMISING = 2;

  private static final int GRIDS = 60;

  /** Singles solve nearly every 6×6, but its grids are quickly dug. A test binds it lower. */
  private static int smallGrids = 250;

  /** A key takes long to make, and yields other near misses in another order. */
  private static final int DIGS_PER_KEY = 4;

  private static int level;
  private static int hidden;

  private RatedGenerator() {}

  /**
   * Sets the game's clues and key on the present layout, and leaves its rating in {@link Rules}. If
   * so many grids yield nothing at the level, it makes do with the next one below.
   */
  public static void generate(int wanted) {
    level = wanted + 1;
    do {
      level--;
      int grids = Layout.size == 6 ? smallGrids : GRIDS;
      for (int grid = 0; RuleTable.reaches[level] != 0 && grid != grids; grid++) {
        if (grid % DIGS_PER_KEY == 0) {
          Generator.fillKey();
        }
        if (dig()) {
          return;
        }
      }
    } while (level != Rules.EASY);
    Rules.rate();
  }

  /** Tells whether a fresh grid gave a puzzle of the level. */
  private static boolean dig() {
    Scratch.load(Game.SOLUTION);
    Generator.showKey();
    Board.markAll(false);
    hidden = 0;
    int spared = level == Rules.EASY || !RuleTable.singlesAreEasy ? 3 * Layout.size : 0;
    for (int left = Layout.cellCount; left != 0; left--) {
      if (left <= spared && fits()) {
        return true;
      }
      int cell = Generator.pick(left);
      flip(cell);
      hidden++;
      Board.MARKS[cell] = Solver.GOAL;
      boolean isSpare = Scratch.options(cell) == Game.key(cell) || Solver.singlesReach(hidden);
      if (!RuleTable.singlesAreEasy) {
        isSpare = (isSpare || isForced(cell)) && isWithinLevel();
      } else if (!isSpare && level != Rules.EASY && mend(cell)) {
        Solver.addLentClues();
        return RuleTable.reaches[level] <= RuleTable.exactReach || fits();
      }
      Board.MARKS[cell] = 0;
      takeAllBack();
      if (!isSpare) {
        flip(cell);
        hidden--;
      }
    }
    return false;
  }

  /** Hides a clue, or shows it again. */
  private static void flip(int cell) {
    Scratch.toggle(cell, Game.key(cell));
    Game.CLUES[cell] ^= Game.SOLUTION[cell];
  }

  private static void takeAllBack() {
    Solver.floor = 0;
    Solver.rewind();
  }

  /** Rates the clues. If the rules up to the level's last finish them, no later one has a say. */
  private static boolean fits() {
    Board.load(Game.CLUES);
    Rules.finish(RuleTable.reaches[level]);
    return Rules.level == level;
  }

  private static boolean isWithinLevel() {
    takeAllBack();
    return fits() || Rules.level < level;
  }

  /**
   * The puzzle has one solution with the cell, so also without it if no other digit can go there.
   */
  private static boolean isForced(int cell) {
    Solver.floor = Solver.trailLength;
    Solver.skipsHiddenSingles = Layout.size == 6;
    boolean hasRival =
        Solver.mayBeSolvableWith(cell, Scratch.options(cell) ^ Game.key(cell), GUESSES);
    Solver.skipsHiddenSingles = false;
    return !hasRival;
  }

  /** Lends clues that leave the singles stuck short of a cell, until the level seems right. */
  private static boolean mend(int cell) {
    if (hidden - Solver.trailLength < WIDE_OPEN) {
      return false;
    }
    Rules.level = Rules.UNSOLVED;
    boolean isUnique = false;
    do {
      if (isUnique || isForced(cell)) {
        isUnique = true;
        Solver.floor = Solver.trailLength;
        Board.refresh();
        Rules.skipsRare = true;
        Rules.finish(RuleTable.reaches[level]);
        Rules.skipsRare = false;
      }
    } while (Rules.level > level && lendClue(isUnique));
    Board.markAll(false);
    return Rules.level == level;
  }

  /**
   * Tries the cells in which the search did not end on the key: those rule out what it found. One
   * that frees the singles becomes a goal, since so does any other that leads them to it.
   */
  private static boolean lendClue(boolean isUnique) {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      Board.MARKS[cell] &= Solver.GOAL;
      if ((isUnique ? Board.CANDIDATES[cell] : Scratch.HELD[cell] ^ Game.key(cell)) != 0) {
        Board.MARKS[cell] |= PROMISING;
      }
    }
    Solver.rewind();
    int room = hidden - Solver.trailLength - WIDE_OPEN;
    for (int cell = 0; room != 0 && cell < Layout.cellCount; cell++) {
      if (Board.MARKS[cell] == PROMISING) {
        Solver.lend(cell);
        if (!Solver.singlesReach(room)) {
          return true;
        }
        Board.MARKS[cell] = Solver.GOAL;
        Solver.rewind();
      }
    }
    return false;
  }
}
