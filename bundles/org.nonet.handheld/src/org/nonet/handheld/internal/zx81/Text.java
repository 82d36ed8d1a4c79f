package org.nonet.handheld.internal.zx81;

import static org.nonet.handheld.Zx81Program.FIRST_PAIR;
import static org.nonet.handheld.Zx81Program.INVERT;
import static org.nonet.handheld.Zx81Program.MAX_DEPTH;
import static org.nonet.handheld.Zx81Program.NEW_LINE;
import static org.nonet.handheld.Zx81Program.NEXT_ITEM;

import org.nonet.handheld.Zx81Program;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.portable.Wide;

/**
 * Writes on the screen. The exporter packs every string of this package into symbols: the ZX81's
 * character codes, three controls, and pairs of other symbols. In the source, a line feed starts a
 * line, square brackets enclose inverse text, and a bar parts the items of a list.
 */
public final class Text {

  /** From one row of the display file to the next. */
  static final int ROW = 33;

  static final int INVERSE = 0x80;
  static final int ZERO = 0x1C;
  static final int LETTER_A = 0x26;

  private static final int END_OF_ROW = 0x76;
  private static final byte[] WAITING = new byte[MAX_DEPTH];

  /** 0 or {@link Zx81Program#INVERSE}. */
  static int ink;

  private static @Wide int margin;
  private static @Wide int pen;

  private Text() {}

  /** Moves to {@code row * ROW + column}, where further lines will begin too. */
  static void moveTo(@Wide int place) {
    margin = Zx81.displayFile() + 1 + place;
    pen = margin;
  }

  /** Fills a rectangle from a place, and moves there. */
  static void paint(@Wide int place, int width, int height, int code) {
    moveTo(place);
    for (; height != 0; height--) {
      Zx81.fill(pen, width, code);
      pen += ROW;
    }
    pen = margin;
  }

  /** Clears the screen but for the title bar, in which it leaves the pen. */
  static void beginScreen() {
    paint(0, 32, 24, 0);
    paint(0, 32, 1, INVERSE);
    print("[SUDOKU  ]");
  }

  /** Cuts a user's long name short, since the display must keep the byte that ends each row. */
  static void put(int code) {
    if (!RuleTable.isProfile || Zx81.peek(pen) != END_OF_ROW) {
      Zx81.poke(pen++, code | ink);
    }
  }

  /** Returns how many characters the present line has so far. */
  static int length() {
    return pen - margin;
  }

  static void digit(int digit) {
    put(ZERO + digit);
  }

  /** Writes a number below 1,000. */
  static void number(@Wide int number) {
    if (number >= 100) {
      digit(number / 100);
    }
    if (number >= 10) {
      digit(number / 10 % 10);
    }
    digit(number % 10);
  }

  static void print(String text) {
    item(text, 0);
  }

  /** Writes one item of a list, counting from 0. */
  static void item(String list, int wanted) {
    int item = 0;
    int depth = 0;
    int next = 0;
    while (depth != 0 || next != list.length()) {
      int symbol = depth == 0 ? list.charAt(next++) : WAITING[--depth] & 0xFF;
      while (symbol >= FIRST_PAIR) {
        WAITING[depth++] = Build.seconds[symbol - FIRST_PAIR];
        symbol = Build.firsts[symbol - FIRST_PAIR] & 0xFF;
      }
      if (symbol == NEXT_ITEM) {
        item++;
      } else if (item == wanted) {
        obey(symbol);
      }
    }
  }

  private static void obey(int symbol) {
    if (symbol == NEW_LINE) {
      margin += ROW;
      pen = margin;
    } else if (symbol == INVERT) {
      ink ^= INVERSE;
    } else {
      put(symbol);
    }
  }
}
