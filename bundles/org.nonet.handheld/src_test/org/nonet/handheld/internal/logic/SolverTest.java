package org.nonet.handheld.internal.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.testing.Grids;

class SolverTest {
  private static final int LIMIT = 100;

  @Test
  void aSearchThatRunsOutOfGuessesSaysSo() {
    Layout.select(9);
    assertEquals(Solver.UNDECIDED, Solver.count(new byte[81], 1, 10));
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 6})
  void countsAsTheWorkbenchsSearchDoes(int size) {
    Layout.select(size);
    Dice.seed(size);
    Random random = new Random(size);
    Set<Integer> counts = new HashSet<>();
    for (int round = 0; round < 400; round++) {
      Position full = Grids.fullGrid(Layouts.plain(size).orElseThrow(), random);
      byte[] digits = Workbench.digits(Grids.keeping(full, random.nextDouble(0.3, 0.6), random));
      if (round % 3 == 0) {
        digits[random.nextInt(digits.length)] = (byte) (1 + random.nextInt(size));
      }
      Position puzzle = Workbench.position(digits);
      int count = Solver.count(digits, LIMIT, Solver.PATIENCE);
      assertEquals(Workbench.count(puzzle, LIMIT), count, puzzle.line());
      if (count > 0) {
        Position solution = Workbench.position(Game.SOLUTION);
        assertTrue(solution.isFull() && solution.clashes().isEmpty());
        assertTrue(solution.line().matches(puzzle.line()), puzzle.line());
      }
      counts.add(count);
    }
    assertTrue(counts.containsAll(List.of(0, 1, 2, 3, LIMIT)), "" + counts);
  }
}
