package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.Zx81Program;
import org.nonet.handheld.portable.Wide;

/** What the exporter supplies. These values serve only where the game runs untranslated. */
public final class Build {
  static boolean instructions = true;

  /** Which of the optional rules the instructions explain, in a game without a profile. */
  static boolean hiddenSubsets = true;

  static boolean xyWing = true;

  /** The sizes of the layouts on offer, and a 0. */
  static byte[] sizes = {9, 6, 8, 0};

  static @Wide int puzzleCount = 1;

  /**
   * For each puzzle its size, its clues and a 0. A clue's upper four bits count the empty cells
   * before it, and the lower four are its digit, or 0 after a run that was too long.
   */
  static byte[] puzzles = {6, 0x21, 0x34, 0};

  /** The two symbols for which each symbol from {@link Zx81Program#FIRST_PAIR} stands. */
  static byte[] firsts = new byte[Zx81Program.MAX_PAIRS];

  static byte[] seconds = new byte[Zx81Program.MAX_PAIRS];

  private Build() {}
}
