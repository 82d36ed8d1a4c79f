package org.nonet.export.nxt.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Footprint;
import org.nonet.core.export.Material;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.export.nxt.internal.brick.Lcd;
import org.nonet.export.nxt.internal.brick.VirtualBrick;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

class NxtExporterTest {
  private static final String EASY =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  private static final String SOLVED =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

  private final ExporterDescriptor exporter =
      Bundles.of("org.nonet.export.nxt").load().exporters().get("nxt");

  @TempDir Path folder;

  @Test
  void theGameNeedsNoPuzzles() throws Exception {
    VirtualBrick brick = new VirtualBrick(export(List.of()));
    brick.run(1000);
    assertNotEquals(Lcd.BLANK, brick.lcd());
    assertFalse(brick.hasEnded());
  }

  @Test
  void twoHundredPuzzlesFitAndGiveTheSameBytesEachTime() throws Exception {
    byte[] file = export(puzzles(Layouts.classic(), 200));
    assertArrayEquals(file, export(puzzles(Layouts.classic(), 200)));
    assertEquals(new Footprint(file.length, 65_535), measure(puzzles(Layouts.classic(), 200)));
  }

  @Test
  void thePackHoldsGivensAndSolutionsButNoPlayersDigits() throws Exception {
    Position small = puzzles(Layouts.plain(6).orElseThrow(), 1).get(0);
    Position played = Grids.position(EASY).place(2, 1);
    String file = new String(export(List.of(played, small)), StandardCharsets.ISO_8859_1);
    String first = EASY.replace('.', '0') + SOLVED;
    // The dots of a line match whatever digits solve it.
    assertTrue(
        Pattern.compile(first + small.line().replace('.', '0') + small.line())
            .matcher(file)
            .find());
  }

  @Test
  void aPackThatIsTooLargeIsRefusedWithWhatWouldFit() throws Exception {
    List<Position> puzzles = puzzles(Layouts.classic(), 1100);
    assertFalse(measure(puzzles).fits());
    String reason = refusal(puzzles);
    Matcher advice =
        Pattern.compile(
                "the game with 1,100 puzzles takes [0-9,]+ bytes, and the brick's limit is 65,535;"
                    + " the first (\\d+) puzzles fit")
            .matcher(reason);
    assertTrue(advice.matches(), reason);
    int fitting = Integer.parseInt(advice.group(1));
    assertFalse(measure(puzzles.subList(0, fitting + 1)).fits());
    assertTrue(export(puzzles.subList(0, fitting)).length > 65_535 - 180);
  }

  @ParameterizedTest
  @ValueSource(strings = {"4x4", "16x16", "9x9-diagonal", "9x9-windoku"})
  void otherLayoutsAreRefused(String id) {
    assertEquals(
        "puzzle 2 has the layout '" + id + "', and the brick shows only plain 9x9 and 6x6",
        refusalOfSecond(Puzzle.empty(Layouts.byId(id).orElseThrow())));
  }

  @Test
  void aJigsawIsRefused() {
    assertTrue(refusalOfSecond(Puzzle.empty(Grids.jigsaw())).startsWith("puzzle 2 has the layout"));
  }

  @Test
  void startingCandidatesAreRefused() {
    int[] masks = new int[81];
    Arrays.setAll(masks, Position.of(Puzzle.empty(Layouts.classic()))::candidates);
    masks[2] = Grids.position(EASY).candidates(2);
    assertEquals(
        "puzzle 2 has starting candidates, which the brick cannot show",
        refusalOfSecond(Grids.position(EASY).puzzle().withStartingCandidates(masks)));
  }

  @Test
  void aPuzzleNeedsExactlyOneSolution() {
    assertEquals(
        "puzzle 2 (Monday) has several solutions",
        refusalOfSecond(Puzzle.empty(Layouts.classic()).withTitle("Monday")));
    assertEquals(
        "puzzle 2 has no solution", refusalOfSecond(Grids.position(EASY).puzzle().withGiven(2, 1)));
  }

  private byte[] export(List<Position> puzzles) throws Exception {
    Path file = folder.resolve("Sudoku.nxj");
    exporter.export(puzzles, exporter.settings(Map.of()), file, Grids.QUIET);
    return Files.readAllBytes(file);
  }

  private Footprint measure(List<Position> puzzles) throws Exception {
    return exporter
        .measure(Material.of(puzzles), exporter.settings(Map.of()), "nxj", Grids.QUIET)
        .orElseThrow();
  }

  private String refusalOfSecond(Puzzle puzzle) {
    return refusal(List.of(Grids.position(EASY), Position.of(puzzle)));
  }

  private String refusal(List<Position> puzzles) {
    String reason = assertThrows(ExportException.class, () -> export(puzzles)).getMessage();
    assertArrayEquals(new String[0], folder.toFile().list());
    return reason;
  }

  /** Returns different puzzles, each a full grid without its first row. */
  private static List<Position> puzzles(Layout layout, int count) {
    Random random = new Random(count);
    List<Position> puzzles = new ArrayList<>();
    while (puzzles.size() < count) {
      String rest = Grids.fullGrid(layout, random).line().substring(layout.size());
      puzzles.add(Grids.position(layout, ".".repeat(layout.size()) + rest));
    }
    return puzzles;
  }
}
