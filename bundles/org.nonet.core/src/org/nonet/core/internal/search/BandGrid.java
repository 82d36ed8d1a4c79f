package org.nonet.core.internal.search;

import java.util.Arrays;

/**
 * The candidates of a classic 9x9, for searches that choose the guesses. A <i>mask</i> is the cells
 * of one {@linkplain Bands band} where one digit may go; it is named by {@code 9 * band + digit},
 * with digits from 0.
 */
final class BandGrid {
  static final int MASKS = 27;

  // After the masks come each mask's settled cells, each band's open cells, and the last guess.
  private static final int SETTLED = MASKS;
  private static final int OPEN = 2 * MASKS;
  private static final int GUESSED_MASK = OPEN + 3;
  private static final int GUESSED_CELL = OPEN + 4;
  private static final int SIZE = OPEN + 5;

  private final int[] state = new int[SIZE];
  // Each mask as it was when last narrowed.
  private final int[] narrowed = new int[MASKS];
  private final int[] pairs = new int[3];
  private int[] stack = new int[4 * SIZE];
  private int top;

  /** Starts afresh. No digit may be free in a cell that sees a given of that digit. */
  void load(int[] given, int[] solution, int[] free) {
    for (int band = 0; band < 3; band++) {
      int open = Bands.ALL_CELLS & ~given[band];
      state[OPEN + band] = open;
      for (int mask = 9 * band; mask < 9 * band + 9; mask++) {
        int settled = solution[mask] & ~open;
        state[mask] = free[mask] & open | settled;
        state[SETTLED + mask] = settled;
        narrowed[mask] = settled;
      }
    }
    top = 0;
  }

  /** Starts afresh from any masks, with no cell settled. */
  void load(int[] masks) {
    System.arraycopy(masks, 0, state, 0, MASKS);
    Arrays.fill(state, SETTLED, OPEN, 0);
    Arrays.fill(state, OPEN, OPEN + 3, Bands.ALL_CELLS);
    // No mask has this value, and unlike -1 it leaves the survey its sign bit.
    Arrays.fill(narrowed, Bands.ALL_CELLS + 1);
    top = 0;
  }

  int cells(int mask) {
    return state[mask];
  }

  int open(int band) {
    return state[OPEN + band];
  }

  boolean isFull() {
    return (open(0) | open(1) | open(2)) == 0;
  }

  /** Writes the digit of each cell of a full grid. */
  int[] spell(int[] digits) {
    for (int mask = 0; mask < MASKS; mask++) {
      for (int left = cells(mask); left != 0; left &= left - 1) {
        digits[mask / 9 * 27 + Integer.numberOfTrailingZeros(left)] = mask % 9 + 1;
      }
    }
    return digits;
  }

  /** Returns the cells that the last propagation left with two candidates. */
  int pairs(int band) {
    return pairs[band];
  }

  void eliminate(int mask, int cell) {
    state[mask] &= ~(1 << cell);
  }

  void place(int mask, int cell) {
    state[mask] &= ~Bands.peers(cell);
  }

  /** Places a digit after a propagation, so that {@link #backtrack} can deny it. */
  void guess(int mask, int cell) {
    if (top == stack.length) {
      stack = Arrays.copyOf(stack, 2 * top);
    }
    state[GUESSED_MASK] = mask;
    state[GUESSED_CELL] = cell;
    System.arraycopy(state, 0, stack, top, SIZE);
    top += SIZE;
    place(mask, cell);
  }

  /** Denies the last guess, or answers false if there is none. */
  boolean backtrack() {
    if (top == 0) {
      return false;
    }
    top -= SIZE;
    System.arraycopy(stack, top, state, 0, SIZE);
    System.arraycopy(stack, top, narrowed, 0, MASKS);
    eliminate(state[GUESSED_MASK], state[GUESSED_CELL]);
    return true;
  }

  /** Applies singles and locked candidates, and tells whether the grid survived. */
  boolean propagate() {
    while (true) {
      int changed = survey(0) | survey(1) | survey(2);
      if (changed <= 0) {
        return changed == 0;
      }
      for (; changed != 0; changed &= changed - 1) {
        if (!narrow(Integer.numberOfTrailingZeros(changed))) {
          return false;
        }
      }
    }
  }

  /**
   * Places a band's naked singles. Returns a bit for each of its masks that has changed, or -1 if a
   * cell has no candidate. Gathering the bits costs less than a mispredicted branch for each mask.
   */
  private int survey(int band) {
    int open = state[OPEN + band];
    int once = 0;
    int twice = 0;
    int thrice = 0;
    int changed = 0;
    for (int digit = 0; digit < 9; digit++) {
      int mask = 9 * band + digit;
      int cells = state[mask] & (open | state[SETTLED + mask]);
      state[mask] = cells;
      changed |= -(cells ^ narrowed[mask]) >>> 31 << mask;
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once != Bands.ALL_CELLS) {
      return -1;
    }
    pairs[band] = twice & ~thrice;
    for (int singles = open & ~twice; singles != 0; singles &= singles - 1) {
      int cell = Integer.numberOfTrailingZeros(singles);
      int digits = digits(band, cell);
      if (digits == 0) {
        return -1;
      }
      int mask = 9 * band + Integer.numberOfTrailingZeros(digits);
      place(mask, cell);
      changed |= 1 << mask;
    }
    return changed;
  }

  /** Returns a bit for each candidate of a band's cell. */
  int digits(int band, int cell) {
    int digits = 0;
    for (int digit = 0; digit < 9; digit++) {
      digits |= (state[9 * band + digit] >> cell & 1) << digit;
    }
    return digits;
  }

  private boolean narrow(int mask) {
    int band = mask / 9;
    int cells = state[mask] & (state[OPEN + band] | state[SETTLED + mask]);
    int triads = Bands.triads(cells);
    cells &= Bands.viableCells(triads);
    int columns = Bands.columns(cells);
    int settled = cells & Bands.settledCells(triads, columns);
    int unclaimed = ~Bands.claimedCells(columns);
    for (int other = mask - 9 * band; other < MASKS; other += 9) {
      state[other] &= unclaimed;
    }
    state[mask] = cells;
    narrowed[mask] = cells;
    state[SETTLED + mask] = settled;
    state[OPEN + band] &= ~settled;
    return cells != 0;
  }
}
