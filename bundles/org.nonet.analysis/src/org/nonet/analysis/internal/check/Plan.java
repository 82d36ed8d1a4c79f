package org.nonet.analysis.internal.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;

/**
 * What a check is to cover.
 *
 * @param layouts tried in this order, so small ones come first
 * @param patience how long the rule may take over one position
 */
public record Plan(long seed, int positions, List<Layout> layouts, Duration patience) {
  public static final long USUAL_SEED = 1;
  public static final int USUAL_POSITIONS = 10_000;
  public static final int USUAL_PATIENCE_SECONDS = 10;

  public static final int MOST_PUZZLES = 100_000;
  public static final String TOO_MANY = "A check takes up to 100,000 puzzles.";

  private static final String JIGSAW_PIECES =
      "111222" + "112224" + "313344" + "333444" + "555666" + "555666";

  public Plan {
    layouts = List.copyOf(layouts);
  }

  /** Returns quick layouts that between them have every kind of house. */
  public static List<Layout> usualLayouts() {
    List<Layout> layouts = new ArrayList<>();
    for (String id : List.of("4x4", "6x6", "8x8-overlap", "9x9", "9x9-diagonal", "9x9-windoku")) {
      layouts.add(Layouts.byId(id).orElseThrow());
    }
    layouts.add(2, jigsaw());
    return layouts;
  }

  private static Layout jigsaw() {
    CellSet cells = Layouts.plain(6).orElseThrow().cells();
    List<CellSet> pieces = new ArrayList<>();
    for (char piece : "123456".toCharArray()) {
      pieces.add(cells.filter(cell -> JIGSAW_PIECES.charAt(cell) == piece));
    }
    return Layouts.custom(6, pieces, List.of(), List.of());
  }

  /** Returns a layout's part of the positions. The classic one gets half of them. */
  int share(Layout layout) {
    int others = layouts.size() - 1;
    boolean favoursClassic = others > 0 && layouts.contains(Layouts.classic());
    int each = favoursClassic ? positions / 2 / others : positions / layouts.size();
    Layout takesTheRest = favoursClassic ? Layouts.classic() : layouts.get(0);
    return layout.equals(takesTheRest) ? positions - each * others : each;
  }
}
