package org.nonet.formats.internal.text;

import org.nonet.core.format.Entry;
import org.nonet.core.format.FormatException;
import org.nonet.formats.internal.OnlyNine;

/** One 9×9 a line, with zeros: some readers skip lines with dots. */
public final class SdmFormat extends PlainTextFormat {
  @Override
  String text(Entry entry) throws FormatException {
    OnlyNine.require(entry.position(), "an .sdm file");
    return entry.position().line().replace('.', '0');
  }
}
