package org.nonet.analysis.internal.report;

import java.util.List;
import java.util.stream.IntStream;
import org.nonet.analysis.internal.compare.AlignedSteps;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.PositionDifference;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.compare.TraceComparison;
import org.nonet.core.draw.Drawing;
import org.nonet.core.trace.Rating;
import org.nonet.core.trace.Trace;

/**
 * Candidates left and step weight along both traces, with a column for each aligned row. Two
 * profiles with different scales get an axis each for their weights.
 */
public final class ProgressChart implements Chart {
  private final List<AlignedSteps> lines;
  private final Both<int[]> candidates;
  private final List<List<Side>> axes;

  public ProgressChart(TraceComparison comparison) {
    lines = comparison.lines();
    axes = Chart.axes(comparison.sharesScale());
    candidates =
        Both.of(
            side ->
                IntStream.rangeClosed(0, comparison.lines().size())
                    .map(
                        row ->
                            PositionDifference.candidateCount(
                                comparison.positionsAt(row).get(side)))
                    .toArray());
  }

  /** Returns where a row's column begins. */
  public int x(int row, int width) {
    return MARGIN + row * (width - MARGIN - 2) / Math.max(1, lines.size());
  }

  /** Returns the row at a point, or the nearest. */
  public int rowAt(int x, int width) {
    int row = 0;
    while (row < lines.size() - 1 && x(row + 1, width) <= x) {
      row++;
    }
    return row;
  }

  @Override
  public void draw(Drawing drawing, int width, int height) {
    int each = height / (1 + axes.size());
    Chart.heading(drawing, "Candidates left", TEXT / 2, width, BOTH, true);
    drawCandidates(drawing, width, TEXT + 2, each - 5);
    int y = each;
    for (List<Side> sides : axes) {
      Chart.heading(drawing, "Step weight", y + TEXT / 2, width, sides, false);
      drawWeights(drawing, sides, width, y + TEXT + 2, y + each - 5);
      y += each;
    }
  }

  private void drawCandidates(Drawing drawing, int width, int top, int bottom) {
    int most = Math.max(1, Math.max(candidates.left()[0], candidates.right()[0]));
    Chart.scale(drawing, String.valueOf(most), top, bottom, width);
    for (Side side : Side.values()) {
      double[] points = new double[2 * (lines.size() + 1)];
      for (int row = 0; row <= lines.size(); row++) {
        points[2 * row] = x(row, width);
        points[2 * row + 1] = bottom - candidates.get(side)[row] * (bottom - top) / most;
      }
      drawing.line(Chart.curve(side), points);
    }
  }

  private void drawWeights(Drawing drawing, List<Side> sides, int width, int top, int bottom) {
    double most = 1;
    for (AlignedSteps line : lines) {
      for (Side side : sides) {
        most = Math.max(most, weight(line, side));
      }
    }
    Chart.scale(drawing, Rating.format(most), top, bottom, width);
    for (int row = 0; row < lines.size(); row++) {
      AlignedSteps line = lines.get(row);
      int room =
          Math.max(
              1, (x(row + 1, width) - x(row, width) - 1) / (line.isPaired() ? sides.size() : 1));
      int x = x(row, width);
      for (Side side : sides) {
        if (line.step(side).isPresent()) {
          int bar = (int) Math.round(weight(line, side) / most * (bottom - top));
          Chart.bar(drawing, side, x, bottom - bar, room, bar);
          x += room;
        }
      }
    }
  }

  private static double weight(AlignedSteps line, Side side) {
    return line.moves().get(side).map(Trace.Move::weight).orElse(0.0);
  }
}
