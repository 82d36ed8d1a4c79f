package org.nonet.analysis.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.nonet.analysis.internal.compare.AlignedSteps;
import org.nonet.analysis.internal.compare.AlignedSteps.Kind;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.PositionDifference;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.compare.TraceComparison;
import org.nonet.analysis.internal.compare.TraceComparison.Span;
import org.nonet.analysis.internal.compare.TraceResult;
import org.nonet.analysis.internal.report.ReportTable.Column;
import org.nonet.core.rule.Step;
import org.nonet.core.toolkit.Words;
import org.nonet.core.trace.Rating;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.TraceWords;

/** A comparison of two traces, in words and tables. */
public record TraceReport(TraceComparison comparison) {
  public String title() {
    return comparison.labels().left() + " against " + comparison.labels().right();
  }

  /** Says where the traces part, and names any rule that failed or went wrong. */
  public List<String> findings() {
    int parting = TraceComparison.parting(comparison.traces());
    long meetings =
        comparison.lines().stream()
            .skip(comparison.differenceAfter(-1).orElse(0))
            .filter(AlignedSteps::meets)
            .count();
    String again =
        meetings == 0
            ? ""
            : " and meet again "
                + (meetings == 1 ? "once" : meetings == 2 ? "twice" : meetings + " times");
    List<String> findings = new ArrayList<>();
    long renamed = comparison.lines().stream().filter(line -> line.kind() != Kind.SAME).count();
    String alike =
        renamed == 0
            ? "Both sides take the same steps."
            : "Both sides draw the same conclusions, " + renamed + " of them by another rule.";
    if (!comparison.lines().stream().allMatch(AlignedSteps::agrees)) {
      alike = "Both sides draw the same conclusions, with singles in another order.";
    }
    findings.add(parting == 0 ? alike : "The traces part at step " + parting + again + ".");
    for (Side side : Side.values()) {
      Trace trace = comparison.traces().get(side);
      String where = " (" + side.word() + ").";
      trace.wrongStep().ifPresent(wrong -> findings.add(wrong.message() + where));
      trace.faults().forEach(fault -> findings.add(fault.message() + where));
    }
    return findings;
  }

  /** Says how a row's step relates to the other side. */
  public static String relation(AlignedSteps line) {
    String twin = ": " + line.side().other().word() + " #" + line.twin();
    return switch (line.kind()) {
      case SAME -> "= same step";
      case OTHER_RULE -> "~ other rule" + (line.isPaired() ? "" : twin);
      case ELSEWHERE -> "* elsewhere" + twin;
      case FORK -> "! fork";
      case ONE_SIDE -> line.side() == Side.LEFT ? "< only left" : "> only right";
    };
  }

  /** What is said beside a board, and the step that the board shows. */
  public record Caption(String title, String text, Optional<Step> step) {}

  /**
   * Returns a side's step in a row, or else the one that it waits to take from there, or else how
   * its trace ends.
   */
  public Caption caption(Side side, int row) {
    Optional<AlignedSteps> next = comparison.nextStep(side, row);
    if (next.isEmpty()) {
      return new Caption(
          "End", TraceWords.summary(comparison.traces().get(side)), Optional.empty());
    }
    Trace.Move move = next.get().moves().get(side).orElseThrow();
    String title =
        "%s %d: %s (%s)"
            .formatted(
                comparison.lines().get(row).step(side).isPresent()
                    ? "Step"
                    : "Waiting, before step",
                next.get().numbers().get(side),
                move.step().ruleName(),
                Rating.format(move.weight()));
    return new Caption(title, move.step().text(), Optional.of(move.step()));
  }

  /** Lists all the aligned steps. */
  public ReportTable steps() {
    return steps(comparison.folded(run -> true));
  }

