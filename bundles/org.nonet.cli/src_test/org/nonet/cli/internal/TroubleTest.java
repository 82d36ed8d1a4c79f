package org.nonet.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.cli.internal.Call.EASY;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.testing.Bundles;

/** Wrong calls, bad input and broken contributions. */
class TroubleTest {
  @TempDir Path folder;

  /** Fails on every puzzle. */
  public static final class Throwing implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      throw new IllegalStateException("a slip\nover two lines");
    }
  }

  /** Places a 1 in r1c3, where the easy puzzle has a 4. */
  public static final class Wrong implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      context.offer(context.step().place(2, 1));
    }
  }

  private static Bundles withRule(String className) {
    String xml = "<rule id='odd' name='Odd' family='Odd' weight='0.1' class='%s'/>";
    return Call.shipped().plus("com.example", "rules", xml.formatted(className));
  }

  @ParameterizedTest
  @CsvSource({
    "cuont, count",
    "count --limit 0, --limit must be at least 1",
    "count --limit many, --limit takes a whole number",
    "count --limit 99999999999999999999, fewer digits",
    "count --limit, --limit lacks its N",
    "rate --profil hodoku, similar are: --profile",
    "--json rate, it goes after the command",
    "pom.xml, nonet open pom.xml' opens that file",
    "help cuont, there is no command 'cuont'",
    "library --library a.db, COMMAND is missing",
    "library shelve, import",
    "generate 5, the argument '5' is one too many",
    "completion csh, fish",
    "export --target gif --help, svg",
    "export --out a.svg --option column=2, it has: ",
    "count --threads 0, --threads must be at least 1",
    "count --layout 7x7, 9x9-windoku",
    "count --frobnicate, --frobnicate",
    "rate --profile best, helper-1",
    "rate --profile absent.profile, absent.profile",
    "steps, --rule RULE is missing",
    "steps --rule y-thing, x-wing",
    "generate --count -1, --count",
    "generate --level nasty, extreme",
    "generate --symmetry spiral, rotational",
    "generate --generator magic, dig",
    "generate --needs luck, luck",
    "generate --option speed=9, speed",
    "convert --to pdf, pencil-marks",
    "export --out a.gif, --target",
    "export --target gif --out a.gif, svg",
    "export --target svg --out a.png, must end in .svg",
    "export --target svg --out a.svg --option columns=0, from 1 to 12",
    "export --target svg --out a.svg --option columns, KEY=VALUE",
    "daily --rules-from rules, there is no option '--rules-from'",
    "convert --to grid --threads 2, --threads would have no effect",
    "generate --profile helper-1, --profile would have no effect",
    "generate --level easy --level hard, --level is given twice",
    "export --out a.svg --profile helper-1, runs no rules without --step",
    "export --out a.svg --option columns=1 --option columns=2, columns is given twice",
    "count --time-limit 0, seconds above 0",
    "rate --time-limit 1m, seconds above 0",
    "list, KIND",
    "list things, layouts"
  })
  void aWrongCallIsExplained(String command, String explanation) {
    Call call = Call.of(EASY, command);
    assertEquals(2, call.status());
    assertEquals("", call.out());
    assertTrue(call.err().contains(explanation), call.err());
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "solve", "rate", "hint", "trace --json", "convert --to line"})
  void aBadLineCostsThatLineAlone(String command) throws IOException {
    Path file = folder.resolve("@some puzzles.txt");
    Files.write(file, List.of(EASY, EASY.substring(1), EASY.replace('7', '?'), EASY));
    Call call = Call.of("", command, file);
    assertEquals(1, call.status());
    assertEquals(2, call.out().lines().count());
    List<String> places = call.err().lines().map(line -> line.split(": ")[0]).toList();
    assertEquals(List.of(file + ":2", file + ":3"), places);
  }

  @Test
  void aFileThatCannotBeReadCostsThatFileAlone() throws IOException {
    Path absent = folder.resolve("absent.txt");
    Path newer = Files.writeString(folder.resolve("new.puzzle"), "{\n\"format\": 99\n}\n");
    Path empty = Files.createDirectory(folder.resolve("empty"));
    Call call = Call.of(EASY, "count", absent, empty, newer, "-");
    assertEquals(1, call.status());
    assertEquals(EASY + "\t1\n", call.out());
    List<String> messages = call.err().lines().toList();
    assertEquals(empty + ": there is no puzzle file in this folder", messages.get(0));
    assertEquals(absent + ": no such file", messages.get(1));
    assertTrue(messages.get(2).startsWith(newer + ":2: ") && messages.get(2).contains("99"));
  }

  @Test
  void aRuleThatFailsIsNamedOnceAndSkipped() {
    String puzzles = (EASY + "\n").repeat(3);
    for (String className : List.of(Throwing.class.getName(), "com.example.Absent")) {
      Call call = Call.with(withRule(className), puzzles, "rate");
      assertEquals(Call.of(puzzles, "rate").clean(), call.out());
      assertTrue(call.err().matches("The rule 'odd' from com.example .*\n"), call.err());
      assertEquals(1, call.status());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rate", "hint", "trace", "steps --rule odd", "compare --left helper-1"})
  void aWrongStepIsNamedWithItsPuzzle(String command) {
    Call call = Call.with(withRule(Wrong.class.getName()), "\n" + EASY, command);
    assertTrue(call.err().startsWith("stdin:2: The rule 'odd' made a wrong step"), call.err());
    assertEquals(1, call.status());
  }

  @ParameterizedTest
  @CsvSource({"export --out, a.pdf", "export --step 1 --out, a.svg"})
  void aRuleThatIsWrongOrFailsStopsAnExport(String command, String name) {
    for (String rule : List.of(Wrong.class.getName(), Throwing.class.getName(), "Absent", "")) {
      Call call = Call.with(withRule(rule), EASY, command, folder.resolve(name));
      assertEquals(1, call.status());
      assertTrue(call.err().matches("(?s).*The rule 'odd'.*nothing was written.*"), call.err());
      assertFalse(Files.exists(folder.resolve(name)));
    }
  }

  @Test
  void aRuleThatFailsJudgesNoGeneratedPuzzle() {
    Call call = Call.with(withRule(Throwing.class.getName()), "", "generate --level easy");
    assertEquals(1, call.status());
    assertEquals("", call.out());
  }

  @Test
  void aBrokenDeclarationFailsOnlyTheCommandsThatUseRules() {
    assertEquals(1, Call.with(withRule(""), EASY, "rate").status());
    String library = " --library " + folder.resolve("a.db");
    for (String command :
        List.of(
            "generate --level easy",
            "compare --left helper-1",
            "list rules",
            "library import" + library)) {
      assertEquals(1, Call.with(withRule(""), EASY, command).status(), command);
    }
    String export = "export --out " + folder.resolve("a.svg");
    for (String command :
        List.of("count", "generate", "list formats", "library players" + library, export)) {
      assertEquals(0, Call.with(withRule(""), EASY, command).status(), command);
    }
  }

  @Test
  void aBookWithoutLevelsTakesNoProfile() {
    String export = "export --option levels=false --out " + folder.resolve("a.pdf");
    assertTrue(
        Call.of(EASY, export, "--profile", "helper-1")
            .err()
            .contains("--profile would have no effect"));
    Call.of(EASY, export).clean();
  }

  @Test
  void aStatedLayoutIsKeptWithOneWarning() {
    String made = Call.of("", "generate --seed 1 --count 2 --layout 9x9-diagonal").clean();
    String warning = "stdin:1: this puzzle states its own layout, and keeps it despite --layout\n";
    assertEquals(
        new Call(0, made.replace("\n", "\t1\n"), warning),
        Call.of(made, "count --layout 9x9-windoku"));
    Call.of(made, "count --layout 9x9-diagonal").clean();
  }

  @Test
  void theScoringAndNotTheNameGivesExplainersThreeRatings() throws IOException {
    String json =
        """
        {"format": 1, "name": "Mine", "scoring": "explainer", "rules": [
          {"id": "full-house", "weight": 3}, {"id": "naked-single", "weight": 2}]}""";
    Path file = Files.writeString(folder.resolve("mine.profile"), json);
    assertEquals(List.of("3.0/2.0/2.0"), Call.of(EASY, "rate --profile", file).column(4));
  }

  @Test
  void aProfileThatLacksOneOfItsRulesFails() throws IOException {
    String json = "{\"format\": 1, \"name\": \"Old\", \"rules\": [{\"id\": \"gone\"}]}";
    Path file = Files.writeString(folder.resolve("old.profile"), json);
    Call call = Call.of(EASY, "rate --profile", file);
    assertEquals(1, call.status());
    assertTrue(call.err().contains("the rule 'gone' is not installed"), call.err());
  }

  @Test
  void aQuotationMarkInATitleIsText() throws IOException {
    Path file = folder.resolve("a.pdf");
    PrintStream real = System.err;
    ByteArrayOutputStream stray = new ByteArrayOutputStream();
    System.setErr(new PrintStream(stray, true, UTF_8));
    try {
      Call.of(EASY, "export --out", file, "--option", "title=12\" = 1 ft").clean();
    } finally {
      System.setErr(real);
    }
    assertEquals("", stray.toString(UTF_8));
    assertTrue(Files.exists(file));
  }

  @Test
  void aGeneratorThatFailsIsNamedOnce() {
    String xml = "<generator id='odd' name='Odd' class='com.example.Absent'/>";
    Bundles bundles = Call.shipped().plus("com.example", "generators", xml);
    Call call = Call.with(bundles, "", "generate --count 9 --generator odd");
    assertEquals(1, call.status());
    assertTrue(call.err().matches("The generator 'odd' from com.example .*\n"), call.err());
  }
}
