package org.nonet.core.generate;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Puzzle;

/**
 * How a puzzle's givens are arranged. Symmetries may be added; a generator that goes by {@link
 * #orbit} serves them all.
 */
public enum Symmetry {
  /** The clues may lie anywhere. */
  NONE,
  /** The same after a half turn. */
  ROTATIONAL,
  /** The clues look the same after a turn by 90 degrees. */
  QUARTER_TURN,
  /** The same from left to right. */
  MIRROR,
  /** The same from top to bottom. */
  FLIP,
  /** Mirrored in the diagonal that starts at the top left. */
  DIAGONAL,
  /** Mirrored in the diagonal that starts at the top right. */
  ANTI_DIAGONAL,
  /** All of these at once. */
  FULL;

  /** Returns the word that the command line uses, such as {@code quarter-turn}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the symmetry with this {@link #id}, if there is one. */
  public static Optional<Symmetry> byId(String id) {
    return Stream.of(values()).filter(symmetry -> symmetry.id().equals(id)).findFirst();
  }

  /** Returns a cell and its images, which are givens all together or not at all. */
  public CellSet orbit(Layout layout, int cell) {
    int top = layout.row(cell);
    int left = layout.column(cell);
    int bottom = layout.size() - 1 - top;
    int right = layout.size() - 1 - left;
    return switch (this) {
      case NONE -> CellSet.of(cell);
      case ROTATIONAL -> CellSet.of(cell, layout.cell(bottom, right));
      case QUARTER_TURN ->
          ROTATIONAL.orbit(layout, cell).or(ROTATIONAL.orbit(layout, layout.cell(left, bottom)));
      case MIRROR -> CellSet.of(cell, layout.cell(top, right));
      case FLIP -> CellSet.of(cell, layout.cell(bottom, left));
      case DIAGONAL -> CellSet.of(cell, layout.cell(left, top));
      case ANTI_DIAGONAL -> CellSet.of(cell, layout.cell(right, bottom));
      case FULL ->
          QUARTER_TURN.orbit(layout, cell).or(QUARTER_TURN.orbit(layout, layout.cell(top, right)));
    };
  }

  /** Tells whether the cells of a puzzle's givens have this symmetry. */
  public boolean holdsIn(Puzzle puzzle) {
    CellSet givens = puzzle.givenCells();
    return givens.stream().allMatch(cell -> givens.containsAll(orbit(puzzle.layout(), cell)));
  }
}
