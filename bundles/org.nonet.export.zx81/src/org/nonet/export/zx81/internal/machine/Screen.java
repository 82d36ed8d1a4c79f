package org.nonet.export.zx81.internal.machine;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nonet.export.zx81.internal.tape.Charset81;
import org.nonet.export.zx81.internal.tape.PFile;

/** The 24 rows of 32 characters at one moment. */
public final class Screen {
  private final byte[] displayFile;

  Screen(byte[] displayFile) {
    this.displayFile = displayFile;
  }

  /** Returns the ZX81's code for a character, counting from 0. */
  public int code(int row, int column) {
    return displayFile[1 + row * (PFile.COLUMNS + 1) + column] & 0xFF;
  }

  /** Whether a pixel is black, counting from the top left. */
  public boolean isInk(int x, int y) {
    return Font.isInk(code(y / Font.SIZE, x / Font.SIZE), x % Font.SIZE, y % Font.SIZE);
  }

  /** Returns a row as text. */
  public String row(int row) {
    StringBuilder text = new StringBuilder();
    for (int column = 0; column < PFile.COLUMNS; column++) {
      text.append(Charset81.character(code(row, column)));
    }
    return text.toString();
  }

  /** Returns all rows, a line each. */
  public String text() {
    return IntStream.range(0, PFile.ROWS).mapToObj(this::row).collect(Collectors.joining("\n"));
  }
}
