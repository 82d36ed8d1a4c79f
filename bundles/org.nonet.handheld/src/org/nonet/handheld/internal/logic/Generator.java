package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Wide;

/** Makes a fresh puzzle with exactly one solution, by hiding cells of a random full grid. */
public final class Generator {
  public static final int EASIEST = 1;
  public static final int DEFAULT_LEVEL = 2;

  /** The level that hides every cell that it can. */
  public static final int HARDEST = 6;

  /** Rows and columns alone hide about 34 of 81 cells, which is too few for later levels. */
  static final int LAST_LEVEL_BY_LINES = 2;

  /** How many of 81 cells each level hides. Smaller grids hide the same share. */
  private static final byte[] HIDDEN = {20, 30, 44, 48, 52, 81};

  private static final int PATIENCE = 100;
  private static final int FILLING_PATIENCE = 70;

  private Generator() {}

  /** Returns how many cells a level sets out to hide in the present layout. */
  public static int cellsToHide(int level) {
    return HIDDEN[level - EASIEST] * Layout.cellCount / Grid.MAX_CELLS;
  }

  /** Starts a {@link Game} on the present layout. */
  public static void generate(int level) {
    fillKey();
    showKey();
    if (level <= LAST_LEVEL_BY_LINES) {
      hideByLines(cellsToHide(level));
    } else {
      hideBySearch(cellsToHide(level));
    }
    Game.restart();
  }

  /** Makes a random answer key, and leaves it in {@link Scratch} too. */
  static void fillKey() {
    Game.clear();
    Solver.skipsHiddenSingles = Layout.lastKind == Grid.BOX;
    while (Solver.count(Game.CLUES, 1, FILLING_PATIENCE) != 1) {
      // A search that went astray early is quicker begun again than finished.
    }
    Solver.skipsHiddenSingles = false;
  }

  /** Makes clues of the whole key, and puts the cells in line for {@link #pick}. */
  static void showKey() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      Game.CLUES[cell] = Game.SOLUTION[cell];
      Game.DIGITS[cell] = (byte) cell;
    }
  }

  /** Draws one of the cells that are left. Until the game starts, its entries hold them. */
  static int pick(int left) {
    int index = Dice.below(left);
    int cell = Game.DIGITS[index];
    Game.DIGITS[index] = Game.DIGITS[left - 1];
    return cell;
  }

  /** Empties random cells whose row and column alone leave one digit, until picks keep failing. */
  private static void hideByLines(int wanted) {
    int failures = 0;
    while (wanted > 0 && failures < PATIENCE) {
      int cell = Dice.below(Layout.cellCount);
      if (Game.CLUES[cell] == 0) {
        continue;
      }
      @Wide int row = Scratch.MISSING[Grid.house(cell, Grid.ROW)];
      @Wide int column = Scratch.MISSING[Grid.house(cell, Grid.COLUMN)];
      if ((row & column) == 0) {
        Scratch.toggle(cell, Scratch.HELD[cell]);
        Game.CLUES[cell] = 0;
        wanted--;
        failures = 0;
      } else {
        failures++;
      }
    }
  }

  /** Visits the cells in random order, and empties each in which no other digit can be solved. */
  private static void hideBySearch(int wanted) {
    for (int left = Layout.cellCount; left > 0 && wanted > 0; left--) {
      int cell = pick(left);
      @Wide int digit = Scratch.HELD[cell];
      Scratch.toggle(cell, digit);
      @Wide int rivals = Scratch.options(cell) ^ digit;
      boolean needed = rivals != 0 && Solver.mayBeSolvableWith(cell, rivals, Solver.PATIENCE);
      Solver.rewind();
      if (needed) {
        Scratch.toggle(cell, digit);
      } else {
        Game.CLUES[cell] = 0;
        wanted--;
      }
    }
  }
}
