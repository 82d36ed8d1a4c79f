package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * The grid on which the search works. It keeps the digits that each house has used, so that putting
 * a digit in and lifting it out are equally cheap.
 */
final class Scratch {
  /** Each cell's digit as a mask, or 0. */
  static final char[] HELD = new char[Grid.MAX_CELLS];

  static final char[] USED = new char[Layout.MAX_HOUSES];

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
      USED[house] = 0;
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

  /** Returns the digits that none of a cell's houses has used. */
  static @Wide int options(int cell) {
    @Wide
    int used =
        USED[Layout.HOUSES[cell]]
            | USED[Layout.HOUSES[cell + COLUMNS]]
            | USED[Layout.HOUSES[cell + BOXES]];
    if (Features.overlap && Layout.lastKind == Grid.REGION) {
      used |= USED[Layout.HOUSES[cell + REGIONS]];
      int diagonal = Layout.HOUSES[cell + DIAGONALS];
      if (diagonal != Grid.NONE) {
        used |= USED[diagonal];
      }
    }
    return used ^ Layout.allDigits;
  }

  /** Puts a digit, given as a mask, into an empty cell, or lifts it out again. */
  static void toggle(int cell, @Wide int digit) {
    HELD[cell] ^= digit;
    USED[Layout.HOUSES[cell]] ^= digit;
    USED[Layout.HOUSES[cell + COLUMNS]] ^= digit;
    USED[Layout.HOUSES[cell + BOXES]] ^= digit;
    if (Features.overlap && Layout.lastKind == Grid.REGION) {
      USED[Layout.HOUSES[cell + REGIONS]] ^= digit;
      int diagonal = Layout.HOUSES[cell + DIAGONALS];
      if (diagonal != Grid.NONE) {
        USED[diagonal] ^= digit;
      }
    }
  }
}
