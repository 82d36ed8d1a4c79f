package org.nonet.formats.internal.csv;

import java.util.ArrayList;
import java.util.List;
import org.nonet.formats.internal.Texts;

/** Fields and their quoting. */
final class CsvText {
  // A spreadsheet runs a field that begins with one of these, unless an apostrophe comes first.
  private static final String GUARDED = "=+-@'";

  /**
   * The fields of a row.
   *
   * @param isOpen whether the text ended within quotes
   */
  record Split(List<String> fields, boolean isOpen) {}

  private CsvText() {}

  static String field(String value) {
    String text = Texts.oneLine(value);
    if (!text.isEmpty() && GUARDED.indexOf(text.charAt(0)) >= 0) {
      text = "'" + text;
    }
    // Semicolons and tabs separate fields too, in some countries' spreadsheets.
    boolean needsQuotes = text.chars().anyMatch(c -> ",;\t\"".indexOf(c) >= 0);
    return needsQuotes ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }

  static Split split(String row, char separator) {
    List<String> fields = new ArrayList<>();
    StringBuilder field = new StringBuilder();
    boolean quoted = false;
    boolean begun = false;
    for (int i = 0; i < row.length(); i++) {
      char c = row.charAt(i);
      if (quoted && row.startsWith("\"\"", i)) {
        field.append(row.charAt(++i));
      } else if (c == '"' && (quoted || !begun)) {
        quoted = !quoted;
        begun = true;
      } else if (c == separator && !quoted) {
        fields.add(unguarded(field.toString().strip()));
        field.setLength(0);
        begun = false;
      } else {
        field.append(c);
        begun |= c != ' ';
      }
    }
    fields.add(unguarded(field.toString().strip()));
    return new Split(fields, quoted);
  }

  /** Also undoes {@code ="007"}, with which people keep leading zeros. */
  private static String unguarded(String text) {
    if (text.length() > 2 && text.startsWith("=\"") && text.endsWith("\"")) {
      return text.substring(2, text.length() - 1);
    }
    boolean guarded =
        text.length() > 1 && text.charAt(0) == '\'' && GUARDED.indexOf(text.charAt(1)) >= 0;
    return guarded ? text.substring(1) : text;
  }
}
