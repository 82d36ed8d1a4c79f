package org.nonet.ui.analysis.internal.compare;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.nonet.analysis.internal.report.ReportTable;

/**
 * Shows a sheet, and wraps the texts for which there is no room. It is not virtual, which GTK's
 * theme engine cannot bear, so keep sheets short.
 */
final class ReportTableViewer extends Composite {
  private static final int PADDING = 16;
  private static final int NARROWEST = 60;

  private final Table table;
  private final Set<Integer> stretching;
  private List<List<String>> rows = List.of();
  private ReportTable unsorted = new ReportTable(List.of(), List.of());
  private boolean sorts;

  /** For each row of the table, its place in the sheet. */
  private List<Integer> places = List.of();

  /** What each column would like, and what its heading and its longest word need. */
  private int[] wanted = {};

  private int[] needed = {};

  /** The columns with the given indices share any spare room. */
  ReportTableViewer(Composite parent, int selection, Integer... stretching) {
    super(parent, SWT.NONE);
    this.stretching = Set.of(stretching);
    setLayout(new FillLayout());
    table = new Table(this, selection | SWT.FULL_SELECTION | SWT.BORDER);
    table.setHeaderVisible(true);
    table.addListener(SWT.Resize, event -> withText(this::fitColumns));
  }

  Table table() {
    return table;
  }

  void clear() {
    rows = List.of();
    table.removeAll();
  }

  /** Lets a click on a heading sort by it: words from A, numbers from the greatest. */
  void sortByHeadings() {
    sorts = true;
  }

  /** Returns the selected row's place in the sheet, or -1. */
  int selectedRow() {
    int index = table.getSelectionIndex();
    return index < 0 ? -1 : places.get(index);
  }

  void selectRow(int place) {
    table.setSelection(places.indexOf(place));
  }

  void show(ReportTable sheet) {
    unsorted = sheet;
    table.setSortColumn(null);
    fill(IntStream.range(0, sheet.rows().size()).boxed().toList());
  }

  private void sortBy(int column) {
    if (!sorts || rows.isEmpty()) {
      return;
    }
    boolean numeric = unsorted.columns().get(column).numeric();
    Function<Integer, String> cell = place -> unsorted.rows().get(place).get(column);
    Comparator<Integer> order =
        numeric
            ? Comparator.comparing(cell.andThen(ReportTableViewer::number)).reversed()
            : Comparator.comparing(cell);
    int selected = selectedRow();
    fill(places.stream().sorted(order).toList());
    selectRow(selected);
    table.setSortColumn(table.getColumn(column));
    table.setSortDirection(numeric ? SWT.DOWN : SWT.UP);
  }

  private static double number(String text) {
    return text.isEmpty() ? -1 : Double.parseDouble(text.replace(",", ""));
  }

  private void fill(List<Integer> order) {
    clear();
    places = order;
    ReportTable sheet =
        new ReportTable(unsorted.columns(), order.stream().map(unsorted.rows()::get).toList());
    int count = sheet.columns().size();
    while (table.getColumnCount() > count) {
      table.getColumn(count).dispose();
    }
    for (ReportTable.Column column : sheet.columns().subList(table.getColumnCount(), count)) {
      int index = table.getColumnCount();
      new TableColumn(table, column.numeric() ? SWT.RIGHT : SWT.LEFT)
          .addListener(SWT.Selection, event -> sortBy(index));
    }
    IntStream.range(0, count).forEach(at -> table.getColumn(at).setText(sheet.headings().get(at)));
    // Rows are added fastest at the top.
    for (int row = sheet.rows().size() - 1; row >= 0; row--) {
      new TableItem(table, SWT.NONE, 0).setText(sheet.rows().get(row).toArray(String[]::new));
    }
    withText(width -> measure(sheet, width));
    rows = sheet.rows();
    withText(this::fitColumns);
  }

  /** Lends a way to measure texts. */
  private void withText(Consumer<ToIntFunction<String>> work) {
    GC gc = new GC(table);
    Map<String, Integer> known = new HashMap<>();
    try {
      work.accept(text -> known.computeIfAbsent(text, key -> gc.stringExtent(key).x + PADDING));
    } finally {
      gc.dispose();
    }
  }

  private void measure(ReportTable sheet, ToIntFunction<String> width) {
    wanted = new int[sheet.columns().size()];
    needed = new int[wanted.length];
    for (int column = 0; column < wanted.length; column++) {
      // Headings are bold.
      needed[column] = width.applyAsInt(sheet.headings().get(column)) * 7 / 6;
      for (List<String> row : sheet.rows()) {
        wanted[column] = Math.max(wanted[column], width.applyAsInt(row.get(column)));
        for (String word : row.get(column).split(" ")) {
          needed[column] = Math.max(needed[column], width.applyAsInt(word));
        }
      }
      wanted[column] = Math.max(wanted[column], needed[column]);
    }
  }

  /** Takes what room is lacking from the widest columns. */
  private void fitColumns(ToIntFunction<String> width) {
    int room = table.getClientArea().width - 2;
    int[] widths = wanted.clone();
    for (int most = room; most > NARROWEST && IntStream.of(widths).sum() > room; most--) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(needed[column], Math.min(wanted[column], most));
      }
    }
    int spare = Math.max(0, room - IntStream.of(widths).sum()) / stretching.size();
    for (int column = 0; column < widths.length; column++) {
      table.getColumn(column).setWidth(widths[column] + (stretching.contains(column) ? spare : 0));
      for (int row = 0; row < rows.size(); row++) {
        String text = rows.get(row).get(column);
        table
            .getItem(row)
            .setText(
                column,
                widths[column] < wanted[column] ? wrapped(text, widths[column], width) : text);
      }
    }
  }

  private static String wrapped(String text, int room, ToIntFunction<String> width) {
    StringBuilder lines = new StringBuilder();
    String line = "";
    for (String word : text.split("(?<= )")) {
      if (!line.isBlank() && width.applyAsInt((line + word).stripTrailing()) > room) {
        lines.append(line).append('\n');
        line = "";
      }
      line += word;
    }
    return lines + line;
  }
}
