package org.nonet.handheld.internal.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Level;
import org.nonet.core.trace.Trace;

class RatedGeneratorTest {
  private static final int SEEDS = Integer.getInteger("nonet.handheld.seeds", 4);

  /** The profiles, sizes and levels whose puzzles are so scarce that the generator may give up. */
  private static final Set<String> SCARCE =
      Set.of("zx81 6 HARD", "odd 6 HARD", "odd 9 HARD", "odd 8 EXPERT");

  @ParameterizedTest
  @ValueSource(
      strings = {Workbench.OWN, "handheld", Workbench.EAGER, "zx81", "helper-1", "helper-2", "odd"})
  void eachPuzzleHasTheWantedLevelInTheWorkbenchToo(String profile) {
    Workbench.use(profile);
    Set<String> puzzles = new HashSet<>();
    for (int size : List.of(9, 6, 8)) {
      Layout.select(size);
      for (Level level : Level.values()) {
        int reach = RuleTable.reaches[level.ordinal()];
        String wanted = profile + " " + size + " " + level.name();
        boolean isScarce = SCARCE.contains(wanted);
        for (int seed = 1; reach != 0 && seed <= (isScarce ? 1 : SEEDS); seed++) {
          Dice.seed(seed * Rules.LEVELS + level.ordinal());
          RatedGenerator.generate(level.ordinal());
          Position puzzle = Workbench.position(Game.CLUES);
          Trace trace = assertProperAndRated(puzzle);
          int shortfall = level.ordinal() - Rules.level;
          assertTrue(shortfall == 0 || isScarce && shortfall == 1, wanted + " " + puzzle.line());
          assertEquals(
              reach == RuleTable.guess,
              trace.moves().stream().anyMatch(move -> move.step().ruleId().equals("guess")),
              puzzle.line());
          assertTrue(puzzles.add(puzzle.line()));
        }
      }
    }
  }

  @Test
  void anEasyPuzzleKeepsSomeCluesThatItCouldSpare() {
    Workbench.use(Workbench.OWN);
    Layout.select(9);
    for (int seed = 1; seed <= 20; seed++) {
      Dice.seed(seed);
      RatedGenerator.generate(Rules.EASY);
      long clues = IntStream.range(0, 81).filter(cell -> Game.CLUES[cell] != 0).count();
      assertTrue(clues >= 27 && clues <= 37, "" + clues);
    }
  }

  private static Trace assertProperAndRated(Position puzzle) {
    Trace trace = Workbench.trace(puzzle);
    assertEquals(Level.values()[Rules.level], trace.rating().orElseThrow().level(), puzzle.line());
    assertEquals(
        trace.rating().orElseThrow().hardestRule(), Workbench.id(Rules.hardest), puzzle.line());
    assertEquals(1, Workbench.count(puzzle, 2), puzzle.line());
    assertEquals(
        Workbench.position(Game.SOLUTION).line(),
        trace.moves().get(trace.moves().size() - 1).step().result().line());
    return trace;
  }
}
