package org.nonet.analysis.internal.compare;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.extension.Catalog;
import org.nonet.core.format.Entry;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;

/**
 * Some profiles over a collection. One stands on the right, and each of the others is held against
 * it as a left side. Any thread may add puzzles.
 */
public final class CollectionComparison {
  private final ProfileScore right;
  private final List<ProfileComparison> pairs;
  private final List<String> rulesLeftOut;

  /** A puzzle's place in each pair of profiles, and the traces behind it. */
  public record Round(List<ComparedPuzzle> compared, List<Both<Trace>> traces) {}

  public CollectionComparison(List<ProfileScore> lefts, ProfileScore right) {
    this(lefts, right, List.of());
  }

  private CollectionComparison(
      List<ProfileScore> lefts, ProfileScore right, List<String> rulesLeftOut) {
    this.right = right;
    this.rulesLeftOut = rulesLeftOut;
    pairs = lefts.stream().map(left -> new ProfileComparison(new Both<>(left, right))).toList();
  }

  /** Holds a profile against itself without each of its rules in turn. Throws if it has none. */
  public static CollectionComparison withoutEachRule(
      ProfileScore whole, Catalog<RuleDescriptor> rules) throws IOException {
    List<String> ids = whole.tracer().ruleIds().stream().distinct().toList();
    if (ids.isEmpty()) {
      throw new IOException(whole.label() + " has no rule to leave out");
    }
    List<ProfileScore> lefts = new ArrayList<>();
    for (String id : ids) {
      RuleSwitch off = new RuleSwitch(id, false);
      Tracer tracer = new Tracer(rules, off.applyTo(whole.tracer().profile(), rules));
      lefts.add(new ProfileScore(whole.label() + " " + off.label(), tracer));
    }
    return new CollectionComparison(lefts, whole, ids);
  }

  /** Traces a puzzle under every profile. One that is cancelled counts for none. */
  public Round add(String source, Entry entry, IProgressMonitor monitor) {
    TimedTrace shared = TimedTrace.of(right.tracer(), entry.position(), monitor);
    List<TimedTrace> lefts = pairs.stream().map(pair -> pair.traceLeft(shared, monitor)).toList();
    right.add(shared);
    // One object serves all the pairs that were not traced again, or a long list would fill memory.
    ComparedPuzzle unchanged =
        new ComparedPuzzle(source, entry, Both.of(side -> shared.result()), 0, true);
    Round round = new Round(new ArrayList<>(pairs.size()), new ArrayList<>());
    for (int index = 0; index < pairs.size(); index++) {
      Both<TimedTrace> sides = new Both<>(lefts.get(index), shared);
      Both<Trace> traces = sides.map(TimedTrace::trace);
      ComparedPuzzle compared =
          sides.left() == shared
              ? unchanged
              : new ComparedPuzzle(
                  source,
                  entry,
                  sides.map(TimedTrace::result),
                  TraceComparison.parting(traces),
                  pairs.get(index).sharesScale());
      pairs.get(index).scores().left().add(sides.left());
      pairs.get(index).count(compared);
      round.compared().add(compared);
      round.traces().add(traces);
    }
    return round;
  }

  public ProfileScore right() {
    return right;
  }

  /** Returns a tally for each left side. There is at least one. */
  public List<ProfileComparison> pairs() {
    return pairs;
  }

  /** Returns the rule that a pair's left side lacks, if each rule is left out in turn. */
  public Optional<String> ruleLeftOut(int pair) {
    return leavesOutEachRule() ? Optional.of(rulesLeftOut.get(pair)) : Optional.empty();
  }

  public boolean leavesOutEachRule() {
    return !rulesLeftOut.isEmpty();
  }

  /** Tells whether there is more to it than one left side and one right. */
  public boolean hasOverview() {
    return pairs.size() > 1 || leavesOutEachRule();
  }

  public long puzzles() {
    return pairs.get(0).puzzles();
  }
}
