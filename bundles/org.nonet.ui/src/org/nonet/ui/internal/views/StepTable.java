package org.nonet.ui.internal.views;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.nonet.play.internal.LogRow;
import org.nonet.ui.internal.Widgets;

/** The step log's rows, as far as they pass the filter. */
final class StepTable extends Composite {
  /** A narrower table would show only the first words of each sentence, so it shows none. */
  private static final int WIDE = 760;

  private static final ColumnLayoutData HIDDEN = new ColumnPixelData(0, false, false);

  private final TableColumnLayout columns = new TableColumnLayout();
  private final TableViewer viewer;
  private List<LogRow> all = List.of();
  private List<LogRow> shown = List.of();
  private String filter = "";

  /** The listener hears only of selections that the user makes. */
  StepTable(Composite parent, Runnable onSelection) {
    super(parent, SWT.NONE);
    setLayout(columns);
    // Not virtual: on GTK, the theme engine keeps a virtual table's removed rows and crashes on
    // them.
    viewer = new TableViewer(this, SWT.MULTI | SWT.FULL_SELECTION | SWT.BORDER);
    viewer.setContentProvider(ArrayContentProvider.getInstance());

    table().setHeaderVisible(true);
    table().addListener(SWT.Selection, event -> onSelection.run());
    Widgets.setSpokenName(table(), "Steps");
    column("#", new ColumnPixelData(36), text(row -> String.valueOf(row.number())));
    column("Rule", new ColumnWeightData(4, 108), text(row -> row.step().ruleName()));
    TableColumn why = column("Why", HIDDEN, text(LogRow::sentence));
    column("Weight", new ColumnPixelData(66), text(LogRow::weight));
    column("Result", new ColumnWeightData(5, 80), text(row -> row.step().conclusions()));
    column("", new ColumnPixelData(RowHelp.WIDTH), new RowHelp(viewer, table().getColumnCount()));
    table().setColumnOrder(new int[] {0, 5, 1, 4, 3, 2});
    addListener(
        SWT.Resize,
        event ->
            columns.setColumnData(why, getSize().x < WIDE ? HIDDEN : new ColumnWeightData(16)));
  }

  private TableColumn column(String heading, ColumnLayoutData width, ColumnLabelProvider labels) {
    TableViewerColumn column = new TableViewerColumn(viewer, SWT.LEFT);
    column.getColumn().setText(heading);
    columns.setColumnData(column.getColumn(), width);
    column.setLabelProvider(labels);
    return column.getColumn();
  }

  private static ColumnLabelProvider text(Function<LogRow, String> text) {
    return ColumnLabelProvider.createTextProvider(row -> text.apply((LogRow) row));
  }

  Table table() {
    return viewer.getTable();
  }

  void setRows(List<LogRow> rows) {
    all = rows;
    setFilter(filter);
  }

  void setFilter(String text) {
    filter = text;
    Optional<LogRow> current = current();
    shown = all.stream().filter(row -> row.matches(text)).toList();
    viewer.setInput(shown);
    select(current.map(shown::indexOf).orElse(-1));
  }

  List<LogRow> rows() {
    return shown;
  }

  /** Returns the selected rows, or all on show if none is selected. */
  List<LogRow> chosenRows() {
    int[] selected = table().getSelectionIndices();
    return selected.length == 0
        ? shown
        : Arrays.stream(selected).sorted().mapToObj(shown::get).toList();
  }

  /** Returns the place of the last selected row among those on show, or -1. */
  int currentIndex() {
    return Arrays.stream(table().getSelectionIndices()).max().orElse(-1);
  }

  Optional<LogRow> current() {
    return currentIndex() < 0 ? Optional.empty() : Optional.of(shown.get(currentIndex()));
  }

  /** Selects a row and scrolls to it; -1 selects none. */
  void select(int index) {
    table().deselectAll();
    if (index >= 0) {
      table().setSelection(index);
    }
  }
}
