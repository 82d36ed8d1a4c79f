package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.portable.Wide;

/** The built-in puzzle that the menu offers. */
final class BuiltIn {
  static @Wide int index;

  private static @Wide int start;

  private BuiltIn() {}

  static int size() {
    return Build.puzzles[start];
  }

  /** Goes on by so many puzzles. After the last comes the first. */
  static void skip(@Wide int count) {
    for (; count != 0; count--) {
      while (Build.puzzles[start] != 0) {
        start++;
      }
      start++;
      if (++index == Build.puzzleCount) {
        index = 0;
        start = 0;
      }
    }
  }

  /** Sets the layout and the game's clues. */
  static void unpack() {
    Layout.select(size());
    Game.clear();
    @Wide int at = start;
    int cell = 0;
    for (int clue; (clue = Build.puzzles[++at] & 0xFF) != 0; cell++) {
      cell += clue >> 4;
      Game.CLUES[cell] = (byte) (clue & 0xF);
    }
  }
}
