package org.nonet.analysis.internal.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nonet.analysis.internal.compare.CollectionComparison;
import org.nonet.analysis.internal.compare.ComparedPuzzle.Change;
import org.nonet.analysis.internal.compare.ProfileComparison;
import org.nonet.analysis.internal.compare.ProfileScore;
import org.nonet.analysis.internal.compare.RuleUse;
import org.nonet.analysis.internal.report.ReportTable.Column;
import org.nonet.core.toolkit.Words;

/** All the profiles of a collection's comparison at a glance, or what each rule is worth. */
public record CollectionReport(CollectionComparison comparison) {
  public String title() {
    String lefts = Words.list(comparison.pairs().stream().map(pair -> pair.labels().left()), "and");
    return comparison.leavesOutEachRule()
        ? comparison.right().label() + " without each rule in turn"
        : lefts + " against " + comparison.right().label();
  }

  /** Says how much moved, and names any rule that failed or went wrong. */
  public List<String> findings() {
    if (!comparison.hasOverview()) {
      return new ProfileComparisonReport(comparison.pairs().get(0)).findings();
    }
    ProfileScore right = comparison.right();
    Set<String> findings = new LinkedHashSet<>();
    findings.add(
        "%s: %s finishes %s, and %s without guessing."
            .formatted(
                ProfileComparisonReport.puzzleCount(comparison.puzzles()),
                right.label(),
                Words.number(right.finished()),
                Words.number(right.finishedWithoutGuessing())));
    List<ProfileScore> all =
        Stream.concat(
                Stream.of(right), comparison.pairs().stream().map(pair -> pair.scores().left()))
            .toList();
    all.forEach(score -> score.faults().forEach(fault -> findings.add(fault + ".")));
    all.stream()
        .filter(score -> score.wrongSteps() > 0)
        .findFirst()
        .ifPresent(score -> findings.add("A wrong step ended traces of " + score.label() + "."));
    return List.copyOf(findings);
  }

  /** Returns the pairs in the order of {@link #overview}: as given, or the worthiest rule first. */
  public List<Integer> order() {
    List<Integer> order = IntStream.range(0, comparison.pairs().size()).boxed().toList();
    if (!comparison.leavesOutEachRule()) {
      return order;
    }
    Comparator<Integer> worth =
        Comparator.comparingLong((Integer index) -> helped(comparison.pairs().get(index)))
            .thenComparingLong(index -> use(index).puzzles());
    return order.stream().sorted(worth.reversed()).toList();
  }

  private static long helped(ProfileComparison pair) {
    return pair.count(Change.ONLY_RIGHT) + pair.count(Change.LOWER);
  }

  private RuleUse use(int pair) {
    return Objects.requireNonNull(
        comparison.right().uses().get(comparison.ruleLeftOut(pair).orElseThrow()));
  }

  /** Has a row for each left side. */
  public ReportTable overview() {
    boolean worth = comparison.leavesOutEachRule();
    List<Column> columns = new ArrayList<>(List.of(Column.text(worth ? "Rule" : "Profile")));
    (worth
            ? Stream.of("Fired in", "Finishes", "Saves guess", "Lowers", "Raises", "Blocks", "ms")
            : Stream.of("Finished", "No guess", "Alone", "Higher", "Lower", "ms"))
        .map(Column::number)
        .forEach(columns::add);
    return new ReportTable(
        columns, order().stream().map(worth ? this::ruleRow : this::profileRow).toList());
  }

  /** Explains the columns of {@link #overview}. */
  public String key() {
    return comparison.leavesOutEachRule()
        ? "The counts are of puzzles: those finished only with the rule, those that take a guess without it, those whose rating it lowers or raises, and those finished only without it."
        : "The counts are of puzzles: those finished, finished with no guess, finished where the right side is stuck (alone), and rated higher or lower than there.";
  }

  private List<String> ruleRow(int index) {
    ProfileComparison pair = comparison.pairs().get(index);
    return row(
        comparison.ruleLeftOut(index).orElseThrow(),
        use(index).millis(),
        use(index).puzzles(),
        pair.count(Change.ONLY_RIGHT),
        pair.guessesSaved(),
        pair.count(Change.LOWER),
        pair.count(Change.HIGHER),
        pair.count(Change.ONLY_LEFT));
  }

  private List<String> profileRow(int index) {
    ProfileComparison pair = comparison.pairs().get(index);
    ProfileScore left = pair.scores().left();
    List<String> row =
        row(
            left.label(),
            left.uses().values().stream().mapToDouble(RuleUse::millis).sum(),
            left.finished(),
            left.finishedWithoutGuessing(),
            pair.count(Change.ONLY_LEFT),
            pair.count(Change.LOWER),
            pair.count(Change.HIGHER));
    if (!pair.sharesScale()) {
      row.set(0, left.label() + " (other scale)");
      Collections.fill(row.subList(4, 6), "");
    }
    return row;
  }

  private static List<String> row(String name, double millis, long... counts) {
    List<String> row = new ArrayList<>(List.of(name));
    LongStream.of(counts).mapToObj(Words::number).forEach(row::add);
    row.add(Words.number(Math.round(millis)));
    return row;
  }
}
