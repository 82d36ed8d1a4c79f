package org.nonet.formats.internal.desktop;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.nonet.core.format.EntryReader;
import org.nonet.core.format.EntryWriter;
import org.nonet.core.format.Format;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.Source;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Position;
import org.nonet.formats.internal.OnlyNine;
import org.nonet.formats.internal.Positions;
import org.nonet.formats.internal.text.Frame;
import org.nonet.formats.internal.text.Opening;

/** Simple Sudoku's {@code .ss}: the givens between bars, then a move a line. */
public final class SimpleSudokuFormat implements Format {
  private static final String EDGE = " *-----------*\n";

  @Override
  public boolean recognises(Source start) throws IOException {
    return Opening.of(start).firstCells().strip().matches("\\|?[^|]{3}([|!][^|]{3}){2}\\|?");
  }

  @Override
  public EntryReader read(Source source) {
    return new SimpleSudokuReader(source);
  }

  @Override
  public EntryWriter write(OutputStream out) {
    return entry -> out.write(text(entry.position()).getBytes(StandardCharsets.UTF_8));
  }

  private static String text(Position position) throws FormatException {
    OnlyNine.require(position, "an .ss file");
    StringBuilder text = new StringBuilder(EDGE);
    List<String> rows = Frame.rows(position.puzzle().line(), 9);
    for (int row = 0; row < 9; row++) {
      text.append(row == 3 || row == 6 ? " |---+---+---|\n" : "");
      text.append(" |").append(String.join("|", Frame.rows(rows.get(row), 3))).append("|\n");
    }
    text.append(EDGE).append('\n');
    int[] removed = Positions.removed(position);
    for (int cell = 0; cell < removed.length; cell++) {
      for (int digit : Digits.toArray(removed[cell])) {
        text.append(String.format(Locale.ROOT, "E%02d%03d\n", cell, digit));
      }
      if (position.isPlaced(cell)) {
        text.append(String.format(Locale.ROOT, "I%02d%d\n", cell, position.digit(cell)));
      }
    }
    return text.toString();
  }
}
