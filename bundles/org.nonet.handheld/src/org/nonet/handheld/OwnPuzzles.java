package org.nonet.handheld;

import java.util.ArrayList;
import java.util.List;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Puzzle;

/**
 * The puzzles that come with the ZX81 game, on which a user's rules are also tried.
 *
 * @noreference It serves the ZX81's exporter.
 */
public final class OwnPuzzles {
  /** Made by the game's own generator, and in each layout in order of difficulty. */
  private static final List<String> LINES =
      List.of(
          "...32....17.4....2.23.1.4...3.247..8......6...9.6....438.952..6.......2.6.213...7",
          "...4..7.6....29.45...3.....79..16....5...4.67......1...1..52..3.2.....1..6..9.27.",
          "9.....7......3..547.6.8.9...7......3.1.2.5.7.....4...2..1..63...6......5.574.2...",
          "7...3..9.....6...1...97.3.6.71..8.23.......6..35.1...4.1...58.2..86..............",
          "1..7.26...586.....7..34...8.12.3.5....54.....46.8..29......48.6.34.........26....",
          "1.4...3.516.41.5...53.1.....51531.4.",
          "1..3.........4.2.1..24.6.3.6.4..6...",
          ".7.1.2.3...4.7.8.1......5.3..1.4.84....7..7.1....41.......85734.",
          ".7....1..........8..3..6....1....14.2..52............68...5.7..4");

  private OwnPuzzles() {}

  /** Returns those of some layouts: the 9×9, the 6×6 and {@code 8x8-overlap}. */
  public static List<Puzzle> of(List<Layout> layouts) {
    List<Puzzle> puzzles = new ArrayList<>();
    for (Layout layout : layouts) {
      for (String line : LINES) {
        if (line.length() == layout.cellCount()) {
          puzzles.add(Puzzle.of(layout, line.chars().map(c -> c == '.' ? 0 : c - '0').toArray()));
        }
      }
    }
    return puzzles;
  }
}
