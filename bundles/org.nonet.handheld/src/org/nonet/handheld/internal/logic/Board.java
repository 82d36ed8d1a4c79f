package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/** The position on which the rules work: each cell's candidates, and the player's pencil marks. */
public final class Board {
  /** 0 for a filled cell. The {@link Solver} works here too, so load the board after a search. */
  public static final char[] CANDIDATES = new char[Grid.MAX_CELLS];

  public static final char[] MARKS = new char[Grid.MAX_CELLS];

  /** All the candidates of the house that {@link #loneDigits} last looked at. */
  public static @Wide int present;

  private Board() {}

  /** Works out the candidates for a grid that is free of clashes. */
  public static void load(byte[] digits) {
    Scratch.load(digits);
    refresh();
  }

  /** Works out the candidates for the grid in {@link Scratch}. */
  static void refresh() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      CANDIDATES[cell] = (char) (Scratch.HELD[cell] == 0 ? Scratch.options(cell) : 0);
    }
  }

  /** Rubs out every pencil mark, or pencils in every candidate. */
  public static void markAll(boolean pencilled) {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      MARKS[cell] = pencilled ? CANDIDATES[cell] : 0;
    }
  }

  /** Fills a cell, and strikes the digit from the candidates and marks of its houses. */
  public static void place(int cell, int digit) {
    CANDIDATES[cell] = 0;
    MARKS[cell] = 0;
    for (int kind = Grid.ROW; kind <= Layout.lastKind; kind++) {
      int house = Grid.house(cell, kind);
      if (house != Grid.NONE) {
        keepOnly(house, Layout.allDigits ^ Masks.of(digit));
      }
    }
  }

  private static void keepOnly(int house, @Wide int digits) {
    @Wide int at = house * Grid.MAX_SIZE;
    for (int left = Layout.size; left != 0; left--) {
      int cell = Layout.CELLS[at++];
      CANDIDATES[cell] &= digits;
      MARKS[cell] &= digits;
    }
  }

  /** Tells whether no cell has a candidate. */
  static boolean isFull() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      if (CANDIDATES[cell] != 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns the digits that have exactly one place in a house, and sets {@link #present}. */
  public static @Wide int loneDigits(int house) {
    @Wide int once = 0;
    @Wide int twice = 0;
    @Wide int at = house * Grid.MAX_SIZE;
    for (int left = Layout.size; left != 0; left--) {
      @Wide int candidates = CANDIDATES[Layout.CELLS[at++]];
      if (candidates != 0) {
        twice |= once & candidates;
        once |= candidates;
      }
    }
    present = once;
    return once ^ twice;
  }

  /** Returns the first cell with the fewest candidates, looking for no fewer than two; or NONE. */
  static int tightestCell() {
    int tightest = Grid.NONE;
    int fewest = Grid.MAX_SIZE + 1;
    for (int cell = 0; cell < Layout.cellCount && fewest > 2; cell++) {
      int count = Masks.count(CANDIDATES[cell]);
      if (count != 0 && count < fewest) {
        tightest = cell;
        fewest = count;
      }
    }
    return tightest;
  }
}
