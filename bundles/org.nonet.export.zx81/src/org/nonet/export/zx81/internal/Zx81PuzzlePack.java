package org.nonet.export.zx81.internal;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.nonet.core.export.ExportException;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.handheld.OwnPuzzles;

/**
 * The built-in puzzles, in the form that the game's {@code Build} describes.
 *
 * @param entries the bytes of each puzzle
 */
record Zx81PuzzlePack(List<byte[]> entries) {
  private static final int LONGEST_RUN = 15;

  /** Takes the user's puzzles as they were set, or our own if there are none. */
  static Zx81PuzzlePack of(List<Position> positions, List<Layout> layouts) throws ExportException {
    List<Puzzle> puzzles = new ArrayList<>();
    for (Position position : positions) {
      puzzles.add(position.puzzle());
      check(position.puzzle(), puzzles.size(), layouts);
    }
    return new Zx81PuzzlePack(
        (puzzles.isEmpty() ? OwnPuzzles.of(layouts) : puzzles)
            .stream().map(Zx81PuzzlePack::entry).toList());
  }

  /** Returns the first puzzles, as many as take at most so many bytes. */
  Zx81PuzzlePack within(int bytes) {
    int count = 0;
    for (int left = bytes; count < entries.size() && entries.get(count).length <= left; count++) {
      left -= entries.get(count).length;
    }
    return new Zx81PuzzlePack(entries.subList(0, count));
  }

  boolean uses(Part part) {
    return Part.layouts(Set.of(part)).stream()
        .anyMatch(layout -> entries.stream().anyMatch(entry -> entry[0] == layout.size()));
  }

  byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    entries.forEach(bytes::writeBytes);
    return bytes.toByteArray();
  }

  private static void check(Puzzle puzzle, int number, List<Layout> layouts)
      throws ExportException {
    String name =
        "puzzle " + number + (puzzle.title().isBlank() ? "" : " (" + puzzle.title() + ")");
    if (!layouts.contains(puzzle.layout())) {
      String advice =
          layouts.stream()
              .filter(layout -> layout.size() == 8 && puzzle.layout().id().equals("8x8"))
              .map(layout -> "; to read lines as " + layout.id() + ", give it as --layout")
              .collect(Collectors.joining());
      throw new ExportException(
          "%s has the layout '%s', and this build of the game has only %s%s"
              .formatted(
                  name,
                  puzzle.layout().id(),
                  layouts.stream().map(Layout::id).collect(Collectors.joining(", ")),
                  advice));
    }
    if (puzzle.hasStartingCandidates()) {
      throw new ExportException(name + " has starting candidates, which the game cannot hold");
    }
  }

  private static byte[] entry(Puzzle puzzle) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.write(puzzle.layout().size());
    int run = 0;
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      if (puzzle.isGiven(cell) || run == LONGEST_RUN) {
        bytes.write(run << 4 | puzzle.given(cell));
        run = 0;
      } else {
        run++;
      }
    }
    bytes.write(0);
    return bytes.toByteArray();
  }
}
