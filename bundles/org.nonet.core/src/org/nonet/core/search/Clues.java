package org.nonet.core.search;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.internal.model.Ranges;
import org.nonet.core.internal.search.RandomGrid;
import org.nonet.core.internal.search.SecondSolutionSearch;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;

/**
 * A puzzle in the making: a full grid, and those of its digits that are given. They always leave
 * exactly one solution. It is mutable and serves one thread. On the classic 9x9, changing it takes
 * about a microsecond and makes no objects.
 */
public final class Clues {
  private final Layout layout;
  private final int[] solution;
  private final int[] givens;
  private final @Nullable SecondSolutionSearch classic;
  private int count;

  private Clues(Layout layout, int[] solution, int[] givens, int count) {
    this.layout = layout;
    this.solution = solution;
    this.givens = givens.clone();
    this.count = count;
    classic =
        layout.equals(Layouts.classic()) ? new SecondSolutionSearch(solution, this.givens) : null;
  }

  /**
   * Starts with every digit of a grid given.
   *
   * @throws IllegalArgumentException unless the grid is full and correct
   */
  public static Clues of(Layout layout, int[] digits) {
    Position grid = Position.of(Puzzle.of(layout, digits));
    if (!grid.isFull() || !grid.clashes().isEmpty()) {
      throw new IllegalArgumentException("this is no full and correct grid: " + grid.line());
    }
    return new Clues(layout, digits.clone(), digits, digits.length);
  }

  /** Starts with a random grid, if the layout has one. Not all grids are equally likely. */
  public static Optional<Clues> random(
      Layout layout, RandomGenerator random, IProgressMonitor monitor) {
    if (layout.equals(Layouts.classic())) {
      int[] digits = RandomGrid.fill(random);
      return Optional.of(new Clues(layout, digits, digits, digits.length));
    }
    return Search.random(Position.of(Puzzle.empty(layout)), random, monitor)
        .map(grid -> of(layout, layout.cells().stream().map(grid::digit).toArray()));
  }

  /** Returns a copy that can be changed apart from this one. */
  public Clues copy() {
    return new Clues(layout, solution, givens, count);
  }

  /** Returns the number of givens. */
  public int count() {
    return count;
  }

  /** Tells whether a cell is a given at present. */
  public boolean isGiven(int cell) {
    return givens[Ranges.cell(layout, cell)] != 0;
  }

  /** Returns a cell's digit in the full grid. */
  public int solution(int cell) {
    return solution[Ranges.cell(layout, cell)];
  }

  /** Returns the puzzle that the present givens make. */
  public Puzzle puzzle() {
    return Puzzle.of(layout, givens);
  }

  /** Gives a cell's digit, unless it is given already. */
  public void add(int cell) {
    if (!isGiven(cell)) {
      toggle(cell);
    }
  }

  /**
   * Takes a given away, unless that lets in a second solution or the guesses run out before that is
   * disproved. Tells whether the cell is now empty.
   */
  public boolean remove(int cell, long guessLimit, IProgressMonitor monitor) {
    if (isGiven(cell)) {
      SecondSolutionSearch quick = classic;
      if (quick != null) {
        toggle(cell);
        if (!quick.isForced(cell, guessLimit)) {
          toggle(cell);
        }
      } else if (isImplied(cell, guessLimit, monitor)) {
        toggle(cell);
      }
    }
    return !isGiven(cell);
  }

  private boolean isImplied(int cell, long guessLimit, IProgressMonitor monitor) {
    Position denied =
        Position.of(puzzle().withGiven(cell, 0)).eliminate(cell, Digits.mask(solution[cell]));
    return denied.candidates(cell) == 0 || Search.refutes(denied, guessLimit, monitor);
  }

  private void toggle(int cell) {
    givens[cell] ^= solution[cell];
    count += isGiven(cell) ? 1 : -1;
    SecondSolutionSearch quick = classic;
    if (quick != null) {
      quick.toggle(cell);
    }
  }
}
