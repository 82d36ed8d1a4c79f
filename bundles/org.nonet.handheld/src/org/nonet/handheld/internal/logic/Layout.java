package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * The layout in play, as tables of houses. Houses are numbered in scan order: rows, columns, boxes,
 * diagonals, regions. A cell lies in at most one house of each kind.
 */
public final class Layout {
  /** The 8×8 has this many. */
  static final int MAX_HOUSES = 34;

  /** The cells of each house in reading order, from {@code house * Grid.MAX_SIZE}. */
  public static final byte[] CELLS = new byte[MAX_HOUSES * Grid.MAX_SIZE];

  /** The house of each kind that holds a cell, at {@code kind * Grid.MAX_CELLS + cell}. */
  public static final byte[] HOUSES = new byte[Grid.REGION * Grid.MAX_CELLS + 8 * 8];

  public static final byte[] KINDS = new byte[MAX_HOUSES];

  /** The number of rows, of columns and of digits. */
  public static int size;

  public static int cellCount;

  /** The layout has houses of every kind up to this one. */
  public static int lastKind;

  public static int houseCount;
  public static @Wide int allDigits;

  /** How many cells the house that is being built has so far. */
  private static int joined;

  private Layout() {}

  /** Lays out the 9×9, the 6×6, or the 8×8 with diagonals and overlapping blocks. */
  public static void select(int newSize) {
    size = newSize;
    cellCount = size * size;
    allDigits = 2 * Masks.of(size) - 1;
    houseCount = 0;
    lastKind = Grid.ROW;
    addBlocks(size);
    lastKind = Grid.COLUMN;
    addBlocks(1);
    lastKind = Grid.BOX;
    if (Features.overlap && size == 8) {
      addBlocks(4);
      addDiagonals();
      lastKind = Grid.REGION;
      addBlocks(2);
    } else {
      addBlocks(3);
    }
  }

  /** Cuts the grid into blocks of a width, which are as high as a house needs. */
  private static void addBlocks(int width) {
    int corner = 0;
    do {
      int cell = corner;
      do {
        join(cell++);
        if (joined % width == 0) {
          cell += size - width;
        }
      } while (joined != 0);
      // The next block starts beside this one, or else below it at the left edge.
      corner += width;
      if (corner % size == 0) {
        corner = cell + width - size;
      }
    } while (corner != cellCount);
  }

  private static void addDiagonals() {
    lastKind = Grid.DIAGONAL;
    for (int cell = 0; cell < 8 * 8; cell++) {
      HOUSES[Grid.DIAGONAL * Grid.MAX_CELLS + cell] = Grid.NONE;
    }
    for (int cell = 0; cell < 8 * 8; cell += 9) {
      join(cell);
    }
    for (int cell = 7; cell < 8 * 8 - 1; cell += 7) {
      join(cell);
    }
  }

  /** Adds a cell to the house that is being built, and ends it when it is full. */
  private static void join(int cell) {
    CELLS[houseCount * Grid.MAX_SIZE + joined] = (byte) cell;
    HOUSES[lastKind * Grid.MAX_CELLS + cell] = (byte) houseCount;
    KINDS[houseCount] = (byte) lastKind;
    if (++joined == size) {
      joined = 0;
      houseCount++;
    }
  }
}
