package org.nonet.handheld.portable;

import org.nonet.handheld.internal.logic.Board;
import org.nonet.handheld.internal.logic.Layout;

/**
 * The position in which a {@link PortableRule} searches. Cells are numbered from 0 in reading
 * order. Houses are numbered from 0 too: first the rows, then the columns, boxes, diagonals and
 * regions. So column <i>c</i> is the house {@code size() + c}. Sets of digits are {@link Masks}.
 */
public final class Grid {
  /** The {@link #kind} of the first {@link #size} houses. */
  public static final int ROW = 0;

  /** The {@link #kind} of the next {@link #size} houses. */
  public static final int COLUMN = 1;

  /** The {@link #kind} of a box, or of a jigsaw piece. */
  public static final int BOX = 2;

  /** The {@link #kind} of a line from corner to corner. */
  public static final int DIAGONAL = 3;

  /** Any further house, such as a window or a tall block of the 8×8. */
  public static final int REGION = 4;

  /** Stands for no cell, or no house. */
  public static final int NONE = 127;

  /** The greatest {@link #size}, for the length of an array. */
  public static final int MAX_SIZE = 9;

  /** The greatest {@link #cellCount}, for the length of an array. */
  public static final int MAX_CELLS = MAX_SIZE * MAX_SIZE;

  private Grid() {}

  /** Returns the number of rows, of columns and of digits. */
  public static int size() {
    return Layout.size;
  }

  /** Returns the number of cells. */
  public static int cellCount() {
    return Layout.cellCount;
  }

  /** Returns the number of houses. */
  public static int houseCount() {
    return Layout.houseCount;
  }

  /** Returns the set of the digits from 1 to {@link #size}. */
  public static @Wide int allDigits() {
    return Layout.allDigits;
  }

  /** Returns the kind of the last house, which on a plain grid is {@link #BOX}. */
  public static int lastKind() {
    return Layout.lastKind;
  }

  /** Returns {@link #ROW}, {@link #COLUMN} and so on. */
  public static int kind(int house) {
    return Layout.KINDS[house];
  }

  /** Returns a cell's first house of a kind up to {@link #lastKind}, or {@link #NONE}. */
  public static int house(int cell, int kind) {
    return Layout.HOUSES[kind * MAX_CELLS + cell];
  }

  /** Returns one of a house's cells, counted from 0 in reading order. */
  public static int cell(int house, int index) {
    return Layout.CELLS[house * MAX_SIZE + index];
  }

  /** Tells whether two different cells share a house. */
  public static boolean sees(int cell, int other) {
    for (int kind = ROW; kind <= Layout.lastKind; kind++) {
      int house = house(cell, kind);
      if (house != NONE && house == house(other, kind)) {
        return cell != other;
      }
    }
    return false;
  }

  /** Returns the digits that a cell can still hold; none if it is filled. */
  public static @Wide int candidates(int cell) {
    return Board.CANDIDATES[cell];
  }

  /**
   * Returns where a house can hold any of some digits, as a set whose lowest bit is its first cell.
   * {@link #firstCell} turns that back into a cell.
   */
  public static @Wide int places(int house, @Wide int digits) {
    @Wide int places = 0;
    @Wide int at = house * MAX_SIZE + Layout.size;
    for (int left = Layout.size; left != 0; left--) {
      places <<= 1;
      if ((Board.CANDIDATES[Layout.CELLS[--at]] & digits) != 0) {
        places++;
      }
    }
    return places;
  }

  /** Returns the cell at the first of some {@link #places} of a house. There must be one. */
  public static int firstCell(int house, @Wide int places) {
    return cell(house, Masks.first(places) - 1);
  }

  /** Returns the digits that are a candidate of exactly one cell of a house. */
  public static @Wide int digitsWithOnePlace(int house) {
    return Board.loneDigits(house);
  }

  /** Returns the digits that are a candidate of two or more cells of a house. */
  public static @Wide int digitsWithSeveralPlaces(int house) {
    @Wide int lone = Board.loneDigits(house);
    return Board.present ^ lone;
  }
}
