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

  /** The cells of each house in reading order, from {@code house * size}. */
  public static final byte[] CELLS = new byte[MAX_HOUSES * 8];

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

  private static @Wide int joined;

  private Layout() {}

  /** Lays out the 9×9, the 6×6, or the 8×8 with diagonals and overlapping blocks. */
  public static void select(int newSize) {
    size = newSize;
    cellCount = size * size;
    allDigits = 2 * Masks.of(size) - 1;
    houseCount = 0;
    joined = 0;
    lastKind = Grid.ROW;
    addBlocks(size, 1);
    lastKind = Grid.COLUMN;
    addBlocks(1, size);
    lastKind = Grid.BOX;
    if (Features.overlap && size == 8) {
      addBlocks(4, 2);
      addDiagonals();
      lastKind = Grid.REGION;
      addBlocks(2, 4);
    } else {
      addBlocks(3, size == 9 ? 3 : 2);
    }
  }

  private static void addBlocks(int width, int height) {
    for (int top = 0; top < size; top += height) {
      for (int left = 0; left < size; left += width) {
        for (int row = top; row < top + height; row++) {
          for (int column = left; column < left + width; column++) {
            join(row * size + column);
          }
        }
        houseCount++;
      }
    }
  }

  private static void addDiagonals() {
    lastKind = Grid.DIAGONAL;
    for (int cell = 0; cell < 8 * 8; cell++) {
      HOUSES[Grid.DIAGONAL * Grid.MAX_CELLS + cell] = Grid.NONE;
    }
    for (int cell = 0; cell < 8 * 8; cell += 9) {
      join(cell);
    }
    houseCount++;
    for (int cell = 7; cell < 8 * 8 - 1; cell += 7) {
      join(cell);
    }
    houseCount++;
  }

  /** Adds a cell to the house that is being built. */
  private static void join(int cell) {
    CELLS[joined++] = (byte) cell;
    HOUSES[lastKind * Grid.MAX_CELLS + cell] = (byte) houseCount;
    KINDS[houseCount] = (byte) lastKind;
  }
}
