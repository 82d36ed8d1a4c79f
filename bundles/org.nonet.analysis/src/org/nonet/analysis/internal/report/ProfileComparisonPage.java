package org.nonet.analysis.internal.report;

import java.io.IOException;
import java.util.List;
import org.nonet.analysis.internal.compare.CollectionComparison;
import org.nonet.analysis.internal.compare.ComparedPuzzle;
import org.nonet.analysis.internal.compare.ProfileComparison;
import org.nonet.core.toolkit.Words;

/** A comparison over a collection as one web page. */
public final class ProfileComparisonPage {
  private ProfileComparisonPage() {}

  /**
   * Returns the page.
   *
   * @param notes what the reader should know besides, such as the files and their bad lines
   */
  public static byte[] of(CollectionComparison comparison, List<String> notes) throws IOException {
    CollectionReport report = new CollectionReport(comparison);
    Html html = new Html(report.title());
    report.findings().forEach(finding -> html.element("p", finding));
    notes.forEach(note -> html.element("p", note, "class", "note"));
    if (!comparison.hasOverview()) {
      write(html, comparison.pairs().get(0), true);
      return html.finish();
    }
    boolean ofProfiles = !comparison.leavesOutEachRule();
    List<Integer> order = report.order();
    List<Integer> detailed =
        order.stream()
            .filter(index -> ofProfiles || comparison.pairs().get(index).moved() > 0)
            .toList();
    html.element("p", report.key(), "class", "note");
    html.linkedTable(
        report.overview(),
        row -> detailed.contains(order.get(row)) ? "#pair" + order.get(row) : "");
    for (int index : detailed) {
      ProfileComparisonReport pair = new ProfileComparisonReport(comparison.pairs().get(index));
      html.element("h2", pair.title(), "id", "pair" + index);
      pair.findings().forEach(finding -> html.element("p", finding));
      write(html, pair.comparison(), ofProfiles);
    }
    return html.finish();
  }

  private static void write(Html html, ProfileComparison comparison, boolean withRules) {
    ProfileComparisonReport report = new ProfileComparisonReport(comparison);
    Histogram histogram = new Histogram(comparison);
    html.open("div", "class", "columns").table(report.summary(), "summary");
    html.chart(histogram, "Puzzles by rating", 760, 260);
    histogram.sheets().forEach(sheet -> html.table(sheet, "ratings"));
    html.close("div");
    if (withRules) {
      html.element("h3", "Use and time of each rule").table(report.rules(), "rules");
    }
    List<ComparedPuzzle> moves = comparison.greatestMoves();
    if (!moves.isEmpty()) {
      String some = ": " + moves.size() + " of " + Words.number(comparison.differing());
      html.element(
          "h3",
          "Puzzles that differ, the greatest move first"
              + (moves.size() < comparison.differing() ? some : ""));
      html.open("div", "class", "scroller")
          .table(
              ProfileComparisonReport.puzzles(moves),
              "puzzles",
              row -> List.of("title", moves.get(row).source()))
          .close("div");
    }
  }
}
