package org.nonet.ui.analysis.internal.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
import org.nonet.ui.internal.Background;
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
  private final Background listing;
  private Supplier<Stream<ComparedPuzzle>> all = Stream::empty;
  private List<ComparedPuzzle> passing = List.of();
  private List<String> ruleIds = List.of();
  private int first;
  private boolean isFilterChosen;

  /** Whether the selection goes on beyond this page. */
  private boolean allSelected;

  private Runnable onListing = () -> {};

  PuzzleTable(Composite parent, Consumer<ComparedPuzzle> onOpen) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(this);
    Composite bar = ComparisonEditor.strip(this, 6);
    filter = combo(bar, "Which puzzles to list", FILTERS.stream().map(Filter::name));
    filter.addListener(SWT.Selection, event -> isFilterChosen = true);
    rule = combo(bar, "A rule that took a step, on either side", Stream.of(ANY_RULE));
    GridDataFactory.swtDefaults().hint(270, SWT.DEFAULT).applyTo(rule);
    order = combo(bar, "The order of the puzzles", ORDERS.stream().map(Order::name));
    range = Widgets.squeeze(new Label(bar, SWT.RIGHT | SWT.WRAP));
    previous = Widgets.button(bar, "Previous Page", () -> turnTo(first - PAGE));
    next = Widgets.button(bar, "Next Page", () -> turnTo(first + PAGE));
    listing = new Background(this, cause -> Widgets.setPlainText(range, cause)).quietly();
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

  /**
   * Shows puzzles, which a job asks for, and offers to narrow them to those where one of these
   * rules fired.
   */
  void show(Supplier<Stream<ComparedPuzzle>> comparedPuzzles, List<String> rules) {
    all = comparedPuzzles;
    Optional<String> chosen = chosenRule();
    ruleIds = rules;
    rule.setItems(
        Stream.concat(Stream.of(ANY_RULE), rules.stream().map(id -> "where " + id + " fired"))
            .toArray(String[]::new));
    rule.select(chosen.map(rules::indexOf).orElse(-1) + 1);
    list();
  }

  /** Lists all the puzzles or those whose rating moved; with a rule, only those where it fired. */
  void narrow(boolean movedOnly, Optional<String> ruleId) {
    isFilterChosen = true;
    filter.select(movedOnly ? 0 : FILTERS.size() - 1);
    rule.select(ruleId.map(ruleIds::indexOf).orElse(-1) + 1);
    list();
  }

  /** Lets the next listing take the puzzles whatever fired. */
  void forgetRule() {
    rule.select(0);
  }

  /** Until a filter is chosen, lists the ratings that moved, or all puzzles if none can move. */
  void suggestFilter(boolean sharesScale) {
    if (!isFilterChosen) {
      filter.select(sharesScale ? 0 : FILTERS.size() - 1);
    }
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

  /** Returns the puzzles of every page. */
  ChosenPuzzles listed() {
    return new ChosenPuzzles(passing, "listed");
  }

  ChosenPuzzles selected() {
    IntStream selected = IntStream.of(table().getSelectionIndices()).sorted();
    return allSelected
        ? listed()
        : new ChosenPuzzles(
            selected.mapToObj(row -> passing.get(first + row)).toList(), "selected");
  }

  private void list() {
    Supplier<Stream<ComparedPuzzle>> source = all;
    Optional<String> fired = chosenRule();
    Predicate<ComparedPuzzle> test = FILTERS.get(filter.getSelectionIndex()).test();
    Comparator<ComparedPuzzle> comparator = ORDERS.get(order.getSelectionIndex()).comparator();
    // Meanwhile nothing is listed, so that no action takes the old puzzles for the new.
    setListed(List.of());
    range.setText("");
    if (source.get().findAny().isPresent()) {
      listing.start(
          "Listing puzzles",
          monitor ->
              source
                  .get()
                  .takeWhile(compared -> !monitor.isCanceled())
                  .filter(test)
                  .filter(compared -> fired.map(compared::used).orElse(true))
                  .sorted(comparator)
                  .toList(),
          this::setListed);
    } else {
      listing.cancel();
    }
  }

  private void setListed(List<ComparedPuzzle> puzzles) {
    passing = puzzles;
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
    range.setText(passing.isEmpty() ? "No puzzle is of this kind." : some);
    range.requestLayout();
  }

  @Override
  public boolean setFocus() {
    return rows.table().setFocus();
  }
}
