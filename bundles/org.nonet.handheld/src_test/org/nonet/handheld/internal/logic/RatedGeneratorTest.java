package org.nonet.handheld.internal.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Level;
import org.nonet.core.trace.Trace;

class RatedGeneratorTest {
  private static final int SEEDS = Integer.getInteger("nonet.handheld.seeds", 15);

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"9, " + Workbench.OWN, "6, " + Workbench.OWN, "8, " + Workbench.OWN, "9, handheld"})
  void theWorkbenchRatesEachPuzzleAsTheGameDoes(int size, String profile) {
    Workbench.use(profile);
    Layout.select(size);
    Set<String> puzzles = new HashSet<>();
    for (int level = Rules.EASY; RuleTable.reaches[level] != 0; level++) {
      for (int seed = 1; seed <= SEEDS; seed++) {
        Dice.seed(seed * 3 + level);
        RatedGenerator.generate(level);
        Position puzzle = Workbench.position(Game.CLUES);
        Trace trace = Workbench.trace(puzzle);
        assertEquals(
            Level.values()[Rules.level], trace.rating().orElseThrow().level(), puzzle.line());
        assertEquals(
            trace.rating().orElseThrow().hardestRule(), Workbench.id(Rules.hardest), puzzle.line());
        assertEquals(1, Workbench.count(puzzle, 2), puzzle.line());
        assertEquals(
            Workbench.position(Game.SOLUTION).line(),
            trace.moves().get(trace.moves().size() - 1).step().result().line());
        assertTrue(puzzles.add(puzzle.line()));
      }
    }
  }
}
