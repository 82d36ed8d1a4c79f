package org.nonet.core.generate;

import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.extension.Settings;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Level;

/** What a {@link Generator} is asked to make. One request serves all attempts at one puzzle. */
public final class Request {
  private record Judged(Puzzle puzzle, Miss miss) {}

  private final Shape shape;
  private final Settings settings;
  private final Judge judge;
  private final FitnessListener listener;
  private final int limit;
  private int tries;
  private @Nullable Judged nearest;

  Request(Shape shape, Settings settings, Judge judge, int limit, FitnessListener listener) {
    this.shape = shape;
    this.settings = settings;
    this.judge = judge;
    this.limit = limit;
    this.listener = listener;
  }

  /** Returns the layout that the puzzle must have. */
  public Layout layout() {
    return shape.layout();
  }

  /** Returns {@link Symmetry#NONE} unless the generator declares that it is symmetric. */
  public Symmetry symmetry() {
    return shape.symmetry();
  }

  /** Returns the cells that must be the givens. Only a generator that declares so is asked. */
  public Optional<CellSet> pattern() {
    return shape.pattern();
  }

  /** Returns the least number of clues that is wanted. */
  public int fewestClues() {
    return shape.fewest();
  }

  /** Returns the greatest number of clues that is wanted. */
  public int mostClues() {
    return shape.most();
  }

  /** Returns true if no clue may be spare, false if one must be, and nothing if either will do. */
  public Optional<Boolean> minimal() {
    return shape.minimal();
  }

  /** Returns the values of the options that the generator declares. */
  public Settings settings() {
    return settings;
  }

  /** Returns the level that is wanted, if one is. */
  public Optional<Level> level() {
    return judge.wanted().level();
  }

  /** Returns whom a generator that evolves a population tells of each generation. */
  public FitnessListener fitnessListener() {
    return listener;
  }

  /**
   * Judges the difficulty of a puzzle that has exactly one solution. Where no level, rating or rule
   * is asked for, every puzzle is right, at no cost.
   *
   * @throws GenerationException if a rule makes a wrong step
   */
  public Fit fit(Puzzle puzzle, IProgressMonitor monitor) throws GenerationException {
    return judge.miss(puzzle, monitor).fit();
  }

  /**
   * Measures how far a puzzle with exactly one solution is from the clues and the difficulty that
   * are asked for, so that a generator can climb. Only the order of the values means anything.
   *
   * @return 0 if the puzzle will do
   * @throws GenerationException if a rule makes a wrong step
   */
  public double distance(Puzzle puzzle, IProgressMonitor monitor) throws GenerationException {
    Judged known = nearest;
    if (known != null && known.puzzle().equals(puzzle)) {
      return known.miss().distance();
    }
    Miss miss = shape.miss(puzzle, monitor);
    if (miss.distance() == 0) {
      miss = judge.miss(puzzle, monitor);
    }
    if (known == null || miss.distance() <= known.miss().distance()) {
      nearest = new Judged(puzzle, miss);
    }
    return miss.distance();
  }

  /**
   * Uses up one of the tries that a puzzle gets, or answers false if none is left. Each attempt
   * takes one, and a generator that climbs takes another for each step.
   */
  public boolean tryAgain() {
    if (tries == limit) {
      return false;
    }
    tries++;
    return true;
  }

  /** Makes the exception that says that the tries found nothing, and what came nearest. */
  public GenerationException exhausted() {
    Judged known = nearest;
    return new GenerationException(
        "Found no %s %s%s in %s tries: %s"
            .formatted(
                layout(),
                judge.wanted(),
                shape.words(),
                tries,
                known == null
                    ? "none had exactly one solution"
                    : "the nearest "
                        + known.miss().words()
                        + ": "
                        + PuzzleLine.of(Position.of(known.puzzle()))));
  }
}
