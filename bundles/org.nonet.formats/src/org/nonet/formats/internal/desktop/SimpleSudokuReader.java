package org.nonet.formats.internal.desktop;

import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.format.Entry;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.Source;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Position;
import org.nonet.formats.internal.LineByLine;
import org.nonet.formats.internal.Positions;
import org.nonet.formats.internal.Texts;
import org.nonet.formats.internal.text.TextParser;

/**
 * Reads a grid and what carries it on: the moves of a file, or the grids of digits and candidates
 * that the clipboard stacks below it.
 */
final class SimpleSudokuReader extends LineByLine {
  private static final Pattern MOVE = Pattern.compile("[IE]\\d{1,7}");
  private static final Pattern VALID_MOVE =
      Pattern.compile("I([0-7]\\d|80)\\d|E([0-7]\\d|80)00[1-9]");

  private final TextParser parser;
  private @Nullable Entry held;

  SimpleSudokuReader(Source source) {
    super(source);
    parser = new TextParser(source, this::hold, this::acceptGrid);
  }

  @Override
  protected void accept(String written, long number) throws FormatException {
    String line = Source.toAscii(written).strip();
    if (!MOVE.matcher(line).matches()) {
      parser.accept(written, number);
      return;
    }
    parser.interrupt();
    Entry entry = held;
    // Without one, the grid was bad, and that has been said.
    if (entry != null) {
      held = entry.with(afterMove(entry.position(), line));
    }
  }

  private static Position afterMove(Position position, String move) throws FormatException {
    if (!VALID_MOVE.matcher(move).matches() || position.layout().size() != 9) {
      throw new FormatException(Texts.quote(move) + " is no move, as I405 and E02001 are");
    }
    int cell = Integer.parseInt(move.substring(1, 3));
    int digit = Integer.parseInt(move.substring(3));
    if (move.startsWith("E")) {
      return position.eliminate(cell, Digits.mask(digit));
    }
    if (position.puzzle().isGiven(cell)) {
      throw new FormatException(
          move
              + " puts a digit into "
              + position.layout().cellName(cell)
              + ", which holds a given");
    }
    return digit == 0 ? position.clear(cell) : position.place(cell, digit);
  }

  private void acceptGrid(Entry grid) {
    Entry entry = held;
    Position later = grid.position();
    if (entry == null || !isStacked(later, entry.position())) {
      hold(grid);
    } else if (later.puzzle().hasStartingCandidates()) {
      held = entry.with(Positions.narrowed(entry.position(), cell -> allowed(later, cell)));
    } else {
      held = entry.with(Positions.withDigitsOf(later, entry.position()));
    }
  }

  private static int allowed(Position grid, int cell) {
    return grid.isOpen(cell)
        ? grid.puzzle().startingCandidates(cell)
        : Digits.mask(grid.digit(cell));
  }

  private static boolean isStacked(Position later, Position earlier) {
    return later.puzzle().title().isEmpty()
        && !earlier.puzzle().givenCells().isEmpty()
        && Positions.carriesOn(later, earlier)
        && (later.puzzle().hasStartingCandidates() || !later.line().equals(earlier.line()));
  }

  private void hold(@Nullable Entry next) {
    Entry entry = held;
    held = next;
    if (entry != null) {
      emit(entry);
    }
  }

  @Override
  protected void finish() {
    parser.finish();
    hold(null);
  }
}
