package org.nonet.export.zx81.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.export.zx81.internal.machine.Key;
import org.nonet.export.zx81.internal.translate.Bindings;
import org.nonet.handheld.GameRules;
import org.nonet.handheld.OwnPuzzles;
import org.nonet.handheld.internal.logic.RatedGenerator;

/** Plays the translated game on the Z80 core. */
class GameTest {
  private static final Set<Part> ALL = EnumSet.allOf(Part.class);
  private static final Set<Part> CLASSIC = EnumSet.range(Part.NINE, Part.OVERLAP);
  private static final Layout NINE = Layouts.classic();
  private static final Position EASY = Exports.ourOwn("9x9").get(0);
  private static final String WON = "YOU SOLVED IT";

  private final Set<String> rulesMet = new HashSet<>();

  @ParameterizedTest
  @CsvSource({
    "9x9, 1, EASY", "9x9, 2, MEDIUM", "9x9, 3, HARD",
    "6x6, 1, EASY", "6x6, 2, MEDIUM", "6x6, 3, HARD",
    "8x8-overlap, 1, EASY", "8x8-overlap, 2, MEDIUM", "8x8-overlap, 3, HARD"
  })
  void itGeneratesAtTheLevelAndHintsToTheEnd(String id, String key, String level) throws Exception {
    Layout layout = Exports.layout(id);
    Player player = new Player(ALL).chooseLayout(layout).type(key);
    assertTrue(player.heading().startsWith(level + ": "), player.text());
    followHints(player, Exports.position(layout, player.grid(layout)), ALL);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theBuiltInPuzzlesGoAsTheProfileWithTheSameRulesDoes(boolean extended) throws Exception {
    Set<Part> parts = extended ? ALL : CLASSIC;
    Player player = new Player(parts);
    for (Puzzle puzzle : OwnPuzzles.of(Part.layouts(parts))) {
      player.type("B");
      assertEquals(puzzle.line(), player.grid(puzzle.layout()));
      followHints(player, Position.of(puzzle), parts);
      player.type(" N");
    }
    assertTrue(player.text().contains("PUZZLE 1 OF 9"), player.text());
    assertTrue(rulesMet.containsAll(List.of("pointing", "claiming", "naked-pair", "x-wing")));
    assertEquals(extended, rulesMet.contains("xy-wing"));
    assertEquals(!extended, rulesMet.contains("guess"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"9x9", "6x6", "8x8-overlap"})
  void anEnteredPuzzleIsCheckedRatedAndWonByHand(String id) throws Exception {
    Position puzzle = Exports.ourOwn(id).get(1);
    Layout layout = puzzle.layout();
    Player player = new Player(ALL).chooseLayout(layout).type("EC");
    assertEquals("SEVERAL SOLUTIONS", player.message());
    assertEquals("ENTER THE CLUES", player.type("\n").heading());
    assertEquals("ONE SOLUTION. PLAY?", player.type(puzzle.line() + "C").message());
    assertEquals(Player.heading(Exports.trace(puzzle, ALL)), player.type("\n").heading());

    String solution = Exports.solution(puzzle);
    for (int cell = 0; !player.text().contains(WON); cell++) {
      player.type(solution.substring(cell, cell + 1));
      if (!player.grid(layout).equals(solution)) {
        player.type("D");
      }
    }
    assertEquals(solution, player.grid(layout));
    assertFalse(player.type(" ").text().contains("CONTINUE"));
  }

  @ParameterizedTest
  @CsvSource({
    "hidden-pair, 2.....67..9.8.5.3.4......89..42.....6759.3.........4....8..1...7...6......2....9.",
    "hidden-triple, 4...9....1..83...........7.72....19..9.41.2.......683..13.8......4......98.2..3.."
  })
  void hintsComeToTheHiddenSubsets(String rule, String line) throws Exception {
    followHints(new Player(ALL).type("E" + line + "C\n"), Exports.position(NINE, line), ALL);
    assertTrue(rulesMet.contains(rule));
  }

  @Test
  void aGeneratorThatGivesUpSaysSoAndLeavesAProperEasyPuzzle() throws Exception {
    Layout six = Exports.layout("6x6");
    Bindings oneGrid = Player.build(ALL).bindings().constant(RatedGenerator.class, "smallGrids", 1);
    Player player = new Player(GameBuild.translate(oneGrid)).chooseLayout(six).type("2");
    for (int left = 5; left > 0 && player.heading().startsWith("MEDIUM"); left--) {
      assertEquals("", player.message());
      player.type("M2");
    }
    assertEquals("NONE OF THAT LEVEL TURNED UP.|PLAY THIS, OR TRY AGAIN", player.message());
    assertTrue(player.heading().startsWith("EASY: "), player.text());
    assertEquals("", player.type("MC").message());
    followHints(player, Exports.position(six, player.grid(six)), ALL);
  }

  /** Exports that fitted in the first release must go on fitting. */
  @ParameterizedTest
  @CsvSource({"true, 167", "false, 177"})
  void thereIsRoomForSoManyPuzzlesOf25Clues(boolean overlap, int count) throws Exception {
    Set<Part> parts = overlap ? ALL : EnumSet.complementOf(EnumSet.of(Part.OVERLAP));
    Position puzzle =
        Exports.position(
            NINE,
            ".8.6....4.45..9.2..7....1.....8..29.....3.....5.9..8.3....9..4.2....8....9.47...6");
    Zx81PuzzlePack pack =
        Zx81PuzzlePack.of(Collections.nCopies(count, puzzle), Part.layouts(parts));
    GameBuild build = new GameBuild(parts, pack, GameRules.ofZx81());
    assertTrue(build.excess() <= 0, build.excess() + " bytes too many");
    Player player = new Player(build.translate());
    assertEquals(puzzle.line(), player.type("PB").grid(NINE));
    assertTrue(player.type("M2").heading().startsWith("MEDIUM"), player.text());
  }

  @Test
  void aCheckThatRunsOutOfGuessesOffersToGoOn() throws Exception {
    Bindings hasty =
        Player.build(ALL)
            .bindings()
            .constant("org/nonet/handheld/internal/zx81/Advice", "patience", 2);
    Player player = new Player(GameBuild.translate(hasty));
    String offer = "CANNOT TELL. GO ON?|IT MAY TAKE MANY MINUTES";
    assertEquals(offer, player.type("EC").message());
    assertEquals("CANNOT TELL. ADD A CLUE", player.type("\n").message());
    assertEquals("ENTER THE CLUES", player.type("\n").heading());

    Position puzzle = Exports.ourOwn("9x9").get(4);
    assertEquals(offer, player.type(puzzle.line() + "C").message());
    assertEquals("ONE SOLUTION. PLAY?", player.type("\n").message());
    followHints(player.type("\n"), puzzle, ALL);
  }

  @Test
  void entryRefusesClashesAndFindsAGridWithoutSolution() throws Exception {
    Player player = new Player(ALL).type("E11");
    assertEquals("THAT CLASHES WITH A1", player.message());
    assertEquals("NO SOLUTION", player.type("23456780000000009C").message());
  }

  @Test
  void aWrongNumberIsNamedBeforeAnyHint() throws Exception {
    String solution = Exports.solution(EASY);
    int cell = EASY.openCells().filter(c -> Integer.bitCount(EASY.candidates(c)) > 1).first();
    int right = solution.charAt(cell) - '0';
    int wrong = Integer.numberOfTrailingZeros(EASY.candidates(cell) & ~(1 << right - 1)) + 1;
    Player player = new Player(ALL).type("BC");
    assertEquals("NO MISTAKE SO FAR", player.message());
    player.type("D".repeat(cell) + wrong + "SSH");
    assertEquals(Player.name(NINE, cell) + " IS WRONG", player.message());
    assertEquals(Player.name(NINE, cell), player.cursor());
    assertEquals(Player.name(NINE, cell) + " IS WRONG", player.type("\nC").message());
    followHints(player.type("0"), EASY, ALL);
  }

  @Test
  void optionsCanBeSeenChangedAndChecked() throws Exception {
    int cell = EASY.openCells().first();
    int row = NINE.row(cell);
    String all =
        IntStream.rangeClosed(1, 9)
            .filter(digit -> EASY.isCandidate(cell, digit))
            .mapToObj(String::valueOf)
            .collect(Collectors.joining());
    Player player = new Player(ALL).type("B" + "D".repeat(cell));
    assertEquals("", player.options(row));
    assertEquals("19", player.type("P1599" + "95").options(row));
    assertEquals("", player.type("0").options(row));
    assertEquals(all, player.type("F").options(row));
    assertEquals(EASY.line(), player.grid(NINE));
  }

  @Test
  void thePencilCheckComesWhenTheSinglesRunOut() throws Exception {
    Position puzzle = Exports.ourOwn("9x9").get(1);
    Player player = new Player(ALL).type("NBH");
    while (player.message().contains("PLACE")) {
      player.type("\nH");
    }
    String cell = player.cursor();
    int row = cell.charAt(1) - '1';
    String digit = player.grid(NINE).substring(9 * row).replace(".", "").substring(0, 1);
    assertNotEquals(puzzle.line(), player.grid(NINE));
    player.type("\nP" + digit + "H");
    while (player.message().contains("PLACE") && !player.cursor().equals(cell)) {
      player.type("\nH");
    }
    assertEquals(cell + ": REMOVE OPTION " + digit + "|PENCIL CHECK", player.message());
    assertEquals("", player.type("\n").options(row));
  }

  @Test
  void aHintStaysWhileThePlayerLooksAround() throws Exception {
    Player player = new Player(ALL).type("NBH");
    while (player.message().contains("PLACE")) {
      player.type("\nH");
    }
    String hint = player.text();
    String message = player.message();
    String cell = player.cursor();
    assertEquals(message, player.type("DDSAWW").message());
    assertNotEquals(cell, player.cursor());
    assertEquals(hint, player.type("H").text());
    assertEquals("", player.type("D\n").message());
    assertNotEquals(message, player.type("H").message());
  }

  @Test
  void theSolutionIsShownOnlyAfterAYes() throws Exception {
    Player player = new Player(ALL).type("BVD\n");
    assertEquals(EASY.line(), player.grid(NINE));
    assertEquals(Exports.solution(EASY), player.type("V\n").grid(NINE));
    assertEquals("THIS IS THE SOLUTION", player.message());
  }

  @Test
  void theCursorWrapsCluesStayAndTheMenuLosesNothing() throws Exception {
    Player player = new Player(ALL).type("B");
    assertEquals("I9", player.type("A").cursor());
    assertEquals("I1", player.type("S").cursor());
    for (Key arrow : List.of(Key.N5, Key.N5, Key.N6, Key.N6, Key.N7, Key.N8)) {
      player.machine().press(arrow, true);
    }
    assertEquals("H2", player.cursor());
    player.type("AAAAAAAW" + "D".repeat(EASY.puzzle().givenCells().first()) + "0");
    assertEquals("THAT IS A CLUE", player.message());
    String screen = player.type("FH\n").text();
    assertEquals(screen, player.type("MGNI MC").text());
  }

  private void followHints(Player player, Position puzzle, Set<Part> parts) {
    rulesMet.addAll(player.follow(Exports.trace(puzzle, parts)));
  }
}