  /** Lists the aligned steps with their conclusions, in a row for each span. */
  public ReportTable steps(List<Span> spans) {
    List<List<String>> rows = new ArrayList<>();
    for (Span span : spans) {
      List<AlignedSteps> lines = comparison.lines().subList(span.start(), span.end());
      List<String> row = new ArrayList<>(cells(lines, Side.LEFT));
      row.add(
          (span.size() > 1 ? "+ folded" : relation(lines.get(0)))
              + (meets(lines) ? ", rejoined" : ""));
      row.addAll(cells(lines, Side.RIGHT));
      rows.add(row);
    }
    Column number = Column.number("#");
    Column step = Column.text("Step");
    return new ReportTable(
        List.of(
            number,
            Column.text("Left rule"),
            step,
            Column.text("Relation"),
            number,
            Column.text("Right rule"),
            step),
        rows);
  }

  private static boolean meets(List<AlignedSteps> lines) {
    return lines.stream().anyMatch(AlignedSteps::meets)
        && PositionDifference.agree(lines.get(lines.size() - 1).after());
  }

  private static List<String> cells(List<AlignedSteps> lines, Side side) {
    List<AlignedSteps> own = lines.stream().filter(line -> line.step(side).isPresent()).toList();
    if (own.isEmpty()) {
      return List.of("", "", "");
    }
    int first = own.get(0).numbers().get(side);
    Step step = own.get(0).step(side).orElseThrow();
    if (own.size() == 1) {
      return List.of(String.valueOf(first), step.ruleName(), step.conclusions());
    }
    boolean equal = own.stream().allMatch(line -> line.kind() == Kind.SAME);
    return List.of(
        first + "–" + (first + own.size() - 1),
        own.size() + " steps",
        equal ? "equal steps" : "singles and equal steps");
  }

  /** Lists ratings and steps, then how often each rule was used. */
  public ReportTable summary() {
    Both<Trace> traces = comparison.traces();
    List<List<String>> rows = new ArrayList<>();
    rows.add(ReportTable.row("Rating", traces.map(TraceReport::rating)));
    rows.add(ReportTable.row("Hardest rule", traces.map(TraceReport::hardestRule)));
    rows.add(ReportTable.row("Steps on this side only", Both.of(this::stepsAlone)));
    rows.add(
        ReportTable.row("Steps in all", traces.map(trace -> Words.number(trace.moves().size()))));
    for (Map.Entry<String, String> rule : usedRules().entrySet()) {
      rows.add(
          ReportTable.row("  " + rule.getValue(), traces.map(trace -> uses(trace, rule.getKey()))));
    }
    return new ReportTable(
        List.of(Column.text("Summary"), Column.number("Left"), Column.number("Right")), rows);
  }

  /** Returns the rating with its level, or why there is none. */
  public static String rating(Trace trace) {
    return switch (trace.outcome()) {
      case SOLVED, STUCK ->
          TraceResult.of(trace).ratingText()
              + trace.rating().map(rating -> ", " + rating.level().id()).orElse("");
      case NONE -> "no solution";
      case MULTIPLE -> "several solutions";
    };
  }

  private static String hardestRule(Trace trace) {
    return trace.rating().map(Rating::hardestRule).map(trace::ruleName).orElse("");
  }

  private String stepsAlone(Side side) {
    return Words.number(
        comparison.lines().stream()
            .filter(line -> line.step(side).isPresent() && line.twins().get(side) == 0)
            .count());
  }

  /** Returns the names by id, from the lightest step to the heaviest. */
  private Map<String, String> usedRules() {
    Map<String, String> names = new LinkedHashMap<>();
    Stream.of(Side.values())
        .flatMap(side -> comparison.traces().get(side).moves().stream())
        .sorted(Comparator.comparingDouble(Trace.Move::weight))
        .forEach(move -> names.putIfAbsent(move.step().ruleId(), move.step().ruleName()));
    return names;
  }

  private static String uses(Trace trace, String rule) {
    return Words.number(
        trace.moves().stream().filter(move -> move.step().ruleId().equals(rule)).count());
  }
}
