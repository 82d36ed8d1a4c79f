package org.nonet.core.model;

/**
 * A demand beyond the houses, such as a cage or a chess move. The search respects it. A rule or
 * exporter that does not declare its {@link #kind()} is skipped. Implementations are immutable
 * values. Methods may be added, each with a default.
 */
public interface Constraint {
  /** Returns the id by which contributions declare support, such as {@code anti-knight}. */
  String kind();

  /** Returns the cells that must differ from this one. The relation must be symmetric. */
  default CellSet seenFrom(Layout layout, int cell) {
    return CellSet.EMPTY;
  }

  /**
   * Tells whether a grid may still meet the constraint. The answer must be exact for a full grid.
   *
   * @param digits the digit of each cell, 0 where it is open
   */
  default boolean permits(Layout layout, int[] digits) {
    return true;
  }
}
