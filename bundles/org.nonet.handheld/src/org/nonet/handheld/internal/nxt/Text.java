package org.nonet.handheld.internal.nxt;

/** Writes lines in the {@link Font}. Strings cannot be joined here, so '%' stands for a number. */
final class Text {
  static final int LINE_HEIGHT = Font.HEIGHT + 2;

  private static final int MIDDLE = Lcd.WIDTH / 2;

  /** The line that is being written, with its number spelt out. */
  private static final char[] LINE = new char[Lcd.WIDTH / 2];

  private static int length;
  private static int width;

  private Text() {}

  /** Writes a line in the middle of the screen. */
  static void centred(int top, String text) {
    lines(MIDDLE, top, text, 0);
  }

  static void centred(int top, String text, int number) {
    lines(MIDDLE, top, text, number);
  }

  /** Writes a line in the middle of the screen, at twice the size. */
  static void headline(int top, String text, int number) {
    compose(text, 0, number);
    int x = MIDDLE - width;
    for (int i = 0; i < length; i++) {
      for (int column = 0; column < Font.width(LINE[i]); column++) {
        int strip = doubled(Font.strip(LINE[i], column));
        Lcd.flipStrip(x++, top, strip);
        Lcd.flipStrip(x++, top, strip);
      }
      x += 2;
    }
  }

  /** Writes one of several choices; the chosen one is light on a dark bar. */
  static void choice(int middle, int top, int barWidth, String text, boolean chosen) {
    lines(middle, top, text, 0);
    if (chosen) {
      Lcd.flip(middle - barWidth / 2, top - 2, barWidth, Font.HEIGHT + 4);
    }
  }

  /** Writes lines that are parted by '\n', each centred on the same column. */
  static void lines(int middle, int top, String text, int number) {
    for (int from = 0; from < text.length(); top += LINE_HEIGHT) {
      from = compose(text, from, number);
      writeLine(middle, top);
    }
  }

  /** Writes a name in a narrow column, as far as the screen goes. A long word gets a hyphen. */
  static void wrapped(int middle, int top, int room, String name) {
    for (int from = 0;
        from < name.length() && top + Font.HEIGHT <= Lcd.HEIGHT;
        top += LINE_HEIGHT) {
      int end = from + fitting(name, from, room);
      boolean splitsWord = false;
      if (end < name.length()) {
        while (end > from && name.charAt(end) != ' ' && name.charAt(end - 1) != '-') {
          end--;
        }
        splitsWord = end == from;
      }
      if (splitsWord) {
        end += fitting(name, from, room - Font.width('-') - 1);
      }
      length = 0;
      width = -1;
      for (; from < end; from++) {
        append(name.charAt(from));
      }
      if (splitsWord) {
        append('-');
      } else if (from < name.length() && name.charAt(from) == ' ') {
        from++;
      }
      writeLine(middle, top);
    }
  }

  /** Returns how many characters from a place on fit into a width. */
  private static int fitting(String text, int from, int room) {
    int end = from;
    for (; end < text.length() && Font.width(text.charAt(end)) <= room; end++) {
      room -= Font.width(text.charAt(end)) + 1;
    }
    return end - from;
  }

  private static void writeLine(int middle, int top) {
    int x = middle - width / 2;
    for (int i = 0; i < length; i++) {
      for (int column = 0; column < Font.width(LINE[i]); column++) {
        Lcd.flipStrip(x++, top, Font.strip(LINE[i], column));
      }
      x++;
    }
  }

  /** Takes one line of a text, and returns where the next begins. */
  private static int compose(String text, int from, int number) {
    length = 0;
    width = -1;
    for (; from < text.length() && text.charAt(from) != '\n'; from++) {
      if (text.charAt(from) == '%') {
        appendNumber(number);
      } else {
        append(text.charAt(from));
      }
    }
    return from + 1;
  }

  private static void appendNumber(int number) {
    int power = 1;
    while (power * 10 <= number) {
      power *= 10;
    }
    for (; power > 0; power /= 10) {
      append('0' + number / power % 10);
    }
  }

  private static void append(int character) {
    LINE[length++] = (char) character;
    width += Font.width(character) + 1;
  }

  private static int doubled(int strip) {
    int doubled = 0;
    for (int y = 0; y < Font.HEIGHT; y++) {
      doubled |= (strip >> y & 1) * 3 << 2 * y;
    }
    return doubled;
  }
}
