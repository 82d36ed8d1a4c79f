package org.nonet.formats.internal.xml;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.format.Entry;
import org.nonet.core.format.EntryReader;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.Source;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.formats.internal.Cells;
import org.nonet.formats.internal.Notes;
import org.nonet.formats.internal.OnlyNine;
import org.nonet.formats.internal.text.WholeLine;

/** Reads the games of both versions of OpenSudoku's XML, one at a time. */
final class OpenSudokuReader implements EntryReader {
  private static final List<String> DETAILS =
      List.of("author", "description", Notes.COMMENT, "created", "source", "level", "sourceURL");
  private static final Pattern LONG_FORM = Pattern.compile("(?s)version: *(\\d)\\s+(.*)");
  private static final int CELLS = 81;

  private final Source source;
  private final Elements elements;
  private final Notes details = new Notes();
  private String title = "";

  OpenSudokuReader(Source source) throws IOException {
    this.source = source;
    elements = new Elements(source.characters(), Long.MAX_VALUE);
  }

  @Override
  public @Nullable Entry next() throws IOException {
    while (elements.next()) {
      String name = elements.name();
      if (name.equals("game")) {
        try {
          return game();
        } catch (FormatException e) {
          source.report(elements.line(), e.getMessage());
        }
      } else if (name.equals("folder")) {
        String folder = elements.attribute("name");
        title = folder.equals(OpenSudokuFormat.UNTITLED) ? "" : folder;
      } else if (name.equals("name")) {
        title = elements.text();
      } else if (DETAILS.contains(name)) {
        details.add(name, elements.text());
      }
    }
    return null;
  }

  private Entry game() throws FormatException {
    String data = elements.attribute("data").strip();
    Optional<Layout> layout = Optional.of(OnlyNine.layout(source.layout()));
    Matcher longForm = LONG_FORM.matcher(data);
    Position position =
        longForm.matches()
            ? cells(longForm.group(1), longForm.group(2)).position(layout.get(), "")
            : WholeLine.read(data, 0, layout).position();
    return new Entry(
        position.withPuzzle(position.puzzle().withTitle(title)),
        new Notes().add("", elements.attribute("note")).add("", details.text()).text(),
        elements.line());
  }

  /** Each cell is a value, its notes and whether it can be edited. A bar may be doubled. */
  private static Cells cells(String version, String triples) throws FormatException {
    String[] fields = triples.split("\\|+");
    if (fields.length != 3 * CELLS) {
      throw new FormatException(
          "the game's data has " + fields.length + " fields; version " + version + " needs 243");
    }
    Cells cells = new Cells(9);
    for (int cell = 0; cell < CELLS; cell++) {
      cells.fill(cell, number(fields[3 * cell], 9), number(fields[3 * cell + 2], 1) == 0);
      String notes = fields[3 * cell + 1];
      if (version.equals("1") && !notes.equals("-")) {
        for (String digit : notes.split(",")) {
          cells.marks[cell] |= Digits.mask(number(digit, 9));
        }
      } else if (!notes.equals("-")) {
        cells.marks[cell] = number(notes, Digits.all(9));
      }
    }
    return cells;
  }

  private static int number(String text, int most) throws FormatException {
    return Numbers.upTo(most, text, "the game's data");
  }
}
