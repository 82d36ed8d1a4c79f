package org.nonet.handheld.internal.nxt;

import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.portable.Grid;

/** The grid, its cursor and the panel beside it. */
final class PlayScreen {
  private static final int PANEL_LEFT = GridView.WIDTH + 3;
  private static final int PANEL_WIDTH = Lcd.WIDTH - PANEL_LEFT;
  private static final int PANEL_MIDDLE = PANEL_LEFT + PANEL_WIDTH / 2;
  private static final int PANEL_TEXT_TOP = 22;

  private static int row;
  private static int column;

  /** A hint stays up while its digit is being entered, until the cursor moves. */
  private static boolean showingHint;

  private PlayScreen() {}

  /** Plays until a win or the menu ends the game. Tells whether a new game is wanted. */
  static boolean play() {
    moveTo(0, 0);
    while (true) {
      draw();
      switch (Keys.nextOrLongPress()) {
        case Brick.LEFT -> moveTo(row, (column + Layout.size - 1) % Layout.size);
        case Brick.RIGHT -> moveTo((row + 1) % Layout.size, column);
        case Brick.ORANGE -> increment();
        case Brick.GREY -> {
          if (check()) {
            return false;
          }
        }
        default -> {
          int item = Dialogs.menu();
          if (item == Dialogs.HINT) {
            hint();
          } else if (item != Dialogs.NOTHING) {
            return item == Dialogs.NEW_GAME;
          }
        }
      }
    }
  }

  private static void moveTo(int newRow, int newColumn) {
    row = newRow;
    column = newColumn;
    showingHint = false;
  }

  private static void increment() {
    Game.increment(row * Layout.size + column);
    showingHint &= Hints.namesDigit();
  }

  /** Tells whether the game is won. */
  private static boolean check() {
    showingHint = false;
    int errors = Game.errors();
    if (errors == 0) {
      Dialogs.congratulate();
    } else if (Dialogs.offerReset(errors)) {
      Game.resetWrongEntries();
    }
    return errors == 0;
  }

  private static void hint() {
    int cell = Hints.find();
    if (cell != Grid.NONE) {
      moveTo(cell / Layout.size, cell % Layout.size);
    }
    showingHint = true;
  }

  private static void draw() {
    Brick.clear();
    GridView.draw(row, column);
    StartScreen.drawCaption(PANEL_MIDDLE, 3, PANEL_WIDTH);
    Lcd.flip(PANEL_LEFT, 1, PANEL_WIDTH, 16);
    if (showingHint) {
      Hints.draw(PANEL_MIDDLE, PANEL_TEXT_TOP, PANEL_WIDTH);
    } else {
      Text.lines(PANEL_MIDDLE, PANEL_TEXT_TOP, "CHECK:\nGREY", 0);
      Text.lines(PANEL_MIDDLE, PANEL_TEXT_TOP + 21, "MENU:\nHOLD\nORANGE", 0);
    }
    Brick.asyncRefresh();
  }
}
