package org.nonet.formats.internal.desktop;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.nonet.core.format.Entry;
import org.nonet.core.format.EntryReader;
import org.nonet.core.format.EntryWriter;
import org.nonet.core.format.Format;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.Source;
import org.nonet.formats.internal.OnlyNine;
import org.nonet.formats.internal.Texts;
import org.nonet.formats.internal.text.Frame;
import org.nonet.formats.internal.text.Opening;

/** SudoCue's {@code .sdk}: headers such as {@code #DSunday}, and nine bare rows. */
public final class SdkFormat implements Format {
  /** A comment such as {@code #Daily} looks like a header, and alone it counts as a comment. */
  @Override
  public boolean recognises(Source start) throws IOException {
    Opening opening = Opening.of(start);
    List<String> heading = opening.heading();
    return opening.firstCells().strip().length() == 9
        && heading.stream().allMatch(SdkReader::isHeader)
        && (heading.size() > 1
            || heading.size() == 1 && !heading.get(0).matches("\\s*#.\\p{Ll}.*"));
  }

  @Override
  public EntryReader read(Source source) {
    return new SdkReader(source);
  }

  @Override
  public EntryWriter write(OutputStream out) {
    return entry -> {
      String text = headers(entry, "") + rows(entry.position().line());
      out.write(text.getBytes(StandardCharsets.UTF_8));
    };
  }

  static String headers(Entry entry, String gap) throws FormatException {
    OnlyNine.require(entry.position(), "an .sdk file");
    return header("#D", gap, entry.position().puzzle().title())
        + header("#C", gap, entry.comment());
  }

  private static String header(String key, String gap, String value) {
    String text = Texts.oneLine(value);
    if (text.isEmpty()) {
      return "";
    }
    return key + (Character.isLowerCase(text.codePointAt(0)) ? " " : gap) + text + "\n";
  }

  static String rows(String line) {
    return String.join("\n", Frame.rows(line, 9)) + "\n";
  }
}
