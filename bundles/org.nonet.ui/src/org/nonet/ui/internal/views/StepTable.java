package org.nonet.ui.internal.views;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.nonet.play.internal.LogRow;
import org.nonet.ui.internal.Widgets;

/** The step log's rows, as far as they pass the filter. */
final class StepTable extends Composite {
  /** A narrower table would show only the first words of each sentence, so it shows none. */
  private static final int WIDE = 760;

  private static final int NUMBER_WIDTH = 36;
  private static final int WEIGHT_WIDTH = 66;
  private static final int SCROLL_BAR_WIDTH = 20;
  private static final int LEAST_ROOM = 200;

  private final TableViewer viewer;
  private final TableColumn result;
  private List<LogRow> all = List.of();
  private List<LogRow> shown = List.of();
  private String filter = "";
  private boolean hidesAnswers;

  /** The listener hears only of selections that the user makes. */
  StepTable(Composite parent, Runnable onSelection) {
    super(parent, SWT.NONE);
    setLayout(new FillLayout());
    // Not virtual: on GTK, the theme engine crashes on a virtual table's removed rows.
    viewer =
        new TableViewer(this, SWT.MULTI | SWT.FULL_SELECTION | SWT.BORDER) {
          @Override
          protected void doClear(int index) {
            // Every column of a reused item is written anew; clearing it would double the work.
          }
        };
    viewer.setContentProvider((IStructuredContentProvider) input -> shown.toArray());

    table().setHeaderVisible(true);
    table().addListener(SWT.Selection, event -> onSelection.run());
    Widgets.setSpokenName(table(), "Steps");
    column("#", text(row -> String.valueOf(row.number()))).setWidth(NUMBER_WIDTH);
    TableColumn rule = column("Rule", text(row -> row.step().ruleName()));
    TableColumn why = column("Why", answer(LogRow::sentence));
    TableColumn weight = column("Weight", text(LogRow::weight));
    result = column("Result", answer(row -> row.step().conclusions()));
    column("", new RowHelp(viewer, table().getColumnCount())).setWidth(RowHelp.WIDTH);
    viewer.setInput(this);
    table().setColumnOrder(new int[] {0, 5, 1, 4, 3, 2});
    // JFace's column layout would take GTK's stretching of the last column for the user's wish.
    addListener(
        SWT.Resize,
        event -> {
          int room = getSize().x - NUMBER_WIDTH - RowHelp.WIDTH - WEIGHT_WIDTH - SCROLL_BAR_WIDTH;
          int forWhy = getSize().x < WIDE ? 0 : room * 3 / 5;
          int forRest = Math.max(LEAST_ROOM, room - forWhy);
          rule.setWidth(forRest * 4 / 9);
          result.setWidth(forRest * 5 / 9);
          weight.setWidth(WEIGHT_WIDTH);
          why.setWidth(forWhy);
        });
  }

  private TableColumn column(String heading, ColumnLabelProvider labels) {
    TableViewerColumn column = new TableViewerColumn(viewer, SWT.LEFT);
    column.getColumn().setText(heading);
    column.setLabelProvider(labels);
    return column.getColumn();
  }

  private static ColumnLabelProvider text(Function<LogRow, String> text) {
    return ColumnLabelProvider.createTextProvider(row -> text.apply((LogRow) row));
  }

  private ColumnLabelProvider answer(Function<LogRow, String> text) {
    return text(row -> hidesAnswers && !row.wrong() ? "" : text.apply(row));
  }

  void hideAnswers(boolean hide) {
    if (hide != hidesAnswers) {
      hidesAnswers = hide;
      result.setText(hide ? "Select to see" : "Result");
      if (!isOutdated()) {
        viewer.refresh();
      }
    }
  }

  Table table() {
    return viewer.getTable();
  }

  void setRows(List<LogRow> rows) {
    all = rows;
    setFilter(filter);
  }

  /** Forgets the rows, but leaves their picture until others are set. */
  void outdate() {
    all = List.of();
    shown = List.of();
    select(-1);
  }

  boolean isOutdated() {
    return shown.size() != table().getItemCount();
  }

  void setFilter(String text) {
    filter = text;
    Optional<LogRow> current = current();
    shown = all.stream().filter(row -> row.matches(text)).toList();
    // Unlike a new input, a refresh reuses the table's items.
    viewer.refresh();
    table().setTopIndex(0);
    select(current.map(shown::indexOf).orElse(-1));
  }

  List<LogRow> rows() {
    return shown;
  }

  /** Returns the selected rows, or all on show if none is selected. */
  List<LogRow> chosenRows() {
    int[] selected = selection();
    return selected.length == 0
        ? shown
        : Arrays.stream(selected).sorted().mapToObj(shown::get).toList();
  }

  /** Returns the place of the last selected row among those on show, or -1. */
  int currentIndex() {
    return Arrays.stream(selection()).max().orElse(-1);
  }

  private int[] selection() {
    return isOutdated() ? new int[0] : table().getSelectionIndices();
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
