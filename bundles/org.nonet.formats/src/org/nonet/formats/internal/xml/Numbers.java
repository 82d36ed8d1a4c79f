package org.nonet.formats.internal.xml;

import java.util.regex.Pattern;
import org.nonet.core.format.FormatException;
import org.nonet.formats.internal.Texts;

/** Reads the small numbers in XML. */
final class Numbers {
  private static final Pattern SMALL = Pattern.compile("\\d{1,3}");

  private Numbers() {}

  static int upTo(int most, String text, String where) throws FormatException {
    if (!SMALL.matcher(text).matches() || Integer.parseInt(text) > most) {
      throw new FormatException(
          where + " has " + Texts.quote(text) + " for a number up to " + most);
    }
    return Integer.parseInt(text);
  }
}
