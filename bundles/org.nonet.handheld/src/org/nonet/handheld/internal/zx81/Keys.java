package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Dice;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/** Reads the keyboard from where the ROM notes it each frame. */
final class Keys {
  static final int NEWLINE = '\n';

  private static final int LAST_K = 0x4025;
  private static final int FRAMES = 0x4034;
  private static final int SHIFT = 0x100;

  /** The matrix by rows. SPACE and the full stop leave a cell empty, as 0 does. */
  private static final byte[] MATRIX = {
    ' ', 'Z', 'X', 'C', 'V', 'A', 'S', 'D', 'F', 'G', 'Q', 'W', 'E', 'R', 'T', '1', '2', '3', '4',
    '5', '0', '9', '8', '7', '6', 'P', 'O', 'I', 'U', 'Y', NEWLINE, 'L', 'K', 'J', 'H', '0', '0',
    'M', 'N', 'B'
  };

  /** What the arrows on 5 to 8 stand for. */
  private static final byte[] ARROWS = {'A', 'S', 'W', 'D'};

  private static @Wide int held;

  private Keys() {}

  /** Waits until one key goes down, and returns its character. */
  static int next() {
    while (true) {
      @Wide int scan = Zx81.peek16(LAST_K);
      @Wide int before = held;
      held = (scan | SHIFT) ^ 0xFFFF;
      int rows = held & 0xFF;
      int columns = held >> 9;
      if (held != before && Masks.count(rows) + Masks.count(columns) == 2) {
        Dice.stir(Zx81.peek16(FRAMES));
        int key = MATRIX[Masks.first(rows) * 5 + Masks.first(columns) - 6];
        return (scan & SHIFT) == 0 && key >= '5' && key <= '8' ? ARROWS[key - '5'] : key;
      }
    }
  }
}
