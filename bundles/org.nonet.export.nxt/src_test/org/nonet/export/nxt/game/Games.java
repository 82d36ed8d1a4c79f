package org.nonet.export.nxt.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.search.Search;
import org.nonet.core.search.Verdict;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;
import org.nonet.testing.NxtScreen;

/** Plays the exported file by its keys and pixels. Each subclass brings a brick to play it on. */
abstract class Games {
  /** Its last cell has one digit left; so has its first, which a hint comes to first. */
  private static final String SIX = "023456456123231564564231312645645310";

  static final ExporterDescriptor EXPORTER =
      Bundles.of("org.nonet.export.nxt").load().exporters().find("nxt").orElseThrow();

  private Handset brick;

  /** Switches a brick on with this program. */
  abstract Handset start(byte[] program) throws Exception;

  /** The same, for a game in which orange is never pressed briefly over the grid. */
  Handset startForLongPresses(byte[] program) throws Exception {
    return start(program);
  }

  @Test
  void aFreshPuzzleIsPlayedToAWin() throws Exception {
    brick = start(export(List.of()));
    assertShows("SUDOKU", "LEVEL 2", "ABOUT 51 CLUES");
    NxtScreen puzzle = play("");
    assertEquals(9, puzzle.size());
    assertEquals(puzzle.clues(), puzzle.digits());
    assertTrue(emptyCells(puzzle) >= 27 && emptyCells(puzzle) <= 30);
    winFrom(puzzle);
  }

  @Test
  void soIsTheHardest() throws Exception {
    brick = start(export(List.of()));
    brick.press("LLL");
    assertShows("LEVEL 1");
    brick.press("RRRRRR");
    assertShows("LEVEL 6");
    NxtScreen puzzle = play("");
    assertTrue(emptyCells(puzzle) > 52);
    winFrom(puzzle);
  }

  @Test
  void soIsASixBySix() throws Exception {
    brick = start(export(List.of()));
    NxtScreen puzzle = play("XRR");
    assertEquals(6, puzzle.size());
    winFrom(puzzle);
  }

  @Test
  void soIsTheLastOfAPackOfTwoHundred() throws Exception {
    List<Position> pack = new ArrayList<>(List.of(Grids.position(SIX)));
    Random random = new Random(4);
    while (pack.size() < 200) {
      Position puzzle = Grids.keeping(Grids.fullGrid(Layouts.classic(), random), 0.8, random);
      if (Search.solve(puzzle, Grids.QUIET).isUnique()) {
        pack.add(puzzle);
      }
    }
    brick = start(export(pack));
    brick.press("XX");
    assertShows("NO. 1", "6X6 - 200 IN PACK");
    NxtScreen puzzle = play("L");
    assertEquals(pack.get(199).line().replace('.', '0'), puzzle.clues());
    winFrom(puzzle);
  }

  @Test
  void theTimeOfAKeyPressDecidesThePuzzle() throws Exception {
    byte[] program = export(List.of());
    brick = start(program);
    String first = play("").clues();
    brick = start(program);
    brick.pass(40);
    assertNotEquals(first, play("").clues());
  }

  @Test
  void leftGoesLeftAndRightGoesDownAndBothWrapAround() throws Exception {
    brick = start(export(List.of()));
    assertEquals(0, play("").cursor());
    assertEquals(8, after("L").cursor());
    assertEquals(8 * 9 + 7, after("L" + "R".repeat(8)).cursor());
    assertEquals(7, after("R").cursor());
  }

  @Test
  void orangeCountsUpToEmptyAndLeavesCluesAlone() throws Exception {
    brick = start(export(List.of()));
    NxtScreen puzzle = play("");
    int open = puzzle.digits().indexOf('0');
    NxtScreen nine = after(route(0, open, 9) + "E".repeat(9));
    assertEquals(with(puzzle.digits(), open, '9'), nine.digits());
    assertEquals(puzzle.clues(), nine.clues());
    int clue = puzzle.digits().indexOf('5');
    assertEquals(puzzle.digits(), after("E" + route(open, clue, 9) + "E").digits());
  }

  @Test
  void greyCountsErrorsAndOffersToResetThem() throws Exception {
    brick = start(export(List.of(Grids.position(SIX))));
    assertEquals(SIX, play("XX").clues());
    brick.press("X");
    assertShows("2 ERRORS", "RESET WRONG CELLS?");

    String oneWrong = with(with(SIX, 0, '1'), 35, '6');
    brick.press("X" + "E" + route(0, 35, 6) + "EEEEEE" + "X");
    assertShows("1 ERROR");
    assertTrue(brick.screen().highlights("NO"));
    assertEquals(oneWrong, after("E").digits());
    assertEquals(oneWrong, after("XLX").digits());
    assertTrue(after("XL").highlights("YES"));
    NxtScreen reset = after("E");
    assertEquals(with(SIX, 0, '1'), reset.digits());
    winFrom(reset);
  }

