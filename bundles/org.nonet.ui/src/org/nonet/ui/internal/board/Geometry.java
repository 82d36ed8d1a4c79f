package org.nonet.ui.internal.board;

import java.util.function.IntUnaryOperator;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;

/** Where a board's cells lie in a given area. Cells are whole points wide, so lines stay sharp. */
public final class Geometry {
  private static final int MARGIN = 4;
  private static final int LABEL_MARGIN = 16;

  /** In a smaller square a digit cannot be read, and a dot stands for it. */
  static final int SMALLEST_LEGIBLE_MARK = 6;

  /** In a smaller square a digit is hard to read. */
  private static final int COMFORTABLE_MARK = 9;

  /** How far frames and signs may stand out of their cell. */
  private static final int OVERHANG = 4;

  private final Layout layout;
  private final IntUnaryOperator smallDigits;
  private final int cellSize;
  private final int left;
  private final int top;
  private final int marksAcross;
  private final int marksDown;

  Geometry(Layout layout, Rectangle area, IntUnaryOperator smallDigits) {
    this.smallDigits = smallDigits;
    this.layout = layout;
    int room = Math.min(area.width, area.height) - LABEL_MARGIN - MARGIN;
    cellSize = Math.max(1, room / layout.size());
    int side = cellSize * layout.size() + LABEL_MARGIN + MARGIN;
    left = area.x + (area.width - side) / 2 + LABEL_MARGIN;
    top = area.y + (area.height - side) / 2 + LABEL_MARGIN;
    marksAcross = (int) Math.ceil(Math.sqrt(layout.size()));
    marksDown = (layout.size() + marksAcross - 1) / marksAcross;
  }

  Layout layout() {
    return layout;
  }

  int cellSize() {
    return cellSize;
  }

  Rectangle board() {
    return new Rectangle(left, top, cellSize * layout.size(), cellSize * layout.size());
  }

  public Rectangle cell(int cell) {
    return new Rectangle(
        left + layout.column(cell) * cellSize,
        top + layout.row(cell) * cellSize,
        cellSize,
        cellSize);
  }

  /** Returns all that painting a cell may touch. */
  Rectangle reach(int cell) {
    Rectangle at = cell(cell);
    int side = cellSize + 2 * OVERHANG;
    return new Rectangle(at.x - OVERHANG, at.y - OVERHANG, side, side);
  }

  Rectangle rowLabel(int row) {
    return new Rectangle(left - LABEL_MARGIN, top + row * cellSize, LABEL_MARGIN - 2, cellSize);
  }

  Rectangle columnLabel(int column) {
    return new Rectangle(left + column * cellSize, top - LABEL_MARGIN, cellSize, LABEL_MARGIN - 2);
  }

  int markSize() {
    return Math.max(1, (cellSize - 2) / marksAcross);
  }

  boolean hasTinyMarks() {
    return markSize() < COMFORTABLE_MARK;
  }

  /** Returns the square in which a cell shows a small digit. */
  public Rectangle mark(int cell, int digit) {
    int packed = packedDigits(cell);
    if (!Digits.contains(packed, digit)) {
      return slot(cell, digit - 1, marksAcross, marksDown);
    }
    int across = packedAcross(packed);
    return slot(cell, Digits.count(packed & Digits.mask(digit) - 1), across, across);
  }

  /**
   * Returns the digits that stand side by side and larger, rather than each in its own place. That
   * happens on large grids, in a cell with few enough.
   */
  private int packedDigits(int cell) {
    int digits = marksAcross > 3 && hasTinyMarks() ? smallDigits.applyAsInt(cell) : 0;
    int across = packedAcross(digits);
    return across < marksAcross && (cellSize - 2) / across >= SMALLEST_LEGIBLE_MARK ? digits : 0;
  }

  private static int packedAcross(int digits) {
    return Math.max(2, (int) Math.ceil(Math.sqrt(Digits.count(digits))));
  }

  private Rectangle slot(int cell, int index, int across, int down) {
    Rectangle bounds = cell(cell);
    int size = Math.max(1, (cellSize - 2) / across);
    return new Rectangle(
        bounds.x + (cellSize + 1 - size * across) / 2 + index % across * size,
        bounds.y + (cellSize + 1 - size * down) / 2 + index / across * size,
        size,
        size);
  }

  /** Returns the cell at a point, or -1. */
  public int cellAt(int x, int y) {
    return board().contains(x, y) ? layout.cell((y - top) / cellSize, (x - left) / cellSize) : -1;
  }

  /** Returns the digit whose small square lies at a point, or 0. */
  public int markAt(int x, int y) {
    int cell = cellAt(x, y);
    if (cell < 0) {
      return 0;
    }
    int packed = packedDigits(cell);
    for (int digit : Digits.toArray(packed == 0 ? Digits.all(layout.size()) : packed)) {
      if (mark(cell, digit).contains(x, y)) {
        return digit;
      }
    }
    return 0;
  }

  static Point centre(Rectangle bounds) {
    return new Point(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
  }
}
