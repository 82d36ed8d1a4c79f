package org.nonet.formats.internal;

import java.util.Arrays;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;

/** The parts of a position, cell by cell, while a reader gathers them. */
public final class Cells {
  public final int[] starting;
  public final int[] marks;
  private final int[] givens;
  private final int[] placed;

  public Cells(int size) {
    givens = new int[size * size];
    placed = new int[givens.length];
    marks = new int[givens.length];
    starting = new int[givens.length];
    Arrays.fill(starting, Digits.all(size));
  }

  /** Starts from the digits and starting candidates of a position. */
  public static Cells of(Position position) {
    Cells cells = new Cells(position.layout().size());
    for (int cell = 0; cell < cells.givens.length; cell++) {
      cells.fill(cell, position.digit(cell), position.puzzle().isGiven(cell));
      cells.starting[cell] = position.puzzle().startingCandidates(cell);
    }
    return cells;
  }

  public void fill(int cell, int digit, boolean isGiven) {
    givens[cell] = isGiven ? digit : 0;
    placed[cell] = isGiven ? 0 : digit;
  }

  public int given(int cell) {
    return givens[cell];
  }

  public Position position(Layout layout, String title) {
    Puzzle puzzle = Puzzle.of(layout, givens).withStartingCandidates(starting).withTitle(title);
    return Position.of(puzzle, placed).withPencilMarks(marks);
  }
}