  @Test
  void aLongPressOpensTheMenuAndEntersNothing() throws Exception {
    brick = startForLongPresses(export(List.of(Grids.position(SIX))));
    play("XX");
    brick.holdOrange();
    assertShows("NEW GAME", "QUIT");
    assertEquals(SIX, after("X").digits());

    brick.press("LR");
    brick.holdOrange();
    assertTrue(brick.screen().highlights("HINT"));
    NxtScreen hint = after("E");
    assertEquals(0, hint.cursor());
    assertEquals(SIX, hint.digits());
    assertShows("PUT 1:", "FITS");

    brick.holdOrange();
    assertTrue(after("RE").shows("SUDOKU"));
    assertEquals(9, play("XX").size());

    brick.holdOrange();
    assertTrue(after("L").highlights("QUIT"));
    assertFalse(brick.hasEnded());
    brick.press("E");
    assertTrue(brick.hasEnded());
  }

  @Test
  void aHintNamesTheUsersRule() throws Exception {
    Tracer tracer = Profiles.tracer("handheld");
    Position puzzle = Profiles.needing(tracer, "my-skyscraper");
    brick = startForLongPresses(Profiles.export(tracer, List.of(puzzle)));
    brick.press("XXE");
    brick.pass(10_000);
    brick.press("E");
    brick.holdOrange();
    brick.press("E");
    brick.pass(5000);
    Candidate placement = Profiles.hint(tracer, puzzle.line()).orElseThrow().placement();
    assertEquals(placement.cell(), brick.screen().cursor());
    assertShows("PUT " + placement.digit() + ":", "AFTER", "MY", "SKYSC-", "RAPER");
  }

  @Test
  void theStartScreenSkipsAnEmptyPackAndCanQuit() throws Exception {
    brick = start(export(List.of()));
    assertTrue(after("XX").highlights("QUIT"));
    brick.press("E");
    assertTrue(brick.hasEnded());
  }

  static byte[] export(List<Position> pack) throws Exception {
    Path file = Files.createTempDirectory(Path.of("target"), "game").resolve("Sudoku.nxj");
    EXPORTER.export(pack, EXPORTER.settings(Map.of()), file, Grids.QUIET);
    return Files.readAllBytes(file);
  }

  /** Returns the keys that take the cursor from one cell to another. */
  static String route(int from, int to, int size) {
    return "L".repeat(Math.floorMod(from % size - to % size, size))
        + "R".repeat(Math.floorMod(to / size - from / size, size));
  }

  static String solution(NxtScreen screen) {
    Verdict verdict = Search.solve(Grids.position(screen.clues()), Grids.QUIET);
    assertTrue(verdict.isUnique(), screen::toString);
    return verdict.solution().orElseThrow().line();
  }

  /** Makes choices on the start screen, starts, and waits for the grid. */
  private NxtScreen play(String choices) {
    brick.press(choices + "E");
    for (int wait = 1000; wait < 60_000; wait *= 2) {
      brick.pass(wait);
      NxtScreen screen = brick.screen();
      if (screen.showsGrid()) {
        return screen;
      }
    }
    throw new AssertionError("no grid on\n" + brick.screen());
  }

  /** Returns the keys that put the right digit into each empty cell. */
  static String keysThatFill(NxtScreen screen) {
    StringBuilder keys = new StringBuilder();
    String digits = screen.digits();
    String solution = solution(screen);
    int size = screen.size();
    int cursor = screen.cursor();
    for (int column = size - 1; column >= 0; column--) {
      for (int cell = column; cell < digits.length(); cell += size) {
        if (digits.charAt(cell) == '0') {
          keys.append(route(cursor, cell, size)).append("E".repeat(solution.charAt(cell) - '0'));
          cursor = cell;
        }
      }
    }
    return keys.toString();
  }

  private void winFrom(NxtScreen screen) {
    brick.press(keysThatFill(screen));
    assertEquals(solution(screen), brick.screen().digits());
    brick.press("X");
    assertTrue(brick.screen().highlights("You win!"));
    brick.pass(3000);
    assertTrue(brick.hasEnded());
  }

  private NxtScreen after(String keys) {
    brick.press(keys);
    return brick.screen();
  }

  private void assertShows(String... texts) {
    NxtScreen screen = brick.screen();
    for (String text : texts) {
      assertTrue(screen.shows(text), () -> "no '" + text + "' on\n" + screen);
    }
  }

  private static long emptyCells(NxtScreen screen) {
    return screen.digits().chars().filter(digit -> digit == '0').count();
  }

  private static String with(String digits, int cell, char digit) {
    return digits.substring(0, cell) + digit + digits.substring(cell + 1);
  }
}
