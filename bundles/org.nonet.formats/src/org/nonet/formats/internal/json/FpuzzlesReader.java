package org.nonet.formats.internal.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nonet.core.format.Entry;
import org.nonet.core.format.FormatException;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.formats.internal.Cells;
import org.nonet.formats.internal.Notes;

/** Reads the JSON of f-puzzles. Any key that it does not know may be a rule, and is refused. */
public final class FpuzzlesReader {
  private static final Set<String> EXPRESSIBLE =
      Set.of(
          "size", "grid", "diagonal+", "diagonal-", "disjointgroups", "extraregion", "odd", "even");
  private static final Set<String> NO_RULES =
      Set.of(
          "title",
          "author",
          "ruleset",
          "solution",
          "successMessage",
          "disabledlogic",
          "truecandidatesoptions",
          "highlightConflicts");
  private static final Set<String> NUMBERS_OF_A_CELL = Set.of("value", "region", "c", "highlight");
  private static final Pattern CELL = Pattern.compile("(?i)R(\\d\\d?)C(\\d\\d?)");
  private static final int ODD_DIGITS = 0x55555555;

  private final Json root;
  private final int size;
  private final List<Json> grid;

  private FpuzzlesReader(Json root) throws FormatException {
    this.root = root;
    Json rows = root.get("grid");
    size = root.get("size").isVoid() ? rows.size() : root.get("size").whole(2, Layout.MAX_SIZE);
    grid = rows.square(size);
  }

  public static Entry read(String text) throws FormatException {
    Json root = Json.parse(text);
    List<String> refused = new ArrayList<>();
    for (String key : root.keys()) {
      if (!EXPRESSIBLE.contains(key) && !NO_RULES.contains(key) && !root.get(key).isVoid()) {
        refused.add(key);
      }
    }
    if (!refused.isEmpty()) {
      throw Houses.beyondHouses(refused);
    }
    FpuzzlesReader reader = new FpuzzlesReader(root);
    Notes notes =
        new Notes()
            .add("author", root.get("author").text())
            .add("rules", root.get("ruleset").text());
    Position position = reader.cells().position(reader.layout(), root.get("title").text());
    return new Entry(position, notes.text(), 1);
  }

  private Cells cells() throws FormatException {
    Cells cells = new Cells(size);
    for (int cell = 0; cell < grid.size(); cell++) {
      Json json = grid.get(cell);
      json.requireNumbersOnlyIn(NUMBERS_OF_A_CELL);
      cells.fill(cell, json.get("value").whole(0, size), json.get("given").flag());
      cells.marks[cell] = mask(json.get("centerPencilMarks")) | mask(json.get("cornerPencilMarks"));
      if (!json.get("givenPencilMarks").isVoid()) {
        cells.starting[cell] = mask(json.get("givenPencilMarks"));
      }
    }
    for (Json odd : root.get("odd").items()) {
      cells.starting[cell(odd.get("cell"))] &= ODD_DIGITS;
    }
    for (Json even : root.get("even").items()) {
      cells.starting[cell(even.get("cell"))] &= ~ODD_DIGITS;
    }
    return cells;
  }

  private int mask(Json digits) throws FormatException {
    int mask = 0;
    for (Json digit : digits.items()) {
      mask |= Digits.mask(digit.whole(1, size));
    }
    return mask;
  }

  private int cell(Json name) throws FormatException {
    Matcher place = CELL.matcher(name.text());
    int row = place.matches() ? Integer.parseInt(place.group(1)) : 0;
    int column = row > 0 ? Integer.parseInt(place.group(2)) : 0;
    if (row > size || column < 1 || column > size) {
      throw name.wrong("must name a cell of the grid, as R1C2 does");
    }
    return (row - 1) * size + column - 1;
  }

  private Layout layout() throws FormatException {
    Houses houses = new Houses(size);
    List<CellSet> regions = regions();
    boolean areBoxes = Shapes.tile(size, regions);
    for (CellSet region : regions) {
      houses.requireWhole(region, root.get("grid"));
      if (!areBoxes) {
        houses.add(region, root.get("grid"));
      }
    }
    for (String key : List.of("diagonal-", "diagonal+")) {
      if (root.get(key).flag()) {
        houses.add(Shapes.diagonal(size, key.endsWith("+")), root.get(key));
      }
    }
    if (root.get("disjointgroups").flag()) {
      if (!regions.equals(Shapes.usualBoxes(size))) {
        throw root.get("disjointgroups").wrong("can be expressed only with the usual boxes");
      }
      for (CellSet group : Shapes.groups(size, cell -> Shapes.placeInBox(size, cell))) {
        houses.add(group, root.get("disjointgroups"));
      }
    }
    for (Json region : root.get("extraregion").items()) {
      CellSet cells = CellSet.EMPTY;
      for (Json name : region.get("cells").items()) {
        cells = cells.with(cell(name));
      }
      houses.add(cells, region);
    }
    return houses.layout(areBoxes ? regions : List.of());
  }

  /** A cell without the key lies in its usual box, and one with {@code null} in none. */
  private List<CellSet> regions() throws FormatException {
    int[] numbers = new int[grid.size()];
    for (int cell = 0; cell < numbers.length; cell++) {
      Json region = grid.get(cell).get("region");
      if (!grid.get(cell).keys().contains("region")) {
        numbers[cell] = Shapes.usualBox(size, cell);
      } else {
        numbers[cell] = region.isVoid() ? -1 : region.whole(0, numbers.length);
      }
    }
    return Shapes.groups(size, cell -> numbers[cell]);
  }
}
