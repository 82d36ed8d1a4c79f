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
  private static final int ARRIVED = 3;

  /** The mark on the {@link Board} of a cell at which {@link #singlesReach} stops. */
  static final int GOAL = 1;

  private static final byte[] TRAIL = new byte[Grid.MAX_CELLS];

  /** For each cell of the trail, the digits that are still to be tried there. */
  private static final char[] UNTRIED = new char[Grid.MAX_CELLS];

  static int trailLength;

  /** How much of the trail is never taken back. */
  static int floor;

  /** Filling an empty grid is quicker without hidden singles, unless it is tightly bound. */
  static boolean skipsHiddenSingles;

  private static @Wide int guessesLeft;

  /** Whether a guess is the key's digit where it can be, so that a solution differs little. */
  private static boolean followsKey;

  /** How many more cells {@link #singlesReach} may fill; 0 in a search. */
  private static int room;

  private Solver() {}

  /**
   * Counts a grid's solutions up to a limit of at least 1, within so many guesses. If there is any,
   * one of them is left in {@link Game#SOLUTION}.
   */
  public static int count(byte[] digits, int limit, @Wide int guesses) {
    trailLength = 0;
    floor = 0;
    followsKey = false;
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
   * Places singles in {@link Scratch}, which must have a solution, and tells whether they reach a
   * goal or fill so many cells, at least 1. They stay until {@link #rewind}.
   */
  static boolean singlesReach(int cells) {
    room = cells;
    int outcome;
    do {
      outcome = placeSingles();
    } while (outcome == PROGRESS);
    room = 0;
    return outcome == ARRIVED;
  }

  /**
   * Returns false if so many guesses prove that {@link Scratch} has no solution with one of these
   * digits in an empty cell. What it finds stays until {@link #rewind}.
   */
  static boolean mayBeSolvableWith(int cell, @Wide int digits, @Wide int guesses) {
    followsKey = true;
    guessesLeft = guesses;
    guess(cell, digits);
    return advanceToSolution();
  }

  /**
   * Places the key's digit on trial. It must be taken back, or come below the floor, before a
   * search.
   */
  static void lend(int cell) {
    place(cell, Game.key(cell), 1);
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

  private static int placeNakedSingles() {
    int outcome = STALLED;
    for (int cell = 0; (cell = Scratch.sweep(cell)) != Layout.cellCount; cell++) {
      outcome = placeSingle(cell, Board.CANDIDATES[cell]);
      if (outcome != PROGRESS) {
        break;
      }
    }
    return outcome;
  }

  private static int placeHiddenSingles() {
    int outcome = STALLED;
    for (int house = 0; house < Layout.houseCount; house++) {
      @Wide int missing = Scratch.MISSING[house];
      if (missing == 0) {
        continue;
      }
      @Wide int lone = Board.loneDigits(house) & missing;
      if ((Board.present & missing) != missing) {
        return CONTRADICTION;
      }
      if (lone != 0) {
        lone = Masks.lowest(lone);
        int cell = Grid.firstCell(house, Grid.places(house, lone));
        // A placement since the last sweep may have taken the digit's only cell from it.
        outcome = placeSingle(cell, Scratch.options(cell) & lone);
        if (outcome != PROGRESS) {
          break;
        }
      }
    }
    return outcome;
  }

  private static int placeSingle(int cell, @Wide int digit) {
    if (digit == 0) {
      return CONTRADICTION;
    }
    place(cell, digit, 0);
    return room != 0 && ((Board.MARKS[cell] & GOAL) != 0 || --room == 0) ? ARRIVED : PROGRESS;
  }

  private static void guess(int cell, @Wide int options) {
    guessesLeft--;
    @Wide int rest = options & Game.key(cell);
    if (rest == 0 || !followsKey) {
      rest = options;
      for (int skip = Dice.below(Masks.count(options)); skip != 0; skip--) {
        rest &= rest - 1;
      }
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
    TRAIL[trailLength] = (byte) cell;
    UNTRIED[trailLength++] = (char) untried;
  }

  private static void takeBack() {
    int cell = TRAIL[--trailLength];
    Scratch.toggle(cell, Scratch.HELD[cell]);
  }
}
