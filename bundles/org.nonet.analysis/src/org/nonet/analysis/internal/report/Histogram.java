package org.nonet.analysis.internal.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.ProfileComparison;
import org.nonet.analysis.internal.compare.ProfileScore;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.report.ReportTable.Column;
import org.nonet.core.draw.Drawing;
import org.nonet.core.toolkit.Words;
import org.nonet.core.trace.Rating;

/**
 * How many puzzles have each rating. Many different ratings are gathered into equal ranges. Two
 * profiles with different scales get an axis each.
 */
public final class Histogram implements Chart {
  private static final int MOST_BINS = 14;
  private static final int DIGIT_WIDTH = 9;
  private static final String UNRATED = "unrated";

  private record Bin(String label, Both<Long> counts) {}

  private record Axis(List<Side> sides, List<Bin> bins) {}

  private final List<Axis> axes = new ArrayList<>();

  public Histogram(ProfileComparison comparison) {
    Both<SortedMap<Double, Long>> ratings = comparison.scores().map(ProfileScore::ratings);
    Both<Long> unrated = comparison.scores().map(score -> comparison.puzzles() - score.finished());
    for (List<Side> sides : Chart.axes(comparison.sharesScale())) {
      SortedSet<Double> values = new TreeSet<>();
      sides.forEach(side -> values.addAll(ratings.get(side).keySet()));
      List<Bin> bins = new ArrayList<>();
      if (values.size() <= MOST_BINS) {
        for (double value : values) {
          bins.add(new Bin(Rating.format(value), ratings.map(all -> all.getOrDefault(value, 0L))));
        }
      } else {
        addRanges(bins, ratings, values.first(), values.last());
      }
      bins.add(new Bin(UNRATED, unrated));
      axes.add(new Axis(sides, bins));
    }
  }

  private static void addRanges(
      List<Bin> bins, Both<SortedMap<Double, Long>> ratings, double least, double most) {
    BigDecimal step = roundStep((most - least) / (MOST_BINS - 1));
    BigDecimal from = BigDecimal.valueOf(least).divideToIntegralValue(step).multiply(step);
    for (; from.doubleValue() <= most; from = from.add(step)) {
      double start = from.doubleValue();
      double end = from.add(step).doubleValue();
      bins.add(
          new Bin(
              from.stripTrailingZeros().toPlainString() + "+",
              ratings.map(
                  all ->
                      all.subMap(start, end).values().stream().mapToLong(Long::longValue).sum())));
    }
  }

  /** Returns 1, 2 or 5 times a power of ten, and no less than asked. */
  private static BigDecimal roundStep(double least) {
    BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(least)));
    return Stream.of(1, 2, 5)
        .map(factor -> power.multiply(BigDecimal.valueOf(factor)))
        .filter(step -> step.doubleValue() >= least)
        .findFirst()
        .orElse(power.scaleByPowerOfTen(1));
  }

  /** Returns a table for each axis. */
  public List<ReportTable> sheets() {
    return axes.stream().map(Histogram::sheet).toList();
  }

  private static ReportTable sheet(Axis axis) {
    List<Column> columns = new ArrayList<>(List.of(Column.text("Rating")));
    axis.sides().forEach(side -> columns.add(Column.number(Words.capitalised(side.word()))));
    List<List<String>> rows = new ArrayList<>();
    for (Bin bin : axis.bins()) {
      List<String> row = new ArrayList<>(List.of(bin.label()));
      axis.sides().forEach(side -> row.add(Words.number(bin.counts().get(side))));
      rows.add(row);
    }
    return new ReportTable(columns, rows);
  }

  @Override
  public void draw(Drawing drawing, int width, int height) {
    int each = height / axes.size();
    for (int index = 0; index < axes.size(); index++) {
      draw(drawing, axes.get(index), width, index * each, each);
    }
  }

  private static void draw(Drawing drawing, Axis axis, int width, int y, int height) {
    List<Side> sides = axis.sides();
    List<Bin> bins = axis.bins();
    long most = 1;
    int widestLabel = 1;
    for (Bin bin : bins) {
      for (Side side : sides) {
        most = Math.max(most, bin.counts().get(side));
      }
      widestLabel = Math.max(widestLabel, bin.label().equals(UNRATED) ? 0 : bin.label().length());
    }
    int top = y + 2 * TEXT;
    int bottom = y + height - TEXT - 4;
    int spare = Math.max(0, UNRATED.length() * DIGIT_WIDTH - (width - MARGIN) / bins.size());
    int room = Math.max(1, (width - MARGIN - spare) / bins.size());
    int labelStride = (widestLabel * DIGIT_WIDTH + room - 1) / room;
    int barWidth = Math.max(1, Math.min(48, room / sides.size() - 3));
    Chart.heading(drawing, "Puzzles by rating", y + TEXT / 2, width, sides, false);
    Chart.scale(drawing, String.valueOf(most), top, bottom, width);
    for (int index = 0; index < bins.size(); index++) {
      Bin bin = bins.get(index);
      boolean last = index == bins.size() - 1;
      int middle = MARGIN + index * room + (room + (last ? spare : 0)) / 2;
      if (last || index % labelStride == 0) {
        drawing.text(LABEL, bin.label(), middle, bottom + 2 + TEXT / 2);
      }
      int x = middle + 1 - sides.size() * (barWidth + 2) / 2;
      for (Side side : sides) {
        long count = bin.counts().get(side);
        if (count > 0) {
          int bar = (int) Math.max(2, count * (bottom - top) / most);
          Chart.bar(drawing, side, x, bottom - bar, barWidth, bar);
          if (barWidth >= DIGIT_WIDTH * String.valueOf(most).length()) {
            drawing.text(LABEL, String.valueOf(count), x + barWidth / 2, bottom - bar - TEXT / 2);
          }
        }
        x += barWidth + 2;
      }
    }
  }
}
