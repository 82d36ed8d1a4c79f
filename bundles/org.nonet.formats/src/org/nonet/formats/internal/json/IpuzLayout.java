package org.nonet.formats.internal.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nonet.core.format.FormatException;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.House;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.formats.internal.Texts;

/** The houses of an ipuz Sudoku, which its kinds imply and its zones list. */
final class IpuzLayout {
  static final String SUDOKU = "http://ipuz.org/sudoku";
  static final String DIAGONAL = "diagonalsudoku";
  static final String WINDOWS = "hypersudoku";
  static final String JIGSAW = "jigsawsudoku";
  static final String LATIN = "latinsquare";
  private static final Set<String> EXPRESSIBLE =
      Set.of(DIAGONAL, WINDOWS, JIGSAW, LATIN, "wordoku");
  private static final Pattern KIND =
      Pattern.compile("https?://(?:www\\.)?ipuz\\.org/sudoku(?:/([^#]*))?(?:#.*)?");

  private IpuzLayout() {}

  static Layout windoku() {
    return Layouts.byId("9x9-windoku").orElseThrow();
  }

  /** Returns the names of the variants, and refuses any that is more than houses. */
  static Set<String> kinds(Json root) throws FormatException {
    Set<String> variants = new HashSet<>();
    Json kinds = root.get("kind");
    for (Json kind : kinds.value().isJsonArray() ? kinds.items() : List.of(kinds)) {
      Matcher name = KIND.matcher(kind.text());
      if (!name.matches()) {
        throw kind.wrong(
            "is " + Texts.quote(kind.text()) + ", which is no Sudoku that Nonet knows");
      }
      String variant = name.group(1);
      if (variant != null && !EXPRESSIBLE.contains(variant)) {
        throw Houses.beyondHouses(List.of(variant));
      }
      variants.add(variant == null ? "" : variant);
    }
    return variants;
  }

  static Layout read(Json root, Set<String> kinds, int size) throws FormatException {
    Houses houses = new Houses(size);
    List<CellSet> zones = zones(root.get("zones"), size, houses);
    boolean isStated = root.keys().contains("boxes");
    List<CellSet> first = zones.subList(0, Math.min(size, zones.size()));
    List<CellSet> boxes = List.of();
    if (!root.get("boxes").flag() && !kinds.contains(LATIN) && Shapes.tile(size, first)) {
      boxes = first;
    } else if (kinds.contains(JIGSAW)) {
      throw root.get("zones").wrong("of a jigsaw must tile the grid, in place of the boxes");
    } else if (isStated ? root.get("boxes").flag() : !kinds.contains(LATIN)) {
      boxes = Shapes.usualBoxes(size);
    }
    List<CellSet> further = new ArrayList<>(zones);
    further.removeAll(boxes);
    List<CellSet> diagonals = List.of(Shapes.diagonal(size, false), Shapes.diagonal(size, true));
    if (kinds.contains(WINDOWS) && diagonals.containsAll(further)) {
      if (size != 9) {
        throw root.get("zones").wrong("must list the windows of a hypersudoku of this size");
      }
      further.addAll(Shapes.ofKinds(windoku(), House.Kind.REGION));
    }
    if (kinds.contains(DIAGONAL)) {
      further.addAll(diagonals);
    }
    for (CellSet house : further) {
      houses.add(house, root.get(zones.contains(house) ? "zones" : "kind"));
    }
    return houses.layout(boxes);
  }

  /** Columns and rows count from 1, unless a 0 shows otherwise. */
  private static List<CellSet> zones(Json zones, int size, Houses houses) throws FormatException {
    List<List<int[]>> shapes = new ArrayList<>();
    int origin = 1;
    for (Json zone : zones.items()) {
      List<int[]> rectangles = rectangles(zone, size);
      shapes.add(rectangles);
      if (rectangles.stream().flatMapToInt(Arrays::stream).anyMatch(number -> number == 0)) {
        origin = 0;
      }
    }
    List<CellSet> all = new ArrayList<>();
    for (Json zone : zones.items()) {
      CellSet cells = CellSet.EMPTY;
      for (int[] corners : shapes.get(all.size())) {
        if (Math.max(corners[2], corners[3]) - origin >= size) {
          throw zone.wrong("reaches outside the grid");
        }
        for (int row = corners[1]; row <= corners[3]; row++) {
          for (int column = corners[0]; column <= corners[2]; column++) {
            cells = cells.with((row - origin) * size + column - origin);
          }
        }
      }
      houses.requireWhole(cells, zone);
      all.add(cells);
    }
    return all;
  }

  /** Returns the left, top, right and bottom of each piece of a zone. */
  private static List<int[]> rectangles(Json zone, int size) throws FormatException {
    List<int[]> rectangles = new ArrayList<>();
    if (!zone.get("rect").isVoid()) {
      rectangles.add(numbers(zone.get("rect"), 4, size));
    }
    for (Json cell : zone.get("cells").items()) {
      int[] place = numbers(cell, 2, size);
      rectangles.add(new int[] {place[0], place[1], place[0], place[1]});
    }
    return rectangles;
  }

  private static int[] numbers(Json list, int count, int most) throws FormatException {
    List<Json> items = list.exactly(count, "numbers");
    int[] numbers = new int[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = items.get(i).whole(0, most);
    }
    return numbers;
  }
}
