package org.nonet.analysis.internal.compare;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.nonet.core.trace.Rating;
import org.nonet.core.trace.Trace;

/**
 * What a collection's comparison keeps of one trace.
 *
 * @param rules the ids of those that took a step
 * @param wrongRule the id of the one whose wrong step ended the trace
 */
public record TraceResult(
    Trace.Outcome outcome,
    Optional<Rating> rating,
    int steps,
    Set<String> rules,
    Optional<String> wrongRule) {
  private static final String GUESS = "guess";

  public static TraceResult of(Trace trace) {
    return new TraceResult(
        trace.outcome(),
        trace.rating(),
        trace.moves().size(),
        trace.moves().stream()
            .map(move -> move.step().ruleId())
            .collect(Collectors.toUnmodifiableSet()),
        trace.wrongStep().map(wrong -> wrong.step().ruleId()));
  }

  public boolean wentWrong() {
    return wrongRule.isPresent();
  }

  boolean finishesWithoutGuessing() {
    return outcome == Trace.Outcome.SOLVED && !rules.contains(GUESS);
  }

  /** Returns the rating, or a word for why there is none. */
  public String ratingText() {
    return Rating.text(outcome, rating);
  }

  /** Returns a value to sort by, in which an unfinished puzzle is the hardest. */
  public double hardness() {
    return rating.map(Rating::value).orElse(Double.POSITIVE_INFINITY);
  }
}
