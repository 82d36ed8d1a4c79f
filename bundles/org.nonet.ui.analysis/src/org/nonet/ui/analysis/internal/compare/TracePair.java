package org.nonet.ui.analysis.internal.compare;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.RuleSwitch;
import org.nonet.analysis.internal.compare.TraceComparison;
import org.nonet.analysis.internal.report.TraceReport;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.ui.internal.Installed;

/**
 * A comparison of two traces, with all that may run a rule's code done ahead in a job.
 *
 * @param captions for each side, that of each row and of the end
 */
record TracePair(
    TraceComparison comparison,
    Both<String> headings,
    Both<List<RuleSwitch>> rules,
    Both<List<TraceReport.Caption>> captions,
    List<String> findings) {

  private record Half(
      String heading, String label, Trace trace, List<RuleSwitch> rules, List<String> warnings) {}

  static TracePair of(Both<Subject> subjects, Both<Choice> choices, IProgressMonitor monitor)
      throws IOException {
    Both<Half> halves =
        new Both<>(
            half(subjects.left(), choices.left(), monitor),
            half(subjects.right(), choices.right(), monitor));
    TraceComparison comparison =
        new TraceComparison(
            halves.map(Half::label), halves.map(Half::trace), Installed.extensions().rules());
    TraceReport report = new TraceReport(comparison);
    List<String> findings = new ArrayList<>(report.findings());
    findings.addAll(halves.left().warnings());
    findings.addAll(halves.right().warnings());
    return new TracePair(
        comparison,
        halves.map(Half::heading),
        halves.map(Half::rules),
        Both.of(
            side ->
                IntStream.rangeClosed(0, comparison.lines().size())
                    .mapToObj(row -> report.caption(side, row))
                    .toList()),
        findings);
  }

  private static Half half(Subject subject, Choice choice, IProgressMonitor monitor)
      throws IOException {
    Subject.Loaded loaded = subject.load(monitor);
    String label = loaded.name() + ", " + choice.label();
    Trace trace;
    List<String> warnings = List.of();
    if (choice.profileId().equals(Choice.AS_SAVED) && loaded.saved().isPresent()) {
      trace = loaded.saved().get();
    } else {
      Tracer tracer = choice.tracer(loaded.saved());
      warnings = choice.warnings(tracer);
      trace = tracer.trace(loaded.start(), monitor);
    }
    String heading = loaded.name() + (subject.isTrace() ? " (" + trace.profile().name() + ")" : "");
    return new Half(
        heading + " – " + TraceReport.rating(trace),
        label,
        trace,
        choice.rules(loaded.saved()),
        warnings);
  }
}
