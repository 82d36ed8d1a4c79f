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
import org.nonet.core.search.Search;
import org.nonet.handheld.portable.Masks;
import org.nonet.testing.Grids;

class GeneratorTest {
  private static final int SEEDS = 100;

  @ParameterizedTest
  @ValueSource(ints = {9, 6})
  void everyPuzzleIsFreshAndHasTheKeyAsItsOnlySolution(int size) {
    for (int level = Generator.EASIEST; level <= Generator.HARDEST; level++) {
      Set<String> puzzles = new HashSet<>();
      for (int seed = 1; seed <= SEEDS; seed++) {
        Position puzzle = Workbench.generate(size, level, seed);
        assertEquals(1, Workbench.count(puzzle, 2), puzzle.line());
        assertEquals(
            Search.solve(puzzle, Grids.QUIET).solution().orElseThrow().line(),
            Workbench.position(Game.SOLUTION).line());
        assertTrue(puzzles.add(puzzle.line()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 6})
  void harderLevelsHaveFewerCluesAndGoPastRowsAndColumns(int size) {
    int hiddenBefore = 0;
    for (int level = Generator.EASIEST; level <= Generator.HARDEST; level++) {
      int hidden = 0;
      int yielding = 0;
      for (int seed = 1; seed <= SEEDS; seed++) {
        Position puzzle = Workbench.generate(size, level, seed);
        assertTrue(puzzle.openCells().size() <= Generator.cellsToHide(level));
        hidden += puzzle.openCells().size();
        yielding += yieldsToRowsAndColumns(Workbench.digits(puzzle)) ? 1 : 0;
      }
      assertTrue(hidden > hiddenBefore);
      hiddenBefore = hidden;
      if (level <= Generator.LAST_LEVEL_BY_LINES) {
        assertEquals(SEEDS, yielding);
      } else if (size == 9 || level == Generator.HARDEST) {
        assertTrue(yielding <= SEEDS / 20, "level " + level + ": " + yielding);
      }
    }
  }

  @Test
  void theDefaultLevelHidesThirtyCellsUnlessItsPicksKeepFailing() {
    List<Integer> hidden =
        IntStream.rangeClosed(1, SEEDS)
            .mapToObj(
                seed -> Workbench.generate(9, Generator.DEFAULT_LEVEL, seed).openCells().size())
            .sorted()
            .toList();
    assertTrue(hidden.get(0) < 30, "one of these seeds stops short");
    assertEquals(Set.of(30), Set.copyOf(hidden.subList(SEEDS / 20, SEEDS)));
  }

  @Test
  void theHardestLevelHasNoClueToSpare() {
    for (int seed = 1; seed <= 20; seed++) {
      byte[] clues = Workbench.digits(Workbench.generate(9, Generator.HARDEST, seed));
      for (int cell = 0; cell < clues.length; cell++) {
        byte[] fewer = clues.clone();
        fewer[cell] = 0;
        assertEquals(clues[cell] == 0 ? 1 : 2, Workbench.count(Workbench.position(fewer), 2));
      }
    }
  }

  @Test
  void theDiceRunThroughEveryStateBeforeTheyRepeat() {
    Dice.seed(0);
    assertEquals(
        0xFFFF, IntStream.range(0, 0xFFFF).map(i -> Dice.below(1 << 16)).distinct().count());
  }

  /** Fills in what a row and a column alone decide, and tells whether that is everything. */
  private static boolean yieldsToRowsAndColumns(byte[] digits) {
    int size = Layout.size;
    for (int round = 0; round < digits.length; round++) {
      for (int cell = 0; cell < digits.length; cell++) {
        int seen = 0;
        for (int i = 0; i < size; i++) {
          seen |=
              Masks.of(digits[cell / size * size + i]) | Masks.of(digits[i * size + cell % size]);
        }
        if (Integer.bitCount(seen) == size - 1 && digits[cell] == 0) {
          digits[cell] = Game.SOLUTION[cell];
        }
      }
    }
    return Workbench.position(digits).isFull();
  }
}
