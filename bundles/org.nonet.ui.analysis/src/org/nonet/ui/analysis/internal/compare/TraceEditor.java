package org.nonet.ui.analysis.internal.compare;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.compare.TraceComparison;
import org.nonet.analysis.internal.report.ProgressChart;
import org.nonet.analysis.internal.report.TracePage;
import org.nonet.analysis.internal.report.TraceReport;
import org.nonet.core.files.AtomicFile;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.board.Legend;

/** Two boards above two aligned lists of steps, with a chart and a summary. */
public final class TraceEditor extends ComparisonEditor {
  static final String ID = "org.nonet.ui.compare.traces";

  private final Map<Side, SidePane> panes = new EnumMap<>(Side.class);
  private final Map<Button, Function<TraceComparison, Optional<Integer>>> jumps = new HashMap<>();
  private Button folding;
  private ChartCanvas chart;
  private ReportTableViewer summary;
  private StepRows steps;
  private Optional<TraceComparison> shown = Optional.empty();
  private Both<List<TraceReport.Caption>> captions;
  private int row;

  @Override
  void createContents(Composite parent) {
    SashForm sash = Widgets.fill(new SashForm(parent, SWT.VERTICAL));
    Composite upper = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(8, 0).applyTo(upper);
    for (Side side : Side.values()) {
      Composite column = Widgets.fillRest(new Composite(upper, SWT.NONE));
      GridLayoutFactory.fillDefaults().spacing(0, 3).applyTo(column);
      createChoiceBar(column, side);
      panes.put(side, Widgets.fillRest(new SidePane(column, side)));
    }
    Composite lower = Widgets.panel(sash, 1);
    Composite bar = strip(lower, 6);
    jump(bar, "First Difference", comparison -> comparison.differenceAfter(-1));
    jump(bar, "Previous", comparison -> comparison.differenceBefore(row));
    jump(bar, "Next Difference", comparison -> comparison.differenceAfter(row));
    jump(bar, "End", comparison -> Optional.of(comparison.lines().size()));
    createFindings(bar);
    createTabs(tabs(lower));
    sash.setWeights(57, 43);
    clear();
  }

  private void createTabs(CTabFolder tabs) {
    steps = new StepRows(tabs, this::showRow);
    tab(tabs, "Steps", steps.control());
    SashForm overview = new SashForm(tabs, SWT.HORIZONTAL);
    summary = new ReportTableViewer(overview, SWT.SINGLE, 0);
    chart = new ChartCanvas(overview);
    chart.onPick(this::select);
    overview.setWeights(45, 55);
    tab(tabs, "Summary and Chart", overview);
    tabs.setSelection(0);
    Composite corner = Widgets.panel(tabs, 2);
    folding =
        Widgets.checkBox(
            corner,
            "Fold equal steps and singles",
            "A double-click or Enter unfolds one run",
            () -> steps.setFolding(folding.getSelection(), row));
    folding.setSelection(true);
    GridDataFactory.swtDefaults().indent(16, 0).applyTo(folding);
    Widgets.squeeze(new Legend(corner).withUnderline("this board only"));
    tabs.setTopRight(corner, SWT.FILL);
    tabs.setTabHeight(corner.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + 2);
  }

  private void jump(
      Composite parent, String text, Function<TraceComparison, Optional<Integer>> target) {
    jumps.put(
        Widgets.button(parent, text, () -> shown.flatMap(target).ifPresent(this::select)), target);
  }

  @Override
  void compare() {
    Both<Subject> subjects = subjects();
    Both<Choice> choices = bars().map(ChoiceBar::choice);
    report(List.of("Tracing…"), Optional.empty());
    work()
        .start("Comparing traces", monitor -> TracePair.of(subjects, choices, monitor), this::show);
  }

  @Override
  void clear() {
    shown = Optional.empty();
    chart.show(Optional.empty());
    summary.clear();
    steps.show(shown);
    panes.values().forEach(pane -> pane.setVisible(false));
    jumps.keySet().forEach(button -> button.setEnabled(false));
  }

  private void show(TracePair pair) {
    TraceComparison comparison = pair.comparison();
    shown = Optional.of(comparison);
    captions = pair.captions();
    for (Side side : Side.values()) {
      bars().get(side).setHeading(pair.headings().get(side));
      bars().get(side).listRules(pair.rules().get(side));
      panes.get(side).setVisible(true);
    }
    chart.show(Optional.of(new ProgressChart(comparison)));
    summary.show(new TraceReport(comparison).summary());
    steps.show(shown);
    report(pair.findings(), Optional.of(file -> AtomicFile.write(file, TracePage.of(comparison))));
    showRow(comparison.differenceAfter(-1).orElse(0));
    steps.mark(row);
  }

  private void select(int target) {
    steps.select(target);
    showRow(target);
  }

  /** The row after the last shows how both traces end. */
  private void showRow(int target) {
    if (shown.isEmpty()) {
      return;
    }
    TraceComparison comparison = shown.get();
    row = target;
    panes.forEach(
        (side, pane) -> pane.show(captions.get(side).get(row), comparison.positionsAt(row)));
    chart.mark(row);
    jumps.forEach((button, jump) -> button.setEnabled(jump.apply(comparison).isPresent()));
  }

  @Override
  public void setFocus() {
    if (!steps.control().setFocus()) {
      summary.setFocus();
    }
  }
}
