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
  private long parted;

  ProfileComparison(Both<ProfileScore> scores) {
    this.scores = scores;
    soleDifference = ProfileVariants.soleDifference(scores.map(ProfileScore::tracer));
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
    if (compared.shift() != 0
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
    Both<Tracer> tracers = scores.map(ProfileScore::tracer);
    return ProfileVariants.shareScale(
        tracers.map(Tracer::profile),
        Stream.concat(tracers.left().rules().stream(), tracers.right().rules().stream()).toList());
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
    return puzzles() - count(Change.SAME) - count(Change.NEITHER);
  }

  /** Returns the number of puzzles on which the conclusions differ. */
  public synchronized long parted() {
    return parted;
  }

  /** Returns the puzzles whose ratings moved the most, up to a few hundred. */
  public synchronized List<ComparedPuzzle> greatestMoves() {
    return List.copyOf(greatestMoves);
  }
}
