package org.nonet.handheld.internal.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.House;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Role;
import org.nonet.core.trace.Rating;
import org.nonet.core.trace.Trace;
import org.nonet.handheld.portable.Grid;

/** Holds the games' rules against the workbench's under the same profile, step by step. */
class RulesTest {
  private final Set<String> rulesMet = new HashSet<>();

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        Workbench.OWN + ", 9, 500, pencil-check naked-triple x-wing hidden-pair xy-wing guess",
        "zx81, 9, 600, pencil-check pointing claiming naked-pair naked-triple naked-quad x-wing guess",
        "zx81, 6, 500, pointing naked-pair guess",
        "handheld, 9, 900, hidden-triple skyscraper two-string-kite xy-wing xyz-wing swordfish",
        "handheld, 6, 500, skyscraper two-string-kite",
        "handheld, 8, 40, pointing claiming skyscraper two-string-kite xy-wing",
        "odd, 9, 200, full-house hidden-single claiming hidden-pair two-string-kite jellyfish xyz-wing",
        "odd, 8, 20, claiming two-string-kite guess",
        "helper-2, 9, 60, naked-pair"
      })
  void theyTakeTheWorkbenchsSteps(String profile, int size, int seeds, String mustFire) {
    Workbench.use(profile);
    boolean checksMarks = RuleTable.pencilCheck != 0;
    for (int seed = 1; seed <= seeds; seed++) {
      Position start = Workbench.generate(size, Generator.HARDEST, seed);
      assertSameSteps(checksMarks && seed % 10 == 0 ? withRandomMarks(start, seed) : start);
    }
    assertTrue(rulesMet.containsAll(List.of(mustFire.split(" "))), "" + rulesMet);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zx81", "odd", "helper-2"})
  void aHintRunsToTheNextPlacementAndNamesTheHardestRule(String profile) {
    Workbench.use(profile);
    for (int seed = 1; seed <= 30; seed++) {
      Trace trace = Workbench.trace(Workbench.generate(9, Generator.HARDEST, seed));
      Board.load(Game.DIGITS);
      Trace.Move hardest = null;
      for (Trace.Move move : trace.moves()) {
        hardest = hardest == null || move.weight() > hardest.weight() ? move : hardest;
        if (!move.step().placements().isEmpty()) {
          assertEquals(hardest.step().ruleId(), Workbench.id(Rules.stepToPlacement()));
          assertEquals(move.step().placements(), List.of(new Candidate(Step.cell, Step.digit)));
          hardest = null;
        }
      }
      assertEquals(0, Rules.stepToPlacement());
    }
  }

  @Test
  void noRuleButTheGuessCutsTheTimersSearchShort() {
    for (String profile : List.of("handheld", "odd")) {
      Workbench.use(profile);
      RuleTimer.main();
      assertEquals("guess", Workbench.id(Step.rule));
    }
  }

  private void assertSameSteps(Position start) {
    Trace trace = Workbench.trace(start);
    Board.load(Game.CLUES);
    start.layout().cells().forEach(cell -> Board.MARKS[cell] = (char) start.pencilMarks(cell));
    trace.moves().forEach(move -> assertNextStepIs(move.step()));
    assertFalse(Rules.find(RuleTable.count));

    Rules.rate();
    assertEquals(
        trace.rating().map(Rating::hardestRule).orElse(""),
        Workbench.id(Rules.hardest),
        start.line());
    assertEquals(
        trace.rating().map(rating -> rating.level().ordinal()).orElse(Rules.UNSOLVED),
        Rules.level,
        start.line());
  }

  private void assertNextStepIs(org.nonet.core.rule.Step expected) {
    assertTrue(Rules.find(RuleTable.count));
    Rules.take();
    assertEquals(expected.ruleId(), Workbench.id(Step.rule), expected.position()::line);
    rulesMet.add(expected.ruleId());
    List<Candidate> changes = Step.isPlacement ? expected.placements() : expected.removals();
    assertEquals(changes.get(0), new Candidate(Step.cell, Step.digit), expected::toString);
    if (Step.house != Grid.NONE) {
      House house = expected.position().layout().houses().get(Step.house);
      assertTrue(
          expected.houses().stream()
              .anyMatch(
                  shown ->
                      shown.house().equals(house)
                          && (shown.role() == Role.BASE || expected.houses().size() == 1)),
          expected::toString);
    }
    assertBoardIs(expected.result());
  }

  private static void assertBoardIs(Position after) {
    for (int cell = 0; cell < Layout.cellCount; cell++) {
      assertEquals(after.candidates(cell), Board.CANDIDATES[cell], after::line);
      assertEquals(after.pencilMarks(cell), Board.MARKS[cell], after::line);
    }
  }

  private static Position withRandomMarks(Position position, int seed) {
    Random random = new Random(seed);
    int[] marks = new int[Layout.cellCount];
    position.openCells().forEach(cell -> marks[cell] = random.nextInt(Layout.allDigits));
    return position.withPencilMarks(marks);
  }
}
