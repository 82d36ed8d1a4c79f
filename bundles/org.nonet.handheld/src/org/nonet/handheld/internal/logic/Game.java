package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/** The puzzle in play, its answer key and what the player has written. 0 is an empty cell. */
public final class Game {
  public static final byte[] CLUES = new byte[Grid.MAX_CELLS];
  public static final byte[] SOLUTION = new byte[Grid.MAX_CELLS];

  /** The clues and the player's entries. */
  public static final byte[] DIGITS = new byte[Grid.MAX_CELLS];

  private Game() {}

  /** Starts on a 9×9 or 6×6 written as its clues and then its solution, in '0' to '9'. */
  public static void load(String puzzle) {
    Layout.select(puzzle.length() == 2 * Grid.MAX_CELLS ? 9 : 6);
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      CLUES[cell] = (byte) (puzzle.charAt(cell) - '0');
      SOLUTION[cell] = (byte) (puzzle.charAt(Layout.cellCount + cell) - '0');
    }
    restart();
  }

  /** Returns the key's digit for a cell, as a mask. */
  static @Wide int key(int cell) {
    return Masks.of(SOLUTION[cell]);
  }

  /** Takes away every clue. */
  public static void clear() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      CLUES[cell] = 0;
    }
  }

  /** Wipes all that the player has written. */
  public static void restart() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      DIGITS[cell] = CLUES[cell];
    }
  }

  /** Adds 1 to a cell, unless it holds a clue. After the highest digit it is empty. */
  public static void increment(int cell) {
    if (CLUES[cell] == 0) {
      DIGITS[cell] = (byte) (DIGITS[cell] == Layout.size ? 0 : DIGITS[cell] + 1);
    }
  }

  /** Returns a cell whose digit forbids the same one in this cell, or {@link Grid#NONE}. */
  public static int firstClash(int cell, int digit) {
    for (int other = 0; other < Layout.cellCount; other++) {
      if (DIGITS[other] == digit && Grid.sees(cell, other)) {
        return other;
      }
    }
    return Grid.NONE;
  }

  /** Counts the cells that differ from the key, empty ones included. */
  public static int errors() {
    int errors = 0;
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      if (DIGITS[cell] != SOLUTION[cell]) {
        errors++;
      }
    }
    return errors;
  }

  /** Returns the first cell that holds a wrong digit, or {@link Grid#NONE}. */
  public static int firstWrongEntry() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      if (DIGITS[cell] != 0 && DIGITS[cell] != SOLUTION[cell]) {
        return cell;
      }
    }
    return Grid.NONE;
  }

  /** Empties every cell that holds a wrong digit. */
  public static void resetWrongEntries() {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      if (DIGITS[cell] != SOLUTION[cell]) {
        DIGITS[cell] = 0;
      }
    }
  }
}
