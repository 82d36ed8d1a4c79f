package org.nonet.export.web.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.model.Digits;
import org.nonet.core.model.House.Kind;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Profile;
import org.nonet.testing.Browser;
import org.nonet.testing.Grids;

/** Plays the exported site from file:// in Chromium. Pictures go to target/screenshots. */
class SiteTest {
  private static final String DIGITS =
      "[...document.querySelectorAll('[role=gridcell]')].map(it => it.firstChild.data ?? '.').join('')";

  @TempDir static Path scratch;
  private static Browser browser;
  @TempDir Path folder;

  @BeforeAll
  static void start() throws Exception {
    browser = new Browser(scratch);
    // At this moment it is 31 January in Auckland, and still the 30th in UTC.
    browser.command("Emulation.setTimezoneOverride", Map.of("timezoneId", "Pacific/Auckland"));
    String clock =
        "Date = class extends Date { constructor(at = '2027-01-30T20:00Z') { super(at); } }";
    browser.command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", clock));
    resize(1280, 800, "light");
  }

  @AfterAll
  static void stop() throws Exception {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void leave() throws Exception {
    browser.value("localStorage.clear()");
    assertEquals(List.of(), browser.errors());
  }

  private static void resize(int width, int height, String scheme) throws Exception {
    browser.resize(width, height, 1);
    browser.command(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  private void open(Position... puzzles) throws Exception {
    browser.open(Sites.export(folder, Profile.STANDARD, Map.of(), puzzles));
  }

  private static String cell(int row, int column) {
    return "[role=row]:nth-child(" + row + ") > :nth-child(" + column + ")";
  }

  private static String count(String selector) throws Exception {
    return browser.value("document.querySelectorAll('" + selector + "').length");
  }

  /** Takes hints to the end, or to the first that begins so, and returns their texts. */
  private static String followHints(String stop) throws Exception {
    return browser.value(
        """
        (async () => {
          const texts = [];
          while (game.openCells().length && texts.length < 999) {
            await hint();
            texts.push($("message").textContent);
            if (texts.at(-1).startsWith("%s")) break;
            $("apply").click();
          }
          return texts.join("\\n");
        })()"""
            .formatted(stop));
  }

  @Test
  void theKeyboardWritesMarksErasesAndUndoesAndProgressIsKept() throws Exception {
    open(Grids.position(Sites.EASY));
    for (int stop = 0; stop < 4; stop++) {
      browser.press(Browser.TAB);
    }
    assertEquals("20", count(".peer"));
    browser.press("4");
    browser.press(Browser.RIGHT);
    browser.press(Browser.SHIFT, "3");
    browser.press(" ");
    browser.press("7");
    browser.press(" ");
    assertEquals(
        "empty, pencilled 3 7, row 1, column 2, box 1",
        browser.value("document.activeElement.ariaLabel"));
    browser.press(Browser.DELETE);
    assertEquals("", browser.text(cell(1, 2)));
    browser.press(Browser.CONTROL, "z");
    browser.click(cell(2, 1));
    browser.press("9");
    browser.press(Browser.DELETE);

    browser.reload();
    assertEquals("4" + Sites.EASY.substring(1), browser.value(DIGITS));
    assertEquals("37", browser.text(cell(1, 2)));
    browser.click("#restart");
    assertEquals(Sites.EASY, browser.value(DIGITS));
    browser.click("#undo");
    assertEquals("37", browser.text(cell(1, 2)));
  }

  @Test
  void onAPhoneTheKeypadWritesAndCheckNamesTheMistake() throws Exception {
    resize(360, 740, "dark");
    try {
      open(Sites.titled(Sites.EASY, "Daily 2027-01-31, easy"));
      browser.click("#possibilities");
      assertEquals(
          Digits.symbols(Grids.position(Sites.EASY).candidates(0)), browser.text(cell(1, 1)));
      browser.click(cell(1, 2));
      browser.click("#keypad :nth-child(2)");
      browser.click("#check");
      assertEquals("One digit is wrong: r1c2.", browser.text("#message"));
      assertEquals("2", count(".clash"));
      assertEquals("360", browser.value("document.documentElement.scrollWidth"));
      assertEquals("true", browser.value("$('message').getBoundingClientRect().bottom < 740"));
      assertEquals(
          "rgb(23, 25, 29)", browser.value("getComputedStyle(document.body).backgroundColor"));
      browser.screenshot("phone");
    } finally {
      resize(1280, 800, "light");
    }
  }

  @Test
  void hintsExplainEachStepToTheEnd() throws Exception {
    open(Grids.position(Sites.HARDER));
    browser.click(cell(1, 4));
    browser.press("?");
    assertTrue(
        browser.text("#message").matches("In box \\d, only one cell can take \\d: place .*"));
    browser.press(Browser.ENTER);
    assertNotEquals(Sites.HARDER, browser.value(DIGITS));
    assertTrue(followHints("Pointing").endsWith("remove 3 from r3c4, r3c6, r3c7, r3c8, r3c9."));
    assertEquals("5", count(".struck"));
    browser.screenshot("desktop");
    assertFalse(followHints("never").contains("No explained step"));
    assertEquals("Solved. Well done!", browser.text("#message"));
  }

  @Test
  void whereTheProfileIsStuckTheLevelAndTheHintSaySo() throws Exception {
    browser.open(Sites.export(folder, "helper-1", Map.of(), Grids.position(Sites.HARDER)));
    assertEquals("unrated", browser.text("#level"));
    assertTrue(followHints("never").contains("No explained step"));
    assertEquals("Solved. Well done!", browser.text("#message"));
  }

  @Test
  void todayIsTheLocalDateAndRandomKeepsTheDaysToComeBack() throws Exception {
    open(
        Sites.titled(Sites.EASY, "2027-01-30"),
        Sites.titled(Sites.OTHER_EASY, "Daily 2027-01-31, easy"),
        Sites.titled(Sites.THIRD_EASY, "2027-02-01"),
        Grids.position(Sites.MEDIUM));
    for (int round = 0; round < 3; round++) {
      assertEquals(Sites.OTHER_EASY, browser.value(DIGITS));
      browser.click("#random");
      assertEquals(Sites.EASY, browser.value(DIGITS));
      browser.click("#today");
    }
    browser.click("#random");
    browser.reload();
    assertEquals(Sites.EASY, browser.value(DIGITS));
    browser.click("option[value=medium]");
    browser.reload();
    assertEquals(Sites.MEDIUM, browser.value(DIGITS));
  }

  @Test
  void undatedPuzzlesTakeTurnsByTheDay() throws Exception {
    List<String> lines = List.of(Sites.EASY, Sites.OTHER_EASY, Sites.THIRD_EASY);
    open(lines.stream().map(Grids::position).toArray(Position[]::new));
    assertEquals(
        lines.get((int) LocalDate.of(2027, 1, 31).toEpochDay() % 3), browser.value(DIGITS));
  }

  @Test
  void titlesStayText() throws Exception {
    browser.open(
        Sites.export(
            folder,
            Profile.STANDARD,
            Map.of("title", Sites.MARKUP),
            Sites.titled(Sites.EASY, Sites.MARKUP)));
    for (String place : List.of("title", "h1", "h2")) {
      assertEquals(Sites.MARKUP, browser.text(place));
    }
    assertEquals("0", count("b"));
  }

  @Test
  void everyLayoutShowsItsHousesAndTakesItsDigits() throws Exception {
    for (Layout layout : Grids.layouts()) {
      Position full = Grids.fullGrid(layout, new Random(1));
      Puzzle puzzle = Grids.position(layout, full.line()).puzzle().withGiven(0, 0);
      open(Position.of(puzzle));
      assertEquals(String.valueOf(puzzle.peers(0).size()), count(".peer"), layout.id());
      assertEquals(layout.houses(Kind.DIAGONAL).isEmpty(), count(".falling").equals("0"));
      assertEquals(layout.houses(Kind.REGION).isEmpty(), count(".region-top").equals("0"));
      browser.press(full.line().substring(0, 1).toLowerCase(Locale.ROOT));
      assertEquals("Solved. Well done!", browser.text("#message"), layout.id());
    }
  }

  @Test
  void startingCandidatesAreShownAndBindTheHints() throws Exception {
    Position medium = Grids.position(Sites.MEDIUM);
    int[] masks = new int[81];
    Arrays.setAll(
        masks,
        cell -> medium.isOpen(cell) ? medium.candidates(cell) : Digits.mask(medium.digit(cell)));
    open(Position.of(Puzzle.empty(medium.layout()).withStartingCandidates(masks)));
    assertEquals(Digits.symbols(masks[0]), browser.text(cell(1, 1)));
    assertFalse(followHints("never").contains("No explained step"));
    assertEquals("Solved. Well done!", browser.text("#message"));
  }
}
