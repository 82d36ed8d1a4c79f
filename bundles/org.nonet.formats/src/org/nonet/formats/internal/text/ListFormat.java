package org.nonet.formats.internal.text;

import java.io.IOException;
import org.nonet.core.format.Entry;
import org.nonet.core.format.Source;
import org.nonet.formats.internal.Notes;
import org.nonet.formats.internal.Texts;

/** One position a line, and after a hash sign its title and comment. */
public final class ListFormat extends PlainTextFormat {
  @Override
  public boolean recognises(Source start) throws IOException {
    return WholeLine.isIn(Opening.of(start).firstCells());
  }

  @Override
  String text(Entry entry) {
    String title = entry.position().puzzle().title();
    String comment = Texts.oneLine(new Notes().add("", title).add("", entry.comment()).text());
    return Notation.of(entry.position()) + (comment.isEmpty() ? "" : " #" + comment);
  }
}
