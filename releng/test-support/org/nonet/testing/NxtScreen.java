package org.nonet.testing;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the NXT game from the LCD's pixels, given as 64 lines of '#' and '.'. */
public record NxtScreen(List<String> rows) {
  /** Nothing, and then the digits from 1, as five rows of three pixels. */
  private static final List<String> DIGITS =
      List.of(
          "... ... ... ... ...",
          ".#. ##. .#. .#. ###",
          "### ..# ### #.. ###",
          "### ..# .## ..# ###",
          "#.# #.# ### ..# ..#",
          "### #.. ### ..# ###",
          "### #.. ### #.# ###",
          "### ..# ..# .#. .#.",
          "### #.# ### #.# ###",
          "### #.# ### ..# ###");

  private static final int[] TOPS_OF_NINE = {3, 9, 15, 23, 29, 35, 43, 49, 55};
  private static final int[] TOPS_OF_SIX = {4, 14, 24, 34, 44, 54};
  private static final int GRID_WIDTH = 72;

  public static NxtScreen of(String pixels) {
    return new NxtScreen(pixels.lines().toList());
  }

  /** Tells whether the four lines across the grid are whole, with no window over them. */
  public boolean showsGrid() {
    return IntStream.of(1, 21, 41, 61)
        .allMatch(y -> rows.get(y).startsWith("#".repeat(GRID_WIDTH + 1) + "."));
  }

  /** A 9×9 has a box line at a third of the width, and a 6×6 at half. */
  public int size() {
    if (!showsGrid()) {
      throw new AssertionError("no grid on\n" + this);
    }
    return isDark(GRID_WIDTH / 3, 2) && isDark(GRID_WIDTH / 3, 60) ? 9 : 6;
  }

  /** Returns a character for each cell, with '0' for an empty one. */
  public String digits() {
    StringBuilder digits = new StringBuilder();
    cells().forEach(cell -> digits.append(digit(cell)));
    return digits.toString();
  }

  /** Returns the same for the bold digits alone. */
  public String clues() {
    StringBuilder clues = new StringBuilder();
    cells().forEach(cell -> clues.append(isBold(cell) ? digit(cell) : 0));
    return clues.toString();
  }

  public int cursor() {
    int[] dark = cells().filter(this::isInverted).toArray();
    if (dark.length != 1) {
      throw new AssertionError(dark.length + " cursors on\n" + this);
    }
    return dark[0];
  }

  /** Tells whether a text stands anywhere, dark on light, at either size. */
  public boolean shows(String text) {
    return contains(picture(text, 1, '#', '.')) || contains(picture(text, 2, '#', '.'));
  }

  /** Tells whether a text stands light on dark, at either size. */
  public boolean highlights(String text) {
    return contains(picture(text, 1, '.', '#')) || contains(picture(text, 2, '.', '#'));
  }

  @Override
  public String toString() {
    return String.join("\n", rows);
  }

  private IntStream cells() {
    return IntStream.range(0, size() * size());
  }

  private int digit(int cell) {
    List<String> shape = new ArrayList<>();
    for (int y = 0; y < 5; y++) {
      shape.add("" + ink(cell, -1, y) + ink(cell, 0, y) + ink(cell, 1, y));
    }
    int digit = DIGITS.indexOf(String.join(" ", shape));
    if (digit < 0) {
      throw new AssertionError("no digit in cell " + cell + " on\n" + this);
    }
    return digit;
  }

  private boolean isBold(int cell) {
    return IntStream.range(0, 5).anyMatch(y -> ink(cell, 2, y) == '#');
  }

  private char ink(int cell, int fromMiddle, int fromTop) {
    return isDark(cell, fromMiddle, fromTop) != isInverted(cell) ? '#' : '.';
  }

  private boolean isInverted(int cell) {
    return isDark(cell, 3, 2);
  }

  private boolean isDark(int cell, int fromMiddle, int fromTop) {
    int size = size();
    int width = GRID_WIDTH / size;
    int top = (size == 9 ? TOPS_OF_NINE : TOPS_OF_SIX)[cell / size];
    return isDark(cell % size * width + width / 2 + fromMiddle, top + fromTop);
  }

  private boolean isDark(int x, int y) {
    return rows.get(y).charAt(x) == '#';
  }

  private boolean contains(List<String> picture) {
    for (int top = 0; top + picture.size() <= rows.size(); top++) {
      for (int left = 0; left < rows.get(top).length(); left++) {
        int y = 0;
        while (y < picture.size() && rows.get(top + y).startsWith(picture.get(y), left)) {
          y++;
        }
        if (y == picture.size()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Leaves a margin before a large text, so that "2 ERRORS" is not found in "12 ERRORS". */
  private static List<String> picture(String text, int scale, char ink, char paper) {
    List<String> picture = new ArrayList<>();
    for (int y = 0; y < 5 * scale; y++) {
      StringBuilder row = new StringBuilder(String.valueOf(paper).repeat(scale == 1 ? 0 : 3));
      for (int character : text.toCharArray()) {
        row.append(String.valueOf(paper).repeat(row.isEmpty() ? 0 : scale));
        for (int x = 0; x < font("width", character) * scale; x++) {
          row.append((font("strip", character, x / scale) >> y / scale & 1) == 1 ? ink : paper);
        }
      }
      picture.add(row.toString());
    }
    return picture;
  }

  private static int font(String name, Object... arguments) {
    try {
      Class<?>[] types =
          arguments.length == 1
              ? new Class<?>[] {int.class}
              : new Class<?>[] {int.class, int.class};
      ClassLoader games = Class.forName("org.nonet.handheld.NxtProgram").getClassLoader();
      Method method =
          games.loadClass("org.nonet.handheld.internal.nxt.Font").getDeclaredMethod(name, types);
      method.setAccessible(true);
      return (int) method.invoke(null, arguments);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }
}
