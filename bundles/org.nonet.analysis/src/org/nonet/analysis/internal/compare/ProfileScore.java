package org.nonet.analysis.internal.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.nonet.core.rule.Profile;
import org.nonet.core.trace.Tracer;

/** How one profile fared over a collection. */
public final class ProfileScore {
  private final String label;
  private final Tracer tracer;
  private final SortedMap<Double, Long> ratings = new TreeMap<>();
  private final Map<String, RuleUse> uses = new LinkedHashMap<>();
  private final Map<String, String> faults = new TreeMap<>();
  private long withoutGuessing;
  private long wrongSteps;

  /** Starts an empty score, for one comparison. */
  public ProfileScore(String label, Tracer tracer) {
    this.label = label;
    this.tracer = tracer;
    tracer.profile().entries().stream()
        .filter(Profile.Entry::enabled)
        .forEach(entry -> uses.put(entry.ruleId(), RuleUse.NONE));
  }

  synchronized void add(TimedTrace timed) {
    timed.uses().forEach((rule, use) -> uses.computeIfPresent(rule, (id, sum) -> sum.plus(use)));
    TraceResult result = timed.result();
    result.rating().ifPresent(rating -> ratings.merge(rating.value(), 1L, Long::sum));
    timed.trace().faults().forEach(fault -> faults.putIfAbsent(fault.id(), fault.message()));
    wrongSteps += result.wentWrong() ? 1 : 0;
    withoutGuessing += result.finishesWithoutGuessing() ? 1 : 0;
  }

  public String label() {
    return label;
  }

  Tracer tracer() {
    return tracer;
  }

  public synchronized long finished() {
    return ratings.values().stream().mapToLong(Long::longValue).sum();
  }

  public synchronized long finishedWithoutGuessing() {
    return withoutGuessing;
  }

  /** Returns how many of the finished puzzles have each rating. */
  public synchronized SortedMap<Double, Long> ratings() {
    return new TreeMap<>(ratings);
  }

  /** Returns the profile's rules by id, in its order. */
  public synchronized Map<String, RuleUse> uses() {
    return new LinkedHashMap<>(uses);
  }

  /** Returns a sentence for each rule that failed on some puzzle. */
  public synchronized List<String> faults() {
    return List.copyOf(faults.values());
  }

  /** Returns the number of traces that a wrong step ended. */
  public synchronized long wrongSteps() {
    return wrongSteps;
  }
}
