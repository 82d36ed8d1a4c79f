package org.nonet.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.cli.internal.Call.EASY;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.testing.Bundles;

/** Each call here would never end without its time limit. */
@Timeout(60)
class TimeLimitTest {
  private static final String EMPTY = ".".repeat(81);

  @TempDir Path folder;

  /** Looks until it is called off. */
  public static final class Endless implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      while (!context.monitor().isCanceled()) {
        Thread.yield();
      }
    }
  }

  private static Call endless(String input, String command, Object... more) {
    String xml = "<rule id='odd' name='Odd' family='Odd' weight='0.1' class='%s'/>";
    Bundles bundles =
        Call.shipped().plus("example", "rules", xml.formatted(Endless.class.getName()));
    return Call.with(bundles, input, command + (more.length > 0 ? "" : " --time-limit 0.05"), more);
  }

  @Test
  void theOtherPuzzlesGetTheirResults() {
    String input = EASY + "\n" + EMPTY + "\n" + Call.FIVE_SOLUTIONS;
    Call call = Call.of(input, "count --limit none --time-limit 1");
    assertEquals(List.of("1", "timeout", "5"), call.column(1));
  }

  @ParameterizedTest
  @CsvSource({
    "rate, timeout - -",
    "hint, timeout -",
    "steps --rule odd, timeout -",
    "compare --left helper-1, timeout timeout - - -",
    "compare --without-each, timeout timeout - - - -",
    "trace, timeout"
  })
  void theResultIsTimeout(String command, String result) {
    assertEquals(
        EASY + " " + result, endless(EASY, command).clean().strip().replaceAll("\\s", " "));
    assertTrue(endless(EASY, command + " --json").json().toString().contains("\"timeout\""));
  }

  @Test
  void aListOfSolutionsSaysThatItIsCutShort() {
    List<String> solutions = Call.of(EMPTY, "solve --all --time-limit 0.05").column(1);
    assertEquals("timeout", solutions.get(solutions.size() - 1));
  }

  @Test
  void aPuzzleThatWasNotMadeLeavesAComment() {
    assertEquals(
        new Call(1, "# timeout\n# timeout\n", ""), endless("", "generate --level easy --count 2"));
  }

  @ParameterizedTest
  @CsvSource({"export --out, a.pdf", "export --step 1 --out, a.svg"})
  void anExportNamesThePuzzleAndWritesNothing(String command, String name) {
    Path file = folder.resolve(name);
    Call call = endless("\n" + EASY, command, file, "--time-limit", "0.05");
    assertEquals(new Call(1, "", "stdin:2: timeout\nnonet: nothing was written\n"), call);
    assertFalse(Files.exists(file));
  }
}
