package org.nonet.ui.internal.wizards;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.nonet.core.export.RuleCost;
import org.nonet.core.toolkit.Words;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Background.Task;
import org.nonet.ui.internal.Widgets;

/** Lists what each rule of a game costs on its machine. */
final class CostTable extends Composite {
  private final Table table = new Table(this, SWT.BORDER | SWT.FULL_SELECTION);
  private final Background timing;
  private String problem = "";

  CostTable(Composite parent, Runnable onRefusal) {
    super(parent, SWT.NONE);
    TableColumnLayout layout = new TableColumnLayout();
    setLayout(layout);
    layout.setColumnData(column("Rule", SWT.LEAD), new ColumnWeightData(1));
    layout.setColumnData(column("Bytes", SWT.TRAIL), new ColumnPixelData(60));
    layout.setColumnData(column("Time per search", SWT.TRAIL), new ColumnPixelData(130));
    table.setHeaderVisible(true);
    Widgets.setSpokenName(table, "What each rule costs");
    timing =
        new Background(
                this,
                refusal -> {
                  table.removeAll();
                  problem = refusal;
                  onRefusal.run();
                })
            .quietly();
  }

  private TableColumn column(String heading, int alignment) {
    TableColumn column = new TableColumn(table, alignment);
    column.setText(heading);
    return column;
  }

  /** Returns why the export would be refused, as far as is known yet; or nothing. */
  String problem() {
    return problem;
  }

  /** Drops the figures, and any that are on their way. */
  void clear() {
    timing.cancel();
    table.removeAll();
    problem = "";
  }

  void measure(Task<List<RuleCost>> task) {
    new TableItem(table, SWT.NONE).setText("Measuring…");
    timing.start("Timing the rules", task, this::show);
  }

  private void show(List<RuleCost> costs) {
    table.removeAll();
    for (RuleCost cost : costs) {
      new TableItem(table, SWT.NONE)
          .setText(new String[] {cost.rule(), Words.number(cost.bytes()), words(cost.time())});
    }
  }

  private static String words(Duration time) {
    double millis = time.toNanos() / 1e6;
    return String.format(Locale.ROOT, millis < 10 ? "%.1f ms" : "%,.0f ms", millis);
  }
}
