package org.nonet.analysis.internal.compare;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.model.Position;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;

/** A trace, and what each rule did for it. */
record TimedTrace(Trace trace, TraceResult result, Map<String, RuleUse> uses, Set<String> finders) {
  static TimedTrace of(Tracer tracer, Position start, IProgressMonitor monitor) {
    Map<String, RuleUse> uses = new HashMap<>();
    Set<String> finders = new HashSet<>();
    Tracer.Stopwatch stopwatch =
        (rule, nanos, found) -> {
          uses.merge(rule, new RuleUse(0, 0, nanos, found ? 0 : nanos), RuleUse::plus);
          if (found) {
            finders.add(rule);
          }
        };
    Trace trace = tracer.trace(start, stopwatch, monitor);
    trace.moves().stream()
        .collect(Collectors.groupingBy(move -> move.step().ruleId(), Collectors.counting()))
        .forEach((rule, steps) -> uses.merge(rule, new RuleUse(steps, 1, 0, 0), RuleUse::plus));
    return new TimedTrace(trace, TraceResult.of(trace), uses, finders);
  }

  /** Tells whether a rule neither failed nor found a step, be it a wrong one or one passed over. */
  boolean didWithout(String rule) {
    return !finders.contains(rule)
        && trace.faults().stream().noneMatch(fault -> fault.id().equals(rule));
  }
}
