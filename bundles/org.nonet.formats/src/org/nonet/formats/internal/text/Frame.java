package org.nonet.formats.internal.text;

import java.util.List;
import java.util.stream.IntStream;
import org.nonet.core.model.House;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Puzzle;
import org.nonet.formats.internal.Texts;

/** Lays the texts of the cells out in aligned columns, with lines around the boxes. */
public final class Frame {
  private Frame() {}

  /** Cuts a line into pieces of one width. */
  public static List<String> rows(String line, int width) {
    return IntStream.range(0, line.length() / width)
        .mapToObj(row -> line.substring(row * width, (row + 1) * width))
        .toList();
  }

  static String around(Puzzle puzzle, List<String> cells) {
    Layout layout = puzzle.layout();
    int size = layout.size();
    int boxWidth = boxWidth(layout);
    int boxHeight = boxWidth == size ? size : size / boxWidth;
    int[] widths = new int[size];
    for (int cell = 0; cell < cells.size(); cell++) {
      widths[cell % size] = Math.max(widths[cell % size], cells.get(cell).length());
    }
    String rule = rule(widths, boxWidth);
    StringBuilder text = new StringBuilder(heading(puzzle.title()));
    for (int row = 0; row < size; row++) {
      text.append(row % boxHeight == 0 ? rule + "\n" : "");
      for (int column = 0; column < size; column++) {
        String cell = cells.get(layout.cell(row, column));
        text.append(column % boxWidth == 0 ? "| " : "").append(cell);
        text.append(" ".repeat(widths[column] - cell.length() + 1));
      }
      text.append("|\n");
    }
    return text + rule;
  }

  /** Behind a hash sign and on one line, no title can pass for a row. */
  private static String heading(String title) {
    return title.isBlank() ? "" : "# " + Texts.oneLine(title) + "\n";
  }

  private static String rule(int[] widths, int boxWidth) {
    StringBuilder rule = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      rule.append(column % boxWidth == 0 ? "+-" : "").append("-".repeat(widths[column] + 1));
    }
    return rule + "+";
  }

  /** Returns the whole width where the boxes are not the usual rectangles. */
  private static int boxWidth(Layout layout) {
    List<House> boxes = layout.houses(House.Kind.BOX);
    Layout plain = Layouts.plain(layout.size()).orElse(Layouts.classic());
    return boxes.equals(plain.houses(House.Kind.BOX))
        ? boxes.get(1).cells().first()
        : layout.size();
  }
}
