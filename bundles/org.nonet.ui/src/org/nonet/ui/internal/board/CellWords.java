package org.nonet.ui.internal.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.ui.internal.board.Scene.Emphasis;

/** Puts a cell of a scene into words, for those who cannot see it or cannot make it out. */
public final class CellWords {
  private CellWords() {}

  /** Returns, for example, "r1c3: candidates 1 2 4". */
  public static String brief(Scene scene, int cell) {
    return scene.position().layout().cellName(cell) + ": " + content(scene, cell);
  }

  /** Says all that is drawn in the cell, and no more: "Row 1, column 3: placed 5, clashes". */
  static String spoken(Scene scene, int cell) {
    Layout layout = scene.position().layout();
    List<String> parts = new ArrayList<>(List.of(content(scene, cell)));
    scene
        .step()
        .ifPresent(
            step -> {
              addList(parts, "place", digitsIn(step.placements(), cell));
              addList(parts, "remove", digitsIn(step.removals(), cell));
            });
    addList(parts, "ringed", digitsIn(scene.signs().ringed(), cell));
    addList(parts, "struck", digitsIn(scene.signs().struck(), cell));
    scene.signs().regions().stream()
        .flatMapToInt(drawing -> drawing.numbers().filter(at -> drawing.cells(at).contains(cell)))
        .forEach(region -> parts.add("region " + region));
    for (Emphasis emphasis : Emphasis.values()) {
      if (scene.cells(emphasis).contains(cell)) {
        meaning(emphasis).ifPresent(parts::add);
      }
    }
    return "Row %d, column %d: %s"
        .formatted(layout.row(cell) + 1, layout.column(cell) + 1, String.join(", ", parts));
  }

  /** Says what the position knows of the cell, whether or not it is drawn. */
  static String details(Scene scene, int cell) {
    Position position = scene.position();
    if (position.isOpen(cell)) {
      int candidates = position.candidates(cell);
      return candidates == 0 ? "No candidates" : list("Candidates", candidates);
    }
    return position.clashes().contains(cell)
        ? "Clashes with " + position.layout().cellNames(position.clashesWith(cell))
        : "";
  }

  private static String content(Scene scene, int cell) {
    Position position = scene.position();
    if (!position.isOpen(cell)) {
      String kind = position.puzzle().isGiven(cell) ? "given " : "placed ";
      return kind + Digits.symbol(position.digit(cell));
    }
    int marks = scene.marksIn(cell);
    String kind = marks == position.pencilMarks(cell) ? "pencil marks" : "candidates";
    return marks == 0 ? "empty" : list(kind, marks);
  }

  private static Optional<String> meaning(Emphasis emphasis) {
    return switch (emphasis) {
      case CLASH, CONFLICT -> Optional.of("clashes");
      case MISTAKE -> Optional.of("wrong");
      case SPOTLIGHT -> Optional.of("highlighted");
      case DIFFERENT -> Optional.of("differs");
      case GUESSED -> Optional.of("guessed");
      case REDUNDANT -> Optional.of("redundant");
      case MISSING -> Optional.of("needs a given");
      case PEER, PAIR, PARTNER, SELECTED, SOLVED, SPEAKING, SENDER, RECEIVER -> Optional.empty();
    };
  }

  private static int digitsIn(List<Candidate> candidates, int cell) {
    return candidates.stream()
        .filter(at -> at.cell() == cell)
        .mapToInt(at -> Digits.mask(at.digit()))
        .reduce(0, (one, other) -> one | other);
  }

  private static void addList(List<String> parts, String lead, int digits) {
    if (digits != 0) {
      parts.add(list(lead, digits));
    }
  }

  /** Without the spaces, a voice would read one large number. */
  private static String list(String lead, int digits) {
    return Arrays.stream(Digits.toArray(digits))
        .mapToObj(digit -> " " + Digits.symbol(digit))
        .collect(Collectors.joining("", lead, ""));
  }
}
