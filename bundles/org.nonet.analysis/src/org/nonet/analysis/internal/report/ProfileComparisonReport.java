package org.nonet.analysis.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.ComparedPuzzle;
import org.nonet.analysis.internal.compare.ComparedPuzzle.Change;
import org.nonet.analysis.internal.compare.ProfileComparison;
import org.nonet.analysis.internal.compare.ProfileScore;
import org.nonet.analysis.internal.compare.RuleUse;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.compare.TraceResult;
import org.nonet.analysis.internal.report.ReportTable.Column;
import org.nonet.core.format.InputProblem;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.toolkit.Words;
import org.nonet.core.trace.Rating;

/** A comparison over a collection, in words and tables. */
public record ProfileComparisonReport(ProfileComparison comparison) {
  public String title() {
    return comparison.labels().left() + " against " + comparison.labels().right();
  }

  /** Returns words such as {@code 10,000 puzzles}. */
  public static String puzzleCount(long count) {
    return Words.number(count) + (count == 1 ? " puzzle" : " puzzles");
  }

  /** Says how much moved, and names any rule that failed. */
  public List<String> findings() {
    List<String> findings = new ArrayList<>();
    String steps =
        puzzleCount(comparison.puzzles())
            + ": the steps differ on "
            + Words.number(comparison.parted());
    if (comparison.sharesScale()) {
      findings.add(steps + ", and the rating on " + Words.number(comparison.moved()) + ".");
    } else {
      findings.add(steps + ".");
      findings.add("The two sides rate on different scales, so their ratings are not compared.");
    }
    for (Side side : Side.values()) {
      for (String fault : comparison.scores().get(side).faults()) {
        findings.add(fault + " (" + side.word() + ").");
      }
    }
    return findings;
  }

  public ReportTable summary() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(counts("Finished", ProfileScore::finished));
    rows.add(changes("  by this side only", Change.ONLY_LEFT, Change.ONLY_RIGHT));
    rows.add(counts("Finished without guessing", ProfileScore::finishedWithoutGuessing));
    rows.add(
        ReportTable.row(
            "  by this side only", Both.of(comparison::aloneWithoutGuessing).map(Words::number)));
    if (comparison.sharesScale()) {
      rows.add(changes("Rated higher here", Change.LOWER, Change.HIGHER));
      rows.add(changes("Rated the same", Change.SAME, Change.SAME));
    }
    rows.add(counts("Ended by a wrong step", ProfileScore::wrongSteps));
    return new ReportTable(
        List.of(Column.text("Puzzles"), Column.number("Left"), Column.number("Right")), rows);
  }

  private List<String> counts(String name, Function<ProfileScore, Long> count) {
    return ReportTable.row(name, comparison.scores().map(count).map(Words::number));
  }

  private List<String> changes(String name, Change left, Change right) {
    return ReportTable.row(
        name, new Both<>(left, right).map(change -> Words.number(comparison.count(change))));
  }

  /** Returns the rule that only one side has, if there is just one such. */
  public Optional<String> comparedRule() {
    Both<List<String>> ids = comparison.scores().map(score -> List.copyOf(score.uses().keySet()));
    List<String> odd =
        Stream.concat(ids.left().stream(), ids.right().stream())
            .filter(id -> ids.left().contains(id) != ids.right().contains(id))
            .distinct()
            .toList();
    return odd.size() == 1 ? Optional.of(odd.get(0)) : Optional.empty();
  }

  /**
   * Lists each rule's use and time, the compared rule first. A side that lacks the rule has empty
   * cells.
   */
  public ReportTable rules() {
    Both<Map<String, RuleUse>> uses = comparison.scores().map(ProfileScore::uses);
    Set<String> rules = new LinkedHashSet<>(comparedRule().stream().toList());
    rules.addAll(uses.left().keySet());
    rules.addAll(uses.right().keySet());
    List<Column> columns = new ArrayList<>(List.of(Column.text("Rule")));
    for (String steps : List.of("Left: steps", "Right: steps")) {
      Stream.of(steps, "puzzles", "ms", "ms in vain").map(Column::number).forEach(columns::add);
    }
    List<List<String>> rows = new ArrayList<>();
    for (String rule : rules) {
      List<String> row = new ArrayList<>(List.of(rule));
      for (Side side : Side.values()) {
        row.addAll(cells(uses.get(side).get(rule)));
      }
      rows.add(row);
    }
    return new ReportTable(columns, rows);
  }

  private static List<String> cells(@Nullable RuleUse use) {
    return use == null
        ? List.of("", "", "", "")
        : List.of(
            Words.number(use.steps()),
            Words.number(use.puzzles()),
            millis(use.millis()),
            millis(use.idleMillis()));
  }

  private static String millis(double millis) {
    return String.format(Locale.ROOT, "%,.1f", millis);
  }

  public static ReportTable problems(List<InputProblem> problems) {
    return new ReportTable(
        List.of(Column.number("Line"), Column.text("Cause")),
        problems.stream()
            .map(problem -> List.of(String.valueOf(problem.line()), problem.cause()))
            .toList());
  }

  public static ReportTable puzzles(List<ComparedPuzzle> comparedPuzzles) {
    return new ReportTable(
        List.of(
            Column.number("Line"),
            Column.number("Left"),
            Column.text("Hardest rule"),
            Column.number("Right"),
            Column.text("Hardest rule"),
            Column.text("Change"),
            Column.number("Part at step"),
            Column.text("Puzzle")),
        comparedPuzzles.stream().map(ProfileComparisonReport::row).toList());
  }

  private static List<String> row(ComparedPuzzle compared) {
    List<String> row = new ArrayList<>(List.of(String.valueOf(compared.entry().line())));
    for (Side side : Side.values()) {
      TraceResult result = compared.results().get(side);
      row.add(result.wentWrong() ? "wrong step" : result.ratingText());
      row.add(result.rating().map(Rating::hardestRule).orElse(""));
    }
    row.add(change(compared));
    row.add(compared.parting() == 0 ? "" : String.valueOf(compared.parting()));
    row.add(
        (PuzzleLine.of(compared.entry().position()) + " " + compared.entry().comment()).strip());
    return row;
  }

  private static String change(ComparedPuzzle compared) {
    return switch (compared.change()) {
      case ONLY_LEFT -> "only left finishes";
      case ONLY_RIGHT -> "only right finishes";
      case HIGHER -> "+" + Rating.format(compared.shift());
      case LOWER -> Rating.format(compared.shift());
      case SAME, NEITHER, OTHER_SCALE -> "";
    };
  }
}
