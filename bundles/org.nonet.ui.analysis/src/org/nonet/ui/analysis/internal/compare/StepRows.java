package org.nonet.ui.analysis.internal.compare;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.themes.ColorUtil;
import org.nonet.analysis.internal.compare.AlignedSteps.Kind;
import org.nonet.analysis.internal.compare.TraceComparison;
import org.nonet.analysis.internal.compare.TraceComparison.Span;
import org.nonet.analysis.internal.report.TraceReport;
import org.nonet.core.draw.Ink;
import org.nonet.ui.internal.board.ChosenColours;
import org.nonet.ui.internal.board.Palette;

/** The aligned steps, in which runs of equal steps and singles fold away. */
final class StepRows {
  private final ReportTableViewer viewer;
  private final Table table;
  private final Set<Span> opened = new HashSet<>();
  private Optional<TraceComparison> shown = Optional.empty();
  private List<Span> spans = List.of();
  private boolean folding = true;

  /** The listener hears which row of the comparison the user picks. */
  StepRows(Composite parent, IntConsumer onPick) {
    viewer = new ReportTableViewer(parent, SWT.SINGLE, 2, 6);
    table = viewer.table();
    table.addListener(
        SWT.Selection, event -> picked().ifPresent(span -> onPick.accept(span.start())));
    table.addListener(
        SWT.DefaultSelection, event -> picked().ifPresent(span -> select(span.start())));
    ChosenColours.onChange(table, () -> shown.ifPresent(this::tintRows));
  }

  Control control() {
    return viewer;
  }

  private Optional<Span> picked() {
    return Optional.of(table.getSelectionIndex()).filter(index -> index >= 0).map(spans::get);
  }

  void show(Optional<TraceComparison> next) {
    shown = next;
    opened.clear();
    viewer.clear();
    shown.ifPresent(this::list);
  }

  void setFolding(boolean folds, int row) {
    folding = folds;
    show(shown);
    mark(row);
  }

  private void list(TraceComparison comparison) {
    spans = comparison.folded(run -> !folding || opened.contains(run));
    viewer.show(new TraceReport(comparison).steps(spans));
    tintRows(comparison);
  }

  /** Selects a row of the comparison, and unfolds the run that it is in. */
  void select(int row) {
    if (opened.addAll(
        spans.stream().filter(span -> span.size() > 1 && span.contains(row)).toList())) {
      shown.ifPresent(this::list);
    }
    mark(row);
  }

  /** Selects a row of the comparison, or the folded run that it is in. */
  void mark(int row) {
    int index = (int) spans.stream().takeWhile(span -> span.end() <= row).count();
    table.setSelection(index);
    table.setTopIndex(Math.max(0, index - 2));
  }

  private void tintRows(TraceComparison comparison) {
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      Kind kind = span.size() > 1 ? Kind.SAME : comparison.lines().get(span.start()).kind();
      table.getItem(i).setBackground(tint(kind));
    }
  }

  private Color tint(Kind kind) {
    Palette palette = Palette.of(table);
    Color ink =
        palette.get(
            switch (kind) {
              case SAME -> Ink.PAPER;
              case OTHER_RULE -> Ink.EXTRA;
              case ELSEWHERE -> Ink.PEER;
              case ONE_SIDE -> Ink.SPOTLIGHT;
              case FORK -> Ink.ERROR;
            });
    return kind == Kind.SAME
        ? null
        : new Color(ColorUtil.blend(ink.getRGB(), palette.get(Ink.PAPER).getRGB(), 18));
  }
}
