package org.nonet.ui.analysis.internal.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.CollectionComparison;
import org.nonet.analysis.internal.compare.ComparedPuzzle;
import org.nonet.analysis.internal.compare.ProfileComparison;
import org.nonet.analysis.internal.compare.ProfileScore;
import org.nonet.analysis.internal.report.CollectionReport;
import org.nonet.analysis.internal.report.Histogram;
import org.nonet.analysis.internal.report.ProfileComparisonReport;
import org.nonet.analysis.internal.report.ReportTable;
import org.nonet.ui.analysis.internal.compare.ProfileComparisonRun.Finished;
import org.nonet.ui.internal.Widgets;

/**
 * The tables and the histogram of a collection's comparison. With several left sides, an overview
 * lists them, and the rest is about the one selected there.
 */
final class CollectionResults {
  private final ReportTableViewer summary;
  private final Composite several;
  private final ReportTableViewer overview;
  private final Label key;
  private final ChartCanvas histogram;
  private final CTabFolder tabs;
  private final PuzzleTable puzzles;
  private final ReportTableViewer rules;
  private final List<Button> ruleButtons;
  private final Consumer<String> onLeft;
  private List<Both<Choice>> lastChoices = List.of();
  private Optional<Finished> shown = Optional.empty();
  private List<Integer> order = List.of();
  private List<String> ruleIds = List.of();
  private int pair;

  /**
   * Makes the controls.
   *
   * @param onOpen hears of a puzzle whose steps are to be compared, and under what
   * @param onLeft hears the name of the left side that is selected among several
   */
  CollectionResults(
      Composite parent, BiConsumer<ComparedPuzzle, Both<Choice>> onOpen, Consumer<String> onLeft) {
    this.onLeft = onLeft;
    Composite top = ComparisonEditor.strip(parent, 2);
    summary = new ReportTableViewer(top, SWT.SINGLE, 0);
    GridDataFactory.fillDefaults().hint(400, 220).applyTo(summary);
    several = Widgets.panel(top, 1);
    GridDataFactory.fillDefaults().hint(740, 260).applyTo(several);
    overview = Widgets.fillRest(new ReportTableViewer(several, SWT.SINGLE, 0));
    overview.table().addListener(SWT.Selection, event -> showPair(overview.selectedRow()));
    key = Widgets.squeeze(new Label(several, SWT.WRAP));
    Widgets.setShown(several, false);
    histogram = new ChartCanvas(top);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(histogram);
    tabs = ComparisonEditor.tabs(parent);
    puzzles =
        new PuzzleTable(
            tabs, compared -> onOpen.accept(compared, shown.orElseThrow().choices().get(pair)));
    ComparisonEditor.tab(tabs, "Puzzles", puzzles);
    Composite uses = Widgets.panel(tabs, 1);
    Composite bar = ComparisonEditor.strip(uses, 2);
    ruleButtons =
        List.of(
            Widgets.button(bar, "Puzzles Where It Fired", () -> followRule(false)),
            Widgets.button(bar, "Those Whose Rating Moved", () -> followRule(true)));
    rules = Widgets.fillRest(new ReportTableViewer(uses, SWT.SINGLE, 0));
    rules.table().addListener(SWT.Selection, event -> enableRuleButtons());
    rules.table().addListener(SWT.DefaultSelection, event -> followRule(false));
    ComparisonEditor.tab(tabs, "Use and Time of Rules", uses);
    tabs.setSelection(0);
    overview.sortByHeadings();
    rules.sortByHeadings();
  }

  CTabFolder tabs() {
    return tabs;
  }

  PuzzleTable puzzles() {
    return puzzles;
  }

  void clear() {
    shown = Optional.empty();
    List.of(summary, overview, rules).forEach(ReportTableViewer::clear);
    histogram.show(Optional.empty());
    puzzles.show(Stream::empty, ruleIds);
    enableRuleButtons();
  }

  void show(Finished finished) {
    shown = Optional.of(finished);
    if (!finished.choices().equals(lastChoices)) {
      puzzles.forgetRule();
    }
    lastChoices = finished.choices();
    CollectionReport report = new CollectionReport(finished.comparison());
    order = report.order();
    Widgets.setPlainText(key, report.key());
    Widgets.setShown(summary, !finished.comparison().hasOverview());
    Widgets.setShown(several, finished.comparison().hasOverview());
    key.requestLayout();
    overview.show(report.overview());
    overview.selectRow(0);
    showPair(0);
  }

  private void showPair(int row) {
    if (row < 0 || shown.isEmpty()) {
      return;
    }
    Finished finished = shown.get();
    pair = order.get(row);
    ProfileComparison comparison = finished.comparison().pairs().get(pair);
    ProfileComparisonReport report = new ProfileComparisonReport(comparison);
    summary.show(report.summary());
    histogram.show(Optional.of(new Histogram(comparison)));
    ReportTable uses = report.rules();
    ruleIds = uses.rows().stream().map(cells -> cells.get(0)).toList();
    rules.show(uses);
    report.comparedRule().map(ruleIds::indexOf).ifPresent(rules::selectRow);
    if (finished.comparison().hasOverview()) {
      onLeft.accept(
          finished
              .comparison()
              .ruleLeftOut(pair)
              .map(rule -> "without " + rule)
              .orElse(comparison.labels().left() + ", as selected"));
    }
    puzzles.suggestFilter(comparison.sharesScale());
    enableRuleButtons();
    if (finished.comparison().leavesOutEachRule()) {
      // Or the puzzles of one rule would stay narrowed to those of another.
      puzzles.forgetRule();
    }
    int index = pair;
    puzzles.show(() -> finished.comparedPuzzles().stream().map(all -> all.get(index)), ruleIds);
  }

  private void enableRuleButtons() {
    ruleButtons.get(0).setEnabled(leadsSomewhere(false));
    ruleButtons.get(1).setEnabled(leadsSomewhere(true));
  }

  private boolean leadsSomewhere(boolean movedOnly) {
    int row = rules.selectedRow();
    if (row < 0 || shown.isEmpty()) {
      return false;
    }
    CollectionComparison comparison = shown.get().comparison();
    Both<ProfileScore> scores = comparison.pairs().get(pair).scores();
    return movedOnly && comparison.leavesOutEachRule()
        || Stream.of(scores.left(), scores.right())
            .flatMap(score -> Stream.ofNullable(score.uses().get(ruleIds.get(row))))
            .anyMatch(use -> use.steps() > 0);
  }

  private void followRule(boolean movedOnly) {
    if (!leadsSomewhere(movedOnly)) {
      return;
    }
    String rule = ruleIds.get(rules.selectedRow());
    CollectionComparison comparison = shown.orElseThrow().comparison();
    int own = order.stream().map(comparison::ruleLeftOut).toList().indexOf(Optional.of(rule));
    if (own >= 0) {
      overview.selectRow(own);
      showPair(own);
    }
    // A rule that is left out can move a rating without taking a step.
    puzzles.narrow(movedOnly, own >= 0 && movedOnly ? Optional.empty() : Optional.of(rule));
    tabs.setSelection(0);
    puzzles.setFocus();
  }
}
