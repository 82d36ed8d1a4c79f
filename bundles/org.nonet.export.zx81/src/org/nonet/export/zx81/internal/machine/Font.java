package org.nonet.export.zx81.internal.machine;

import java.util.stream.Stream;
import org.nonet.export.zx81.internal.tape.Charset81;

/** A font of our own for the ZX81's characters, each in a square of 8 pixels. */
public final class Font {
  /** The pixels across and down a character. */
  public static final int SIZE = 8;

  private static final int GREY = 8;
  private static final int LOWER_GREY = 9;
  private static final int FIRST_GLYPH = 11;
  private static final int WIDTH = 5;
  private static final int HEIGHT = 6;

  /** From the quotation mark to Z. A glyph is six rows, each a digit to the base 32. */
  private static final int[] GLYPHS =
      Stream.of(
              """
      aa0000 698s8v fke5u4 0c00c0 eh2404 244442 844448 084248 024842 00v0v0 044v44 000v00 0a4v4a
      01248g 040448 000448 0000cc
      ejlphe 4c444e eh248v u1611u 26aiv2 vgu11u eguhhe v12444 ehehhe ehhf1e
      ehhvhh uhuhhu ehgghe sihhis vguggv vguggg ehgjhe hhvhhh e4444e 111hhe ikokih gggggv hrlhhh
      hpljhh ehhhhe uhhugg ehhlid uhhuih fge11u v44444 hhhhhe hhhha4 hhhlrh ha44ah ha4444 v248gv"""
                  .split("\\s+"))
          .mapToInt(glyph -> Integer.parseInt(glyph, 32))
          .toArray();

  private Font() {}

  /** Whether a pixel of a character is black, counting from its top left. */
  public static boolean isInk(int code, int x, int y) {
    return isPlainInk(code % Charset81.INVERSE, x, y) != code >= Charset81.INVERSE;
  }

  private static boolean isPlainInk(int code, int x, int y) {
    boolean lower = y >= SIZE / 2;
    if (code < GREY) {
      return (code >> (lower ? 2 : 0) + x / (SIZE / 2) & 1) != 0;
    }
    if (code < FIRST_GLYPH) {
      return (x + y) % 2 == 0 && (code == GREY || lower == (code == LOWER_GREY));
    }
    int row = y > 0 && y <= HEIGHT ? GLYPHS[code - FIRST_GLYPH] >> WIDTH * (HEIGHT - y) & 31 : 0;
    return x <= WIDTH && (row >> WIDTH - x & 1) != 0;
  }
}
