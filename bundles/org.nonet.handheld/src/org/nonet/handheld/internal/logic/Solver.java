package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * Finds solutions by placing singles and guessing where there are none. A trail of the filled cells
 * takes the place of recursion. Guesses are random, so solving an empty grid makes a fresh one.
 */
public final class Solver {
  /** The count of a search that ran out of guesses. */
  public static final int UNDECIDED = 255;

  /** Enough for all but the very hardest puzzles. Some grids without a solution take millions. */
  public static final int PATIENCE = 2000;

  private static final int CONTRADICTION = 0;
  private static final int PROGRESS = 1;
  private static final int STALLED = 2;

  private static final byte[] TRAIL = new byte[Grid.MAX_CELLS];

  /** For each cell of the trail, the digits that are still to be tried there. */
  private static final char[] UNTRIED = new char[Grid.MAX_CELLS];

  static int trailLength;

  /** How much of the trail is never taken back. */
  static int floor;

  /** Filling an empty grid is quicker without hidden singles, unless it is tightly bound. */
  static boolean skipsHiddenSingles;

  private static @Wide int guessesLeft;

  private Solver() {}

  /**
   * Counts a grid's solutions up to a limit of at least 1, within so many guesses. If there is any,
   * one of them is left in {@link Game#SOLUTION}.
   */
  public static int count(byte[] digits, int limit, @Wide int guesses) {
    trailLength = 0;
    floor = 0;
    guessesLeft = guesses;
    int found = 0;
    boolean open = Scratch.load(digits);
    while (open && advanceToSolution()) {
      if (guessesLeft == 0) {
        return UNDECIDED;
      }
      for (int cell = 0; cell < Layout.cellCount; cell++) {
        Game.SOLUTION[cell] = (byte) Masks.first(Scratch.HELD[cell]);
      }
      open = ++found != limit && backtrack();
    }
    trailLength = 0;
    return found;
  }

  /**
   * Places singles in {@link Scratch}, which must have a solution, and tells whether they reach an
   * empty cell. They stay until {@link #rewind}.
   */
  static boolean singlesReach(int cell) {
    while (Scratch.HELD[cell] == 0) {
      if (placeSingles() == STALLED) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns false if so many guesses prove that {@link Scratch} has no solution with one of these
   * digits in an empty cell. What it finds stays until {@link #rewind}.
   */
  static boolean mayBeSolvableWith(int cell, @Wide int digits, @Wide int guesses) {
    guessesLeft = guesses;
    guess(cell, digits);
    return advanceToSolution();
  }

  /** Places a digit on trial. It must be taken back, or come below the floor, before a search. */
  static void lend(int cell, @Wide int digit) {
    place(cell, digit, digit);
  }

  /** Makes clues of the digits that were lent. There must be no guess on the trail. */
  static void addLentClues() {
    while (trailLength != 0) {
      int cell = TRAIL[--trailLength];
      if (UNTRIED[trailLength] != 0) {
        Game.CLUES[cell] = Game.SOLUTION[cell];
      }
    }
  }

  static void rewind() {
    while (trailLength != floor) {
      takeBack();
    }
  }

  /** Returns true also when the guesses have run out. */
  private static boolean advanceToSolution() {
    while (guessesLeft != 0) {
      int outcome = placeSingles();
      if (outcome == STALLED) {
        int cell = Board.tightestCell();
        if (cell == Grid.NONE) {
          break;
        }
        guess(cell, Board.CANDIDATES[cell]);
      } else if (outcome == CONTRADICTION && !backtrack()) {
        return false;
      }
    }
    return true;
  }

  private static int placeSingles() {
    int outcome = placeNakedSingles();
    return outcome == STALLED && !skipsHiddenSingles ? placeHiddenSingles() : outcome;
  }

  /** Sweeps the cells, and notes on the board what each can hold. */
  private static int placeNakedSingles() {
    int outcome = STALLED;
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      if (Scratch.HELD[cell] != 0) {
        Board.CANDIDATES[cell] = 0;
        continue;
      }
      @Wide int options = Scratch.options(cell);
      if (options == 0) {
        return CONTRADICTION;
      }
      Board.CANDIDATES[cell] = (char) options;
      if ((options & (options - 1)) == 0) {
        place(cell, options, 0);
        outcome = PROGRESS;
      }
    }
    return outcome;
  }

  private static int placeHiddenSingles() {
    int outcome = STALLED;
    for (int house = 0; house < Layout.houseCount; house++) {
      @Wide int missing = Scratch.USED[house] ^ Layout.allDigits;
      if (missing == 0) {
        continue;
      }
      @Wide int lone = Board.loneDigits(house) & missing;
      if ((Board.present & missing) != missing) {
        return CONTRADICTION;
      }
      if (lone != 0) {
        lone = Masks.lowest(lone);
        int cell = Board.firstCell(house, lone);
        // A placement since the last sweep may have taken the digit's only cell from it.
        if ((Scratch.options(cell) & lone) == 0) {
          return CONTRADICTION;
        }
        place(cell, lone, 0);
        outcome = PROGRESS;
      }
    }
    return outcome;
  }

  private static void guess(int cell, @Wide int options) {
    guessesLeft--;
    @Wide int rest = options;
    for (int skip = Dice.below(Masks.count(options)); skip != 0; skip--) {
      rest &= rest - 1;
    }
    rest = Masks.lowest(rest);
    place(cell, rest, options ^ rest);
  }

  /** Goes back to the latest guess that has a digit left, and tries that. */
  private static boolean backtrack() {
    while (trailLength != floor) {
      takeBack();
      @Wide int untried = UNTRIED[trailLength];
      if (untried != 0) {
        guess(TRAIL[trailLength], untried);
        return true;
      }
    }
    return false;
  }

  private static void place(int cell, @Wide int digit, @Wide int untried) {
    Scratch.toggle(cell, digit);
    Board.CANDIDATES[cell] = 0;
    TRAIL[trailLength] = (byte) cell;
    UNTRIED[trailLength++] = (char) untried;
  }

  private static void takeBack() {
    int cell = TRAIL[--trailLength];
    Scratch.toggle(cell, Scratch.HELD[cell]);
  }
}
