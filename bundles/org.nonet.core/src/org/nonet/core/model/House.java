package org.nonet.core.model;

import java.util.Locale;

/**
 * Cells that together hold each digit once.
 *
 * @param index its place in {@link Layout#houses()}
 * @param number its number among the houses of its kind, from 1
 * @noinstantiate Houses come from {@link Layout#houses()}.
 */
public record House(int index, Kind kind, int number, CellSet cells) {
  /** The kinds of house, in the order in which a layout lists them. Kinds may be added. */
  public enum Kind {
    /** The cells from left to right at one height. */
    ROW,
    /** The cells from top to bottom at one distance from the left. */
    COLUMN,
    /** One of the parts that tile the grid: a rectangle, or a jigsaw piece. */
    BOX,
    /** A line from corner to corner. */
    DIAGONAL,
    /** Any further house, such as a window or an overlapping block. */
    REGION;

    /** Tells whether it is a row, a column or a diagonal. */
    public boolean isLine() {
      return this == ROW || this == COLUMN || this == DIAGONAL;
    }
  }

  /** Returns a mask in which bit <i>i</i> tells whether the house's <i>i</i>th cell is in a set. */
  public int places(CellSet set) {
    int places = 0;
    for (int cell = cells.first(), bit = 1; cell >= 0; cell = cells.next(cell), bit <<= 1) {
      places |= set.contains(cell) ? bit : 0;
    }
    return places;
  }

  /** Returns the name for a sentence, such as {@code row 4}. */
  public String name() {
    return kind.name().toLowerCase(Locale.ROOT) + " " + number;
  }

  @Override
  public String toString() {
    return name();
  }
}
