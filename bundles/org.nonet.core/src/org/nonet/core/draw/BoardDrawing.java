package org.nonet.core.draw;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.nonet.core.draw.TextStyle.Anchor;
import org.nonet.core.internal.model.Ranges;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.House;
import org.nonet.core.model.House.Kind;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;

/**
 * A position with its overlays. <b>The unit is one cell</b>, and the origin is the top left corner
 * of the grid, so the centre of r1c2 is at (1.5, 0.5). From the bottom up come the paper, the
 * tints, the grid's lines, the overlays' shapes, the badges, and all digits and texts.
 */
public final class BoardDrawing extends Drawing {
  private static final double DIGIT_SIZE = 0.6;

  private final Position position;
  private final Layout layout;
  private final int cellSize;
  private final SmallDigits small;
  private final Drawing tints = new Drawing();
  private final Map<Integer, Ink> digitInks = new HashMap<>();
  private final Map<Integer, List<String>> words = new HashMap<>();
  private List<CellSet> boxes;

  /**
   * Draws a position with its candidates, and then the overlays in their order.
   *
   * @param cellSize how many pixels wide a cell will be, which decides how fine the details are; 60
   *     suits a picture that may be scaled
   */
  public BoardDrawing(Position position, int cellSize, Overlay... overlays) {
    this.position = position;
    this.cellSize = cellSize;
    layout = position.layout();
    boxes = layout.houses(Kind.BOX).stream().map(House::cells).toList();
    IntUnaryOperator marks = position::candidates;
    for (Overlay overlay : overlays) {
      marks = overlay.marks(position, marks);
    }
    small = new SmallDigits(position, marks, cellSize);
    tints.rectangle(Style.fill(Ink.PAPER), 0, 0, layout.size(), layout.size());
    drawFurtherHouses();
    for (Overlay overlay : overlays) {
      overlay.draw(this);
    }
    shapes.addAll(0, grid().shapes);
    shapes.addAll(0, tints.shapes);
    drawDigits();
    small.draw(this);
  }

  /** Returns the position on the board. */
  public Position position() {
    return position;
  }

  /** Returns the length of so many pixels. One pixel is the thinnest line that stays sharp. */
  public double pixels(double count) {
    return count / cellSize;
  }

  /** Returns a cell's square. */
  public Rectangle2D cell(int cell) {
    return new Rectangle2D.Double(layout.column(cell), layout.row(cell), 1, 1);
  }

  /** Returns the middle of a cell, in cell widths from the grid's top left corner. */
  public Point2D centre(int cell) {
    return new Point2D.Double(layout.column(cell) + 0.5, layout.row(cell) + 0.5);
  }

  /** Returns the square in which a small digit stands. */
  public Rectangle2D square(Candidate candidate) {
    return small.square(candidate.cell(), candidate.digit());
  }

  /** Returns the middle of the place where a candidate is written. */
  public Point2D centre(Candidate candidate) {
    Rectangle2D square = square(candidate);
    return new Point2D.Double(square.getCenterX(), square.getCenterY());
  }

  /** Returns the usual distance from one small digit to the next. */
  public double markSize() {
    return pixels(small.pitch());
  }

  /** Returns the digit whose place in a cell is at a point, whether or not it is shown; or 0. */
  public int digitAt(int cell, Point2D point) {
    return small.digitAt(cell, point);
  }

  /** Returns the mask of a cell's small digits, without the faded ones. */
  public int marks(int cell) {
    return small.clear(cell);
  }

  /** Colours the paper of some cells. Digits stay legible up to an opacity of about a quarter. */
  public void tint(CellSet cells, Ink ink, double opacity) {
    cells.forEach(cell -> tints.keep(Style.fill(ink).withOpacity(opacity), cell(cell)));
  }

  /** Draws around cells, as for a cage, some way inside their outer edges. */
  public void outline(Style style, CellSet cells, double inset) {
    if (!cells.isEmpty()) {
      keep(style, new Outlines(layout, cells).border(pixels(Math.round(inset * cellSize))));
    }
  }

  /** Puts a sign on a candidate, in place of any other, and writes its digit in bold. */
  public void badge(Candidate candidate, Badge badge) {
    Ranges.cell(layout, candidate.cell());
    Ranges.digit(layout, candidate.digit());
    small.badges.put(candidate, badge);
  }

  /** Writes the large digits of some cells in another ink. */
  public void colourDigits(CellSet cells, Ink ink) {
    cells.forEach(cell -> digitInks.put(cell, ink));
  }

