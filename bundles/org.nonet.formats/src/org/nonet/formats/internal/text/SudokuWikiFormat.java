package org.nonet.formats.internal.text;

import java.util.Arrays;
import org.nonet.core.format.Entry;
import org.nonet.core.format.FormatException;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.formats.internal.Cells;
import org.nonet.formats.internal.OnlyNine;
import org.nonet.formats.internal.Positions;
import org.nonet.formats.internal.Texts;

/**
 * SudokuWiki's strings of two characters a cell. The newer kind, which is written, has a prefix.
 */
public final class SudokuWikiFormat extends PlainTextFormat {
  private static final String PREFIX = "S9B";
  private static final int LENGTH = 162;
  private static final int PLACED_OFFSET = 9;
  private static final int MASK_OFFSET = 18;

  static boolean matches(String word) {
    return word.startsWith(PREFIX) && word.length() > Field.CLASSIC
        || word.length() == LENGTH && word.matches("(?i)\\d*[a-v][\\da-v]*");
  }

  static Position parse(String text, Layout layout) throws FormatException {
    boolean isNewer = text.startsWith(PREFIX);
    if (!isNewer && Symbols.cellCount(text, 0, text.length()) == Field.CLASSIC) {
      return OneLine.cells(text, 0, text.length(), layout);
    }
    String pairs = text.substring(isNewer ? PREFIX.length() : 0);
    if (pairs.length() != LENGTH) {
      throw new FormatException(
          pairs.length() + " characters; a SudokuWiki string needs 81 or 162");
    }
    int[] values = new int[Field.CLASSIC];
    int radix = isNewer ? 36 : 32;
    for (int cell = 0; cell < values.length; cell++) {
      int high = Character.digit(pairs.charAt(2 * cell), radix);
      int low = Character.digit(pairs.charAt(2 * cell + 1), radix);
      int value = high * radix + low;
      boolean isValid =
          isNewer
              ? value <= MASK_OFFSET + Digits.all(9)
              : value % 2 == 0 || Digits.count(value / 2) == 1;
      if (high < 0 || low < 0 || !isValid) {
        String pair = Texts.quote(pairs.substring(2 * cell, 2 * cell + 2));
        throw new FormatException(
            pair + " for " + layout.cellName(cell) + " is no cell of a SudokuWiki string");
      }
      values[cell] = value;
    }
    return isNewer ? newer(values, layout) : older(values, layout);
  }

  private static Position newer(int[] values, Layout layout) {
    Cells cells = new Cells(9);
    for (int cell = 0; cell < values.length; cell++) {
      int value = values[cell];
      if (value <= MASK_OFFSET) {
        cells.fill(
            cell, value > PLACED_OFFSET ? value - PLACED_OFFSET : value, value <= PLACED_OFFSET);
      }
    }
    return Positions.narrowed(
        cells.position(layout, ""),
        cell -> values[cell] > MASK_OFFSET ? values[cell] - MASK_OFFSET : Digits.all(9));
  }

  /** Each value is twice a mask, plus 1 for a given. A placed digit looks like a lone candidate. */
  private static Position older(int[] values, Layout layout) {
    int[] masks =
        Arrays.stream(values).map(value -> value < 2 ? Digits.all(9) : value / 2).toArray();
    Position inferred = Candidates.position(layout, masks);
    Cells cells = new Cells(9);
    for (int cell = 0; cell < values.length; cell++) {
      boolean isGiven = values[cell] % 2 == 1;
      cells.fill(cell, isGiven ? Digits.first(masks[cell]) : inferred.digit(cell), isGiven);
    }
    return Positions.narrowed(cells.position(layout, ""), cell -> masks[cell]);
  }

  @Override
  String text(Entry entry) throws FormatException {
    Position position = entry.position();
    OnlyNine.require(position, "a SudokuWiki string");
    StringBuilder text = new StringBuilder("https://www.sudokuwiki.org/sudoku.htm?bd=" + PREFIX);
    for (int cell = 0; cell < Field.CLASSIC; cell++) {
      int value =
          position.isOpen(cell)
              ? MASK_OFFSET + Candidates.requireShown(position, cell, "a SudokuWiki string")
              : position.digit(cell) + (position.isPlaced(cell) ? PLACED_OFFSET : 0);
      text.append(Character.forDigit(value / 36, 36)).append(Character.forDigit(value % 36, 36));
    }
    return text.toString();
  }
}
