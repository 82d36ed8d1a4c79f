package org.nonet.handheld.internal.nxt;

import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Layout;

/**
 * Draws the grid: solid lines round the boxes and dots between the cells, with bold clues and thin
 * entries. Both sizes have three bands of boxes, and fill the same frame.
 */
final class GridView {
  /** From the left line to the right one. */
  static final int WIDTH = 72;

  private static final int TOP = 1;
  private static final int BANDS = 3;
  private static final int BAND_HEIGHT = 20;
  private static final int BOTTOM = TOP + BANDS * BAND_HEIGHT;
  private static final int BOX_COLUMNS = 3;

  private GridView() {}

  static void draw(int cursorRow, int cursorColumn) {
    drawBoxes();
    drawDots();
    int cell = 0;
    for (int row = 0; row < Layout.size; row++) {
      int y = digitTop(row);
      for (int column = 0; column < Layout.size; column++) {
        drawDigit(cell++, middle(column), y);
      }
    }
    drawCursor(cursorRow, cursorColumn);
  }

  /** It takes in the lines at both sides, or it would hardly show round a bold digit. */
  private static void drawCursor(int row, int column) {
    int margin = isRoomy() ? 2 : 1;
    int left = column * cellWidth();
    int top = digitTop(row) - margin;
    int height = Font.HEIGHT + 2 * margin;
    Lcd.fill(left, top, 1, height);
    Lcd.flip(left + 1, top, cellWidth() - 1, height);
    Lcd.fill(left + cellWidth(), top, 1, height);

    // Pointers outside the frame lead the eye to it in a full grid.
    Lcd.flip(left + 1, BOTTOM + 1, cellWidth() - 1, 2);
    Lcd.flip(WIDTH + 1, digitTop(row), 1, Font.HEIGHT);
  }

  private static void drawBoxes() {
    for (int band = 0; band <= BANDS; band++) {
      Lcd.flip(0, TOP + band * BAND_HEIGHT, WIDTH + 1, 1);
    }
    for (int x = 0; x <= WIDTH; x += BOX_COLUMNS * cellWidth()) {
      for (int band = 0; band < BANDS; band++) {
        Lcd.flip(x, TOP + band * BAND_HEIGHT + 1, 1, BAND_HEIGHT - 1);
      }
    }
  }

  /** In a 9×9, only the corners of the cells have room for a dot that touches no digit. */
  private static void drawDots() {
    int boxWidth = BOX_COLUMNS * cellWidth();
    for (int top = TOP; top < BOTTOM; top += BAND_HEIGHT) {
      for (int x = 0; x < WIDTH; x += isRoomy() ? 2 : cellWidth()) {
        if (x % cellWidth() != 0) {
          Lcd.flipStrip(x, top + BAND_HEIGHT / 2, 1);
        } else if (x % boxWidth != 0) {
          Lcd.flipStrip(x, top, isRoomy() ? 0b101_0101_0101_0101_0100 : 0b10_0000_1000_0000);
        }
      }
    }
  }

  /** A clue has the same shape as an entry, with its outer strips drawn twice. */
  private static void drawDigit(int cell, int middle, int top) {
    if (Game.DIGITS[cell] == 0) {
      return;
    }
    int character = '0' + Game.DIGITS[cell];
    int left = Font.strip(character, 0);
    int right = Font.strip(character, 2);
    Lcd.flipStrip(middle - 1, top, left);
    Lcd.flipStrip(middle, top, Font.strip(character, 1));
    Lcd.flipStrip(middle + 1, top, right);
    if (Game.CLUES[cell] != 0) {
      Lcd.flipStrip(middle - 2, top, left);
      Lcd.flipStrip(middle + 2, top, right);
    }
  }

  private static int digitTop(int row) {
    int rowsInBand = Layout.size / BANDS;
    int inBand = row % rowsInBand;
    return TOP + row / rowsInBand * BAND_HEIGHT + (isRoomy() ? 3 + 10 * inBand : 2 + 6 * inBand);
  }

  private static int middle(int column) {
    return column * cellWidth() + cellWidth() / 2;
  }

  private static int cellWidth() {
    return WIDTH / Layout.size;
  }

  private static boolean isRoomy() {
    return Layout.size == 6;
  }
}
