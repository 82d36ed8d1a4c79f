package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Board;
import org.nonet.handheld.internal.logic.Features;
import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Wide;

/**
 * Draws the grid, a cell in every second row and column. A cell has no room for its options, so a
 * panel lists those of the cursor's column, each beside its row.
 */
final class GridView {
  private static final int FRAME = Text.ROW;
  private static final int FIRST_CELL = FRAME + Text.ROW + 1;
  private static final int PANEL = FRAME + 20;

  private static final int GREY = 0x08;
  private static final int COLON = 0x0E;
  private static final int GREATER = 0x12;
  private static final int LESS = 0x13;
  private static final int PLUS = 0x15;
  private static final int STAR = 0x17;
  private static final int DOT = 0x1B;

  static int cursor;

  /** The characters that change places with the cursor's brackets. */
  private static int left = GREATER;

  private static int right = LESS;

  private GridView() {}

  static int row(int cell) {
    return Grid.house(cell, Grid.ROW);
  }

  static int column(int cell) {
    return Grid.house(cell, Grid.COLUMN) - Layout.size;
  }

  /** Starts from a grey square, and clears it between the cells of each block. */
  static void drawFrame() {
    Text.paint(FRAME, 2 * Layout.size + 1, 2 * Layout.size + 1, GREY);
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      @Wide int place = place(cell);
      int width = 1;
      int height = 1;
      if (column(cell) != 0 && sharesBox(cell, 1)) {
        width++;
      }
      if (row(cell) == 0) {
        Text.paint(place - Text.ROW, 1, 1, Text.LETTER_A + cell);
      } else if (sharesBox(cell, Layout.size)) {
        height++;
        place -= Text.ROW;
      }
      place = place + 1 - width;
      Text.paint(place, width, height, 0);
      if (Features.overlap && Layout.size == 8 && width == 2 && (cell & 1) == 0) {
        Text.paint(place, 1, height, COLON);
      }
    }
  }

  static void drawCells() {
    @Wide int at = Zx81.displayFile() + 1 + FIRST_CELL;
    int cell = 0;
    while (cell != Layout.cellCount) {
      @Wide int nextRow = at + 2 * Text.ROW;
      for (int count = Layout.size; count != 0; count--) {
        Zx81.poke(at, symbol(cell++));
        at += 2;
      }
      at = nextRow;
    }
  }

  static void drawOptions(boolean pencilling) {
    Text.moveTo(PANEL);
    Text.print(pencilling ? "[PENCIL IS ON]\n" : "OPTIONS     \n");
    for (int cell = column(cursor); cell < Layout.cellCount; cell += Layout.size) {
      Text.ink = cell == cursor ? Text.INVERSE : 0;
      Names.cell(cell);
      Text.ink = 0;
      Text.put(0);
      @Wide int marks = Board.MARKS[cell];
      int none = Game.DIGITS[cell] == 0 ? DOT : 0;
      for (int digit = 1; digit <= Layout.size; digit++) {
        Text.put((marks & 1) == 0 ? none : Text.ZERO + digit);
        marks >>= 1;
      }
      Text.print("\n\n");
    }
  }

  /** Shows the cursor, or hides it again. */
  static void flipCursor() {
    @Wide int at = Zx81.displayFile() + place(cursor);
    left = exchange(at, left);
    right = exchange(at + 2, right);
  }

  private static int exchange(@Wide int at, int code) {
    int before = Zx81.peek(at);
    Zx81.poke(at, code);
    return before;
  }

  private static int symbol(int cell) {
    int digit = Game.DIGITS[cell];
    if (digit != 0) {
      return digit + (Game.CLUES[cell] == 0 ? Text.ZERO : Text.ZERO + Text.INVERSE);
    }
    if (Features.overlap && Layout.size == 8 && Grid.house(cell, Grid.DIAGONAL) != Grid.NONE) {
      return STAR;
    }
    return Board.MARKS[cell] == 0 ? DOT : PLUS;
  }

  private static @Wide int place(int cell) {
    return FIRST_CELL + 2 * (row(cell) * Text.ROW + column(cell));
  }

  /** Tells whether a cell lies in one box with the cell so far before it. */
  private static boolean sharesBox(int cell, int back) {
    return Grid.house(cell, Grid.BOX) == Grid.house(cell - back, Grid.BOX);
  }
}
