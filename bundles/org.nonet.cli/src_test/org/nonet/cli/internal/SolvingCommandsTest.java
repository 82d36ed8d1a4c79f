package org.nonet.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.cli.internal.Call.CLASHING;
import static org.nonet.cli.internal.Call.EASY;
import static org.nonet.cli.internal.Call.FIVE_SOLUTIONS;
import static org.nonet.cli.internal.Call.SOLVED;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.core.format.ProfileFile;
import org.nonet.core.rule.Profile;
import org.nonet.testing.Corpus;

class SolvingCommandsTest {
  private static final String ALL_KINDS = String.join("\n", EASY, FIVE_SOLUTIONS, CLASHING);
  private static final String TWO_OPEN = "." + SOLVED.substring(1, 80) + ".";

  @Test
  void countStopsAtTheLimit() {
    assertEquals(EASY + "\t1\n", Call.of(EASY.replace('.', '0'), "count -").clean());
    assertEquals(List.of("1", "2+", "0"), Call.of(ALL_KINDS, "count").column(1));
    assertEquals(List.of("1", "4+", "0"), Call.of(ALL_KINDS, "count --limit 4").column(1));
    assertEquals(List.of("1", "5", "0"), Call.of(ALL_KINDS, "count --limit none").column(1));
    assertTrue(Call.of(EASY, "count --json").clean().endsWith(":1,\"capped\":false}\n"));
    assertTrue(Call.of(".".repeat(81), "count --json").clean().endsWith(":2,\"capped\":true}\n"));
  }

  @Test
  void aValueMayFollowAnEqualsSign() {
    assertEquals(List.of("1", "3+", "0"), Call.of(ALL_KINDS, "count --limit=3").column(1));
  }

  @Test
  void theLengthGivesTheSizeUnlessALayoutIsChosen() {
    assertEquals(List.of("288"), Call.of(".".repeat(16), "count --limit 999").column(1));
    assertEquals(List.of("2+"), Call.of(".".repeat(36), "count").column(1));
    assertEquals(List.of("0"), Call.of(EASY, "count --layout 9x9-diagonal").column(1));
  }

  @ParameterizedTest
  @CsvSource({
    "17clue, 1",
    "bank_easy_medium, 1",
    "cbg000, 1",
    "hardest_1106, 1",
    "hardest_11plus, 1",
    "top1465, 1",
    "several_solutions, 2+"
  })
  void countIsRightOnTheCorpus(String name, String solutions) {
    String file = "solver/" + name + ".txt";
    List<String> expected =
        Corpus.lines(file).stream().map(line -> line.replace('0', '.') + "\t" + solutions).toList();
    assertEquals(expected, Call.of("", "count", Corpus.file(file)).clean().lines().toList());
  }

  @Test
  void solveGivesTheSolutionOrSaysWhyNot() {
    assertEquals(List.of(SOLVED, "multiple", "none"), Call.of(ALL_KINDS, "solve").column(1));
    assertEquals(SOLVED, Call.of(EASY, "solve --json").json().get("solution").getAsString());
    List<String> all = Call.of(ALL_KINDS, "solve --all").column(1);
    assertEquals(7, Set.copyOf(all).size());
    assertEquals(List.of(SOLVED, "none"), List.of(all.get(0), all.get(6)));
  }

  @Test
  void rateAlwaysHasFourColumns() {
    assertEquals(
        TWO_OPEN + "\t1.0\teasy\tfull-house\n" + FIVE_SOLUTIONS + "\tmultiple\t-\t-\n",
        Call.of(TWO_OPEN + "\n" + FIVE_SOLUTIONS, "rate").clean());
    assertEquals(CLASHING + "\tnone\t-\t-\n", Call.of(CLASHING, "rate").clean());
    assertEquals(SOLVED + "\t0.0\teasy\t-\n", Call.of(SOLVED, "rate").clean());
    assertTrue(Call.of(EASY, "rate --json").json().getAsJsonPrimitive("rating").isNumber());
    assertTrue(Call.of(CLASHING, "rate --json").json().get("level").isJsonNull());
  }

