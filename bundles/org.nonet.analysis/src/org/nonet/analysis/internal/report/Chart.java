package org.nonet.analysis.internal.report;

import java.util.List;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.core.draw.Drawing;
import org.nonet.core.draw.Ink;
import org.nonet.core.draw.Style;
import org.nonet.core.draw.TextStyle;
import org.nonet.core.draw.TextStyle.Anchor;

/**
 * A drawing in pixels that fits any size, for the workbench and the web page alike. The sides
 * differ in their strokes as well as their colours.
 */
public interface Chart {
  /** The room for the numbers on the left. */
  int MARGIN = 52;

  /** The height of a line of text. */
  int TEXT = 18;

  TextStyle LABEL = TextStyle.of(Ink.MARK, 13);

  List<Side> BOTH = List.of(Side.values());

  void draw(Drawing drawing, int width, int height);

  /** Returns the style of a curve: solid for the left side, dashed for the right. */
  static Style curve(Side side) {
    return side == Side.LEFT ? Style.line(Ink.BASE, 2) : Style.line(Ink.COVER, 2).dashed(3);
  }

  /** Draws a bar: filled for the left side, hollow for the right. */
  static void bar(Drawing drawing, Side side, int x, int y, int width, int height) {
    Ink ink = curve(side).ink();
    drawing.rectangle(
        Style.fill(ink).withOpacity(side == Side.LEFT ? 1 : 0.2), x, y, width, height);
    drawing.rectangle(Style.line(ink, 1), x, y, width - 1, Math.max(0, height - 1));
  }

  /** Returns the sides that each axis serves. */
  static List<List<Side>> axes(boolean oneScale) {
    return oneScale ? List.of(BOTH) : BOTH.stream().map(List::of).toList();
  }

  /** Draws a heading, with the key to the sides' bars at its right. */
  static void heading(
      Drawing drawing, String text, int y, int width, List<Side> sides, boolean curves) {
    drawing.text(LABEL.anchored(Anchor.START), text, MARGIN, y);
    for (Side side : sides) {
      int x = width - 2 - 60 * (sides.size() - sides.indexOf(side));
      if (curves) {
        drawing.line(curve(side), x, y, x + 20, y);
      } else {
        bar(drawing, side, x + 10, y - 5, 10, 10);
      }
      drawing.text(LABEL.anchored(Anchor.START), side.word(), x + 25, y);
    }
  }

  /** Draws the lines for 0 and for the greatest value. */
  static void scale(Drawing drawing, String greatest, int top, int bottom, int width) {
    drawing.line(Style.line(Ink.CELL_LINE, 1), MARGIN, top, width, top);
    drawing.line(Style.line(Ink.CELL_LINE, 1), MARGIN, bottom, width, bottom);
    drawing.text(LABEL.anchored(Anchor.END), greatest, MARGIN - 4, top);
    drawing.text(LABEL.anchored(Anchor.END), "0", MARGIN - 4, bottom - 4);
  }
}
