package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * The grid on which the search works. It keeps the digits that each house still lacks, so that
 * putting a digit in and lifting it out are equally cheap.
 */
final class Scratch {
  /** Each cell's digit as a mask, or 0. */
  static final char[] HELD = new char[Grid.MAX_CELLS];

  static final char[] MISSING = new char[Layout.MAX_HOUSES];

  private static final int COLUMNS = Grid.COLUMN * Grid.MAX_CELLS;
  private static final int BOXES = Grid.BOX * Grid.MAX_CELLS;
  private static final int DIAGONALS = Grid.DIAGONAL * Grid.MAX_CELLS;
  private static final int REGIONS = Grid.REGION * Grid.MAX_CELLS;

  private Scratch() {}

  private static void clear() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      HELD[cell] = 0;
    }
    for (int house = 0; house < Layout.houseCount; house++) {
      MISSING[house] = (char) Layout.allDigits;
    }
  }

  /** Copies a grid in, and tells whether it is free of clashes. */
  static boolean load(byte[] digits) {
    clear();
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      if (digits[cell] != 0) {
        @Wide int digit = Masks.of(digits[cell]);
        if ((options(cell) & digit) == 0) {
          return false;
        }
        toggle(cell, digit);
      }
    }
    return true;
  }

  /** Returns the digits that all of a cell's houses lack. */
  static @Wide int options(int cell) {
    // A loop over the kinds would take the NXT twice as long.
    @Wide
    int options =
        MISSING[Layout.HOUSES[cell]]
            & MISSING[Layout.HOUSES[cell + COLUMNS]]
            & MISSING[Layout.HOUSES[cell + BOXES]];
    if (Features.overlap && Layout.lastKind == Grid.REGION) {
      options &= MISSING[Layout.HOUSES[cell + REGIONS]];
      int diagonal = Layout.HOUSES[cell + DIAGONALS];
      if (diagonal != Grid.NONE) {
        options &= MISSING[diagonal];
      }
    }
    return options;
  }

  /**
   * Notes on the board what each empty cell can hold, from a first one on. Stops at a cell with
   * less than two options and returns it, or else the number of cells.
   */
  static int sweep(int cell) {
    for (; cell != Layout.cellCount; cell++) {
      if (HELD[cell] == 0) {
        @Wide int options = options(cell);
        Board.CANDIDATES[cell] = (char) options;
        if (options == 0 || (options & (options - 1)) == 0) {
          break;
        }
      }
    }
    return cell;
  }

  /** Puts a digit, given as a mask, into an empty cell, or lifts it out again. */
  static void toggle(int cell, @Wide int digit) {
    HELD[cell] ^= digit;
    Board.CANDIDATES[cell] = 0;
    MISSING[Layout.HOUSES[cell]] ^= digit;
    MISSING[Layout.HOUSES[cell + COLUMNS]] ^= digit;
    MISSING[Layout.HOUSES[cell + BOXES]] ^= digit;
    if (Features.overlap && Layout.lastKind == Grid.REGION) {
      MISSING[Layout.HOUSES[cell + REGIONS]] ^= digit;
      int diagonal = Layout.HOUSES[cell + DIAGONALS];
      if (diagonal != Grid.NONE) {
        MISSING[diagonal] ^= digit;
      }
    }
  }
}