  /** Writes those of a cell's small digits that are in a mask faintly, as ruled out or in doubt. */
  public void fade(int cell, int digits) {
    small.faded[cell] |= digits;
  }

  /** Writes those of a cell's small digits that are in a mask in the player's own ink. */
  public void pencil(int cell, int digits) {
    small.pencilled[cell] |= digits;
  }

  /** Puts the thick lines around these sets of cells, in place of the layout's boxes. */
  public void showBoxes(List<CellSet> others) {
    boxes = others.stream().map(box -> Ranges.cells(layout, box)).toList();
  }

  /** Numbers the rows and columns in a margin of 16 pixels, or of 24 if there are prefixes. */
  public void label(String rowPrefix, String columnPrefix) {
    TextStyle style = TextStyle.of(Ink.LABEL, Math.min(pixels(11), DIGIT_SIZE)).named("labels");
    for (int line = 1; line <= layout.size(); line++) {
      text(style, columnPrefix + line, line - 0.5, -pixels(10));
      text(style, rowPrefix + line, -pixels(10 + 3 * rowPrefix.length()), line - 0.5);
    }
  }

  /** Says for a screen reader what is drawn in some cells, such as {@code "redundant"}. */
  public void describe(CellSet cells, String meaning) {
    cells.forEach(cell -> words.computeIfAbsent(cell, none -> new ArrayList<>()).add(meaning));
  }

  /** Does the same for candidates. The lead {@code "remove"} gives {@code "remove 1 4"}. */
  public void describe(List<Candidate> candidates, String lead) {
    Map<Integer, String> lists = new HashMap<>();
    for (Candidate at : candidates) {
      lists.put(at.cell(), lists.getOrDefault(at.cell(), lead) + " " + Digits.symbol(at.digit()));
    }
    lists.forEach((cell, list) -> describe(CellSet.of(cell), list));
  }

  /** Returns what the overlays have said of a cell. */
  public List<String> description(int cell) {
    return List.copyOf(words.getOrDefault(cell, List.of()));
  }

  private void drawFurtherHouses() {
    List<House> regions = layout.houses(Kind.REGION);
    for (House region : regions) {
      // Regions that cover the grid would shade all of it alike.
      if (regions.size() < layout.size()) {
        tint(region.cells(), Ink.REGION, 0.13);
      }
      outline(
          Style.line(Ink.REGION, pixels(Math.max(1, cellSize / 25))).dashed(4).named("regions"),
          region.cells(),
          pixels(Math.max(4, cellSize / 10)));
    }
    layout.houses(Kind.DIAGONAL).forEach(diagonal -> tint(diagonal.cells(), Ink.REGION, 0.1));
  }

  private Drawing grid() {
    Drawing grid = new Drawing();
    Style slant = Style.line(Ink.REGION, pixels(2)).withOpacity(0.4).named("diagonals");
    for (House diagonal : layout.houses(Kind.DIAGONAL)) {
      grid.keep(slant, new Outlines(layout, diagonal.cells()).diagonal());
    }
    int size = layout.size();
    Path2D thin = new Path2D.Double();
    for (int line = 1; line < size; line++) {
      thin.append(new Line2D.Double(line, 0, line, size), false);
      thin.append(new Line2D.Double(0, line, size, line), false);
    }
    grid.keep(Style.line(Ink.CELL_LINE, pixels(1)).named("cells"), thin);
    Style thick = Style.line(Ink.BOX_LINE, pixels(Math.max(2, cellSize / 20))).named("boxes");
    boxes.forEach(box -> grid.keep(thick, new Outlines(layout, box).border(0)));
    Style frame = Style.line(Ink.BOX_LINE, pixels(Math.max(2, cellSize / 15))).named("frame");
    grid.rectangle(frame, 0, 0, size, size);
    return grid;
  }

  /** Givens differ in weight as well as colour, so that they can be told apart in grey. */
  private void drawDigits() {
    for (int cell : layout.cells().minus(position.openCells()).toArray()) {
      boolean given = position.puzzle().isGiven(cell);
      Ink ink = digitInks.getOrDefault(cell, given ? Ink.GIVEN : Ink.PLACED);
      var style = new TextStyle(ink, DIGIT_SIZE, given, Anchor.MIDDLE, given ? "givens" : "placed");
      String symbol = SmallDigits.SYMBOLS.get(position.digit(cell) - 1);
      text(style, symbol, layout.column(cell) + 0.5, layout.row(cell) + 0.5);
    }
  }
}
