package org.nonet.formats.internal.text;

import java.util.Optional;
import org.nonet.core.format.Entry;
import org.nonet.core.format.FormatException;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.formats.internal.Notes;
import org.nonet.formats.internal.OnlyNine;
import org.nonet.formats.internal.Texts;

/**
 * A word of a line that is a link to a puzzle, or the packed part of one.
 *
 * @param payload where the puzzle's data begins
 */
record Link(String line, int start, int payload, int end, Site site) {
  private static final int SHORTEST_PACKED = 40;

  enum Site {
    SUDOKU_WIKI,
    FPUZZLES,
    /** The puzzle lies on a server, or is packed in a way that is not read. */
    ELSEWHERE
  }

  /** Finds the first one that begins no later than an index. */
  static Optional<Link> find(String line, int latest) {
    int start = 0;
    while (start <= latest && start < line.length() && line.charAt(start) != '#') {
      int end = start;
      while (end < line.length() && " \t,;\"<>[]".indexOf(line.charAt(end)) < 0) {
        end++;
      }
      Optional<Link> link = of(line, start, end);
      if (link.isPresent()) {
        return link;
      }
      start = end + 1;
    }
    return Optional.empty();
  }

  private static Optional<Link> of(String line, int start, int end) {
    String word = line.substring(start, end);
    // Every JSON object begins so once it is packed.
    int packed = word.indexOf("N4I");
    int board = Math.max(word.indexOf("?bd="), word.indexOf("&bd="));
    if (board >= 0 || SudokuWikiFormat.matches(word)) {
      int payload = start + (board < 0 ? 0 : board + "?bd=".length());
      return Optional.of(new Link(line, start, payload, end, Site.SUDOKU_WIKI));
    }
    String before = word.substring(0, Math.max(packed, 0));
    boolean isPacked =
        before.endsWith("load=")
            || before.endsWith("fpuz")
            || before.endsWith("fpuzzles")
            || packed == 0 && word.length() >= SHORTEST_PACKED;
    if (isPacked) {
      return Optional.of(new Link(line, start, start + packed, end, Site.FPUZZLES));
    }
    boolean isAlone = end == line.length() && line.substring(0, start).isBlank();
    return isAlone && (word.contains("f-puzzles.com/?") || word.contains("sudokupad.app/"))
        ? Optional.of(new Link(line, start, start, end, Site.ELSEWHERE))
        : Optional.empty();
  }

  /** SudokuWiki has a page for each variant, and the string does not repeat its rules. */
  private Layout wikiLayout(Sizes sizes) throws FormatException {
    String address = line.substring(start, payload).split("\\?", 2)[0];
    String page = address.substring(address.lastIndexOf('/') + 1).split("[.&]", 2)[0];
    if (page.equalsIgnoreCase("sudokux")) {
      return Layouts.byId("9x9-diagonal").orElseThrow();
    }
    if (!page.isEmpty() && !page.equalsIgnoreCase("sudoku")) {
      throw new FormatException(
          "the link is to the variant " + Texts.quote(page) + ", which is not read");
    }
    return OnlyNine.layout(sizes.chosen());
  }

  Entry parse(long number, Sizes sizes) throws FormatException {
    String data = line.substring(payload, end).split("[&#?)]", 2)[0];
    Entry read =
        switch (site) {
          case SUDOKU_WIKI -> Entry.of(SudokuWikiFormat.parse(data, wikiLayout(sizes)));
          case FPUZZLES -> FpuzzlesLinkFormat.parse(data);
          case ELSEWHERE ->
              throw new FormatException(
                  "the link holds no puzzle that can be read; an f-puzzles link has '?load='");
        };
    String beside = new Field(line, start, end).commentAround(end);
    return new Entry(
        read.position(), new Notes().add("", read.comment()).add("", beside).text(), number);
  }
}
