package org.nonet.analysis.internal.compare;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.analysis.internal.compare.ComparedPuzzle.Change;
import org.nonet.core.trace.Tracer;

/** The tally of two profiles over a collection. It keeps only a few of the puzzles. */
public final class ProfileComparison {
  private static final int MOST_MOVES_KEPT = 500;

  private final Both<ProfileScore> scores;
  private final Optional<String> soleDifference;
  private final long[] aloneWithoutGuessing = new long[Side.values().length];
  private final long[] changes = new long[Change.values().length];
  private final NavigableSet<ComparedPuzzle> greatestMoves = new TreeSet<>(ComparedPuzzle.BY_MOVE);
  private final boolean sharesScale;
  private long parted;
  private long differing;
  private long guessesSaved;

  ProfileComparison(Both<ProfileScore> scores) {
    this.scores = scores;
    Both<Tracer> tracers = scores.map(ProfileScore::tracer);
    soleDifference = ProfileVariants.soleDifference(tracers);
    sharesScale =
        ProfileVariants.shareScale(
            tracers.map(Tracer::profile),
            Stream.concat(tracers.left().rules().stream(), tracers.right().rules().stream())
                .toList());
  }

  /** Returns the left trace. It is the right one, if that found no use for the rule left out. */
  TimedTrace traceLeft(TimedTrace right, IProgressMonitor monitor) {
    return soleDifference.filter(right::didWithout).isPresent()
        ? right
        : TimedTrace.of(scores.left().tracer(), right.trace().start(), monitor);
  }

  synchronized void count(ComparedPuzzle compared) {
    Both<Boolean> unaided = compared.results().map(TraceResult::finishesWithoutGuessing);
    for (Side side : Side.values()) {
      aloneWithoutGuessing[side.ordinal()] +=
          unaided.get(side) && !unaided.get(side.other()) ? 1 : 0;
    }
    changes[compared.change().ordinal()]++;
    parted += compared.parting() > 0 ? 1 : 0;
    differing += compared.differs() ? 1 : 0;
    boolean leftGuessed = !unaided.left() && compared.results().left().rating().isPresent();
    guessesSaved += leftGuessed && unaided.right() ? 1 : 0;
    if (compared.differs()
        && greatestMoves.add(compared)
        && greatestMoves.size() > MOST_MOVES_KEPT) {
      greatestMoves.pollLast();
    }
  }

  public Both<String> labels() {
    return scores.map(ProfileScore::label);
  }

  /** Tells whether the two sides' ratings measure the same. */
  public boolean sharesScale() {
    return sharesScale;
  }

  /** Returns how many puzzles only this side finishes without guessing. */
  public synchronized long aloneWithoutGuessing(Side side) {
    return aloneWithoutGuessing[side.ordinal()];
  }

  public Both<ProfileScore> scores() {
    return scores;
  }

  public synchronized long puzzles() {
    return Arrays.stream(changes).sum();
  }

  public synchronized long count(Change change) {
    return changes[change.ordinal()];
  }

  /** Returns the number of puzzles whose rating changed, came or went. */
  public long moved() {
    return puzzles() - count(Change.SAME) - count(Change.NEITHER) - count(Change.OTHER_SCALE);
  }

  /** Returns the number of puzzles on which the conclusions differ. */
  public synchronized long parted() {
    return parted;
  }

  /** Returns the number of puzzles that {@link ComparedPuzzle#differs}. */
  public synchronized long differing() {
    return differing;
  }

  /** Returns how many puzzles the left side finishes by guessing, and the right side without. */
  public synchronized long guessesSaved() {
    return guessesSaved;
  }

  /** Returns up to a few hundred puzzles that differ, those whose ratings moved the most first. */
  public synchronized List<ComparedPuzzle> greatestMoves() {
    return List.copyOf(greatestMoves);
  }
}