  @Test
  void aProfileMayBeAFileAndItsMissingRulesAreNamed(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("weak.profile");
    List<Profile.Entry> rules = List.of(Profile.Entry.of("full-house"), Profile.Entry.of("oracle"));
    ProfileFile.write(file, new Profile("Weak", rules, false, Profile.Scoring.HARDEST, Map.of()));
    Call call = Call.of(EASY, "rate --profile", file);
    assertEquals(EASY + "\tunsolved\t-\t-\n", call.out());
    assertTrue(call.err().contains("'oracle' is not installed"));
    assertTrue(Call.of(EASY, "trace --profile", file).out().contains("Stuck after 0 steps"));
    assertTrue(Call.of(EASY, "hint --profile", file).out().contains("\t-\tNo rule"));
  }

  @Test
  void hintGivesOneStepOrSaysWhyNot() {
    assertEquals(List.of("full-house"), Call.of(TWO_OPEN, "hint").column(1));
    assertEquals(List.of("naked-single"), Call.of(EASY, "hint --profile helper-1").column(1));
    assertEquals("[[1,1,5]]", Call.of(TWO_OPEN, "hint --json").json().get("place").toString());
    assertEquals(SOLVED + "\t-\tThe puzzle is solved.\n", Call.of(SOLVED, "hint").clean());
    assertTrue(Call.of(FIVE_SOLUTIONS, "hint").clean().contains("several solutions"));
  }

  @Test
  void theStepsOfATraceLeadToTheSolution() {
    JsonObject trace = Call.of(EASY, "trace --json").json();
    assertEquals(List.of("puzzle", "outcome", "steps"), List.copyOf(trace.keySet()));
    assertEquals("solved", trace.get("outcome").getAsString());
    assertEquals(
        Call.of(EASY, "rate --json").json().get("rating").getAsDouble(),
        trace.getAsJsonArray("steps").asList().stream()
            .mapToDouble(step -> step.getAsJsonObject().get("weight").getAsDouble())
            .max()
            .orElseThrow());
    char[] grid = EASY.toCharArray();
    for (JsonElement step : trace.getAsJsonArray("steps")) {
      assertEquals(
          Set.of("rule", "place", "remove", "text", "weight"), step.getAsJsonObject().keySet());
      for (JsonElement placement : step.getAsJsonObject().getAsJsonArray("place")) {
        JsonArray triple = placement.getAsJsonArray();
        int cell = 9 * (triple.get(0).getAsInt() - 1) + triple.get(1).getAsInt() - 1;
        grid[cell] = triple.get(2).getAsString().charAt(0);
      }
    }
    assertEquals(SOLVED, new String(grid));
  }

  @Test
  void aTraceForReadingNumbersItsSteps() {
    List<String> lines = Call.of(TWO_OPEN, "trace").clean().lines().toList();
    assertEquals(TWO_OPEN, lines.get(0));
    assertTrue(lines.get(2).matches("   2  full-house  1.0  .*place 9 in r9c9."), lines.get(2));
    assertEquals("Solved in 2 steps. Rating 1.0, easy, hardest rule full-house.", lines.get(3));
  }

  @Test
  void stepsListsEveryStepOfARuleByIdOrAlias() {
    Call call = Call.of(TWO_OPEN, "steps --rule naked-single");
    assertEquals(List.of("naked-single", "naked-single"), call.column(1));
    assertEquals(call, Call.of(TWO_OPEN, "steps --rule hodoku:0003"));
    assertEquals(TWO_OPEN + "\t-\t-\n", Call.of(TWO_OPEN, "steps --rule x-wing").clean());
    JsonObject survey = Call.of(TWO_OPEN, "steps --json --rule naked-single").json();
    assertEquals(2, survey.getAsJsonArray("steps").size());
    assertEquals("solved", survey.get("outcome").getAsString());
  }
}
