package org.nonet.ui.analysis.internal.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.nonet.analysis.internal.compare.ComparedPuzzle;
import org.nonet.analysis.internal.compare.ComparedPuzzle.Change;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.report.ProfileComparisonReport;
import org.nonet.ui.internal.Widgets;

/**
 * The puzzles of a collection, filtered and sorted, a page at a time so that no size freezes it.
 */
final class PuzzleTable extends Composite {
  private static final int PAGE = 200;
  private static final String ANY_RULE = "whatever fired";

  private record Filter(String name, Predicate<ComparedPuzzle> test) {}

  private record Order(String name, Comparator<ComparedPuzzle> comparator) {}

  private static final List<Filter> FILTERS =
      List.of(
          new Filter("Ratings that moved", compared -> compared.shift() != 0),
          new Filter("Easier on the right", compared -> compared.shift() < 0),
          new Filter("Higher on the left", compared -> compared.change() == Change.LOWER),
          new Filter("Higher on the right", compared -> compared.change() == Change.HIGHER),
          new Filter("Only left finishes", compared -> compared.change() == Change.ONLY_LEFT),
          new Filter("Only right finishes", compared -> compared.change() == Change.ONLY_RIGHT),
          new Filter("Steps that differ", compared -> compared.parting() > 0),
          new Filter("Wrong steps", ComparedPuzzle::wentWrong),
          new Filter("All puzzles", compared -> true));

  private static final List<Order> ORDERS =
      List.of(
          new Order(
              "as in the file", Comparator.comparingLong(compared -> compared.entry().line())),
          new Order("greatest move first", ComparedPuzzle.BY_MOVE),
          new Order("hardest left first", hardestFirst(Side.LEFT)),
          new Order("hardest right first", hardestFirst(Side.RIGHT)));

  private final Combo filter;
  private final Combo rule;
  private final Combo order;
  private final Label range;
  private final Button previous;
  private final Button next;
  private final ReportTableViewer rows;
  private List<ComparedPuzzle> all = List.of();
  private List<ComparedPuzzle> passing = List.of();
  private List<String> ruleIds = List.of();
  private int first;

  /** Whether the selection goes on beyond this page. */
  private boolean allSelected;

  private Runnable onListing = () -> {};

  PuzzleTable(Composite parent, Consumer<ComparedPuzzle> onOpen) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(this);
    Composite bar = ComparisonEditor.strip(this, 6);
    filter = combo(bar, "Which puzzles to list", FILTERS.stream().map(Filter::name));
    rule = combo(bar, "A rule that took a step, on either side", Stream.of(ANY_RULE));
    GridDataFactory.swtDefaults().hint(270, SWT.DEFAULT).applyTo(rule);
    order = combo(bar, "The order of the puzzles", ORDERS.stream().map(Order::name));
    range = Widgets.squeeze(new Label(bar, SWT.RIGHT | SWT.WRAP));
    previous = Widgets.button(bar, "Previous Page", () -> turnTo(first - PAGE));
    next = Widgets.button(bar, "Next Page", () -> turnTo(first + PAGE));
    rows = Widgets.fillRest(new ReportTableViewer(this, SWT.MULTI, 7));
    table().addListener(SWT.Selection, event -> allSelected = false);
    rows.table()
        .addListener(
            SWT.DefaultSelection,
            event -> {
              if (event.item instanceof TableItem item) {
                onOpen.accept(passing.get(first + rows.table().indexOf(item)));
              }
            });
  }

  private static Comparator<ComparedPuzzle> hardestFirst(Side side) {
    return Comparator.comparingDouble(compared -> -compared.results().get(side).hardness());
  }

  private Combo combo(Composite parent, String tip, Stream<String> items) {
    Combo combo = new Combo(parent, SWT.READ_ONLY);
    combo.setToolTipText(tip);
    combo.setItems(items.toArray(String[]::new));
    combo.select(0);
    combo.addListener(SWT.Selection, event -> list());
    return combo;
  }

  Table table() {
    return rows.table();
  }

  void onListing(Runnable listener) {
    onListing = listener;
  }

  /** Shows puzzles, and offers to narrow them to those where one of these rules fired. */
  void show(List<ComparedPuzzle> comparedPuzzles, List<String> rules) {
    all = comparedPuzzles;
    Optional<String> chosen = chosenRule();
    ruleIds = rules;
    rule.setItems(
        Stream.concat(Stream.of(ANY_RULE), rules.stream().map(id -> "where " + id + " fired"))
            .toArray(String[]::new));
    rule.select(chosen.map(rules::indexOf).orElse(-1) + 1);
    list();
  }

  /** Lists only the puzzles where a rule fired. */
  void narrowTo(String ruleId) {
    rule.select(ruleIds.indexOf(ruleId) + 1);
    list();
  }

  /** Chooses between all the puzzles and those whose rating moved, for the next listing. */
  void setMovedOnly(boolean movedOnly) {
    filter.select(movedOnly ? 0 : FILTERS.size() - 1);
  }

  private Optional<String> chosenRule() {
    return Optional.of(rule.getSelectionIndex() - 1).filter(index -> index >= 0).map(ruleIds::get);
  }

  /** Returns words for what is listed, to name a file by. */
  String kind() {
    return filter.getText().toLowerCase(Locale.ROOT) + chosenRule().map(id -> " " + id).orElse("");
  }

  void selectAll() {
    table().selectAll();
    allSelected = true;
  }

  /**
   * Returns the selected puzzles if there are as many as this, and otherwise all that are listed.
   */
  ChosenPuzzles chosen(int fewestSelected) {
    boolean some = !allSelected && table().getSelectionCount() >= fewestSelected;
    Stream<ComparedPuzzle> chosen =
        some
            ? IntStream.of(table().getSelectionIndices())
                .sorted()
                .mapToObj(row -> passing.get(first + row))
            : passing.stream();
    return new ChosenPuzzles(
        chosen.map(ComparedPuzzle::entry).toList(), some ? "selected" : "listed");
  }

  private void list() {
    Optional<String> fired = chosenRule();
    passing =
        all.stream()
            .filter(FILTERS.get(filter.getSelectionIndex()).test())
            .filter(compared -> fired.map(compared::used).orElse(true))
            .sorted(ORDERS.get(order.getSelectionIndex()).comparator())
            .toList();
    turnTo(0);
    onListing.run();
  }

  private void turnTo(int start) {
    first = start;
    allSelected = false;
    int end = Math.min(first + PAGE, passing.size());
    rows.show(ProfileComparisonReport.puzzles(passing.subList(first, end)));
    previous.setEnabled(first > 0);
    next.setEnabled(end < passing.size());
    String some =
        String.format(
            Locale.ROOT,
            "%,d to %,d of %,d. Double-click for the steps.",
            first + 1,
            end,
            passing.size());
    range.setText(all.isEmpty() ? "" : passing.isEmpty() ? "No puzzle is of this kind." : some);
    range.requestLayout();
  }

  @Override
  public boolean setFocus() {
    return rows.table().setFocus();
  }
}
