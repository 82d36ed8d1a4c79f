package org.nonet.export.zx81.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nonet.core.model.Layouts;
import org.nonet.export.zx81.internal.machine.Font;
import org.nonet.export.zx81.internal.tape.Charset81;
import org.nonet.testing.Browser;
import org.nonet.testing.GamePageChecks;

/** Plays the ZX81's page, and reads the characters back from its pixels. */
class Zx81PageTest extends GamePageChecks {
  private static final Map<String, Character> CHARACTERS = new HashMap<>();

  static {
    for (int code : IntStream.range(0, 256).filter(Charset81::isDisplayable).toArray()) {
      CHARACTERS.put(shape((x, y) -> Font.isInk(code, x, y)), Charset81.character(code));
    }
  }

  Zx81PageTest() {
    super(Exports.EXPORTER, "sudoku.p", "sudoku.tzx");
  }

  @Test
  void aFreshPuzzleIsWonByKeyboard() throws Exception {
    open(Map.of());
    type(" 1");
    StringBuilder keys = new StringBuilder();
    for (String move : winningMoves()) {
      keys.append(
          switch (move) {
            case "Right" -> Browser.RIGHT;
            case "Left" -> Browser.LEFT;
            case "Down" -> "s";
            default -> move;
          });
    }
    type(keys.toString());
    awaitText("YOU SOLVED IT");
    browser.screenshot("zx81-page-won");
  }

  @Test
  void aFreshPuzzleIsWonByTouch() throws Exception {
    browser.resize(360, 640, 2);
    open(Map.of());
    tap(List.of("Space", "1"));
    tap(winningMoves());
    awaitText("YOU SOLVED IT");
    browser.screenshot("zx81-page-won-by-touch");
  }

  @Test
  void shiftTurnsOneDigitIntoAnArrow() throws Exception {
    open(Map.of());
    type(" e");
    browser.press(Browser.SHIFT, "8");
    tap(List.of("Shift", "8", "8", "Shift", "Shift", "7"));
    await("87 after two steps", pixels -> grid(text(pixels)).startsWith("..87."));
  }

  @Test
  void aMouseAndAScreenReaderEachPressOnce() throws Exception {
    open(Map.of());
    type(" e");
    browser.click("[aria-label='4']");
    browser.value("document.querySelector(`[aria-label='5']`).click()");
    tap(List.of("Right"));
    type("6");
    await("45, a step and 6", pixels -> grid(text(pixels)).startsWith("45.6."));
  }

  @Test
  void thePageAnswersWhileItSaysThatTheMachineThinks() throws Exception {
    open(Map.of());
    browser.value(
        """
        window.turns = 0, setInterval(() =>
          turns += document.querySelector('[role=status]').textContent === 'Thinking…')""");
    type(" 3");
    awaitGrid();
    assertTrue(Integer.parseInt(browser.value("turns")) > 1);
    Browser.await("silence", () -> browser.text("[role=status]").isEmpty());
  }

  @Test
  void visitsGetDifferentPuzzles() throws Exception {
    Set<String> puzzles = new HashSet<>();
    for (int visit = 0; visit < 3 && puzzles.size() < 2; visit++) {
      open(Map.of());
      type(" 1");
      puzzles.add(awaitGrid());
    }
    assertNotEquals(1, puzzles.size());
  }

  @Test
  void aTitleStaysText() throws Exception {
    String title = "</h1><b>\"A\" & $1";
    open(Map.of("title", title));
    assertEquals(title, browser.text("h1"));
    assertEquals(title, browser.value("document.title"));
  }

  /** Returns the names of the keys that fill the grid, along one row and back along the next. */
  private static List<String> winningMoves() throws Exception {
    String clues = awaitGrid();
    String solution = Exports.solution(Exports.position(Layouts.classic(), clues));
    List<String> moves = new ArrayList<>();
    for (int step = 0, left = clues.replaceAll("\\d", "").length(); left > 0; step++) {
      boolean isBack = step / 9 % 2 == 1;
      int cell = step / 9 * 9 + (isBack ? 8 - step % 9 : step % 9);
      if (clues.charAt(cell) == '.') {
        moves.add(solution.substring(cell, cell + 1));
        left--;
      }
      if (left > 0) {
        moves.add(step % 9 == 8 ? "Down" : isBack ? "Left" : "Right");
      }
    }
    return moves;
  }

  /** The cursor is drawn last, around the first cell. */
  private static String awaitGrid() throws Exception {
    return grid(text(await("the grid", pixels -> text(pixels).get(2).startsWith(">"))));
  }

  private static void awaitText(String words) throws Exception {
    await(words, pixels -> text(pixels).toString().contains(words));
  }

  private static String grid(List<String> rows) {
    StringBuilder line = new StringBuilder();
    for (int cell = 0; cell < 81; cell++) {
      line.append(rows.get(2 + cell / 9 * 2).charAt(1 + cell % 9 * 2));
    }
    return line.toString().replaceAll("\\D", ".");
  }

  private static List<String> text(String pixels) {
    List<String> lines = pixels.lines().toList();
    List<String> rows = new ArrayList<>();
    for (int top = 0; top < lines.size(); top += Font.SIZE) {
      StringBuilder row = new StringBuilder();
      for (int left = 0; left < lines.get(0).length(); left += Font.SIZE) {
        int[] at = {left, top};
        row.append(CHARACTERS.get(shape((x, y) -> lines.get(at[1] + y).charAt(at[0] + x) == '#')));
      }
      rows.add(row.toString());
    }
    return rows;
  }

  private static String shape(BiPredicate<Integer, Integer> isInk) {
    StringBuilder shape = new StringBuilder();
    for (int pixel = 0; pixel < Font.SIZE * Font.SIZE; pixel++) {
      shape.append(isInk.test(pixel % Font.SIZE, pixel / Font.SIZE) ? '#' : '.');
    }
    return shape.toString();
  }
}
