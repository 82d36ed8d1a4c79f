package org.nonet.workshop.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.Extensions;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Link;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Trace;
import org.nonet.testing.GameProfiles;
import org.nonet.testing.Grids;
import org.nonet.testing.Soundness;

/** Portable rules on the desktop. */
class PortableRulesTest {
  private final Bench bench = new Bench();

  /** Returns a rule that is tried first. Its members stand on line 4, and its body on line 6. */
  private static SourceFile rule(String members, String body) {
    return new SourceFile(
        "P.java",
        """
        import org.nonet.handheld.portable.*;
        @org.nonet.workshop.RuleInfo(id = "P", name = "P", weight = 0.5)
        public class P extends PortableRule {
          %s
          public static void find() {
            %s
          }
        }
        """
            .formatted(members == null ? "" : members, body));
  }

  private static List<String> errors(SourceFile... sources) {
    return Bench.build(sources).problems().stream()
        .filter(Problem::isError)
        .map(problem -> problem.path() + ":" + problem.line() + " " + problem.message())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"My rule", "Grid", "Wide"})
  void theTemplateFiresAndJoinsTheHandheldProfile(String name) {
    RuleTemplate template = new RuleTemplate(name, true);
    assertEquals(List.of(), Bench.build(template.source()).problems());
    assertTrue(Bench.uses(bench.with(template.source()).trace(), template.id()));
    Profile handheld = bench.merger.extensions().profiles().get("handheld").profile();
    assertEquals(template.id(), handheld.entries().get(0).ruleId());
    assertFalse(handheld.includesOthers());
  }

  @Test
  void aRuleForTheDesktopAloneDoesNotJoinIt() {
    Extensions extensions =
        bench.with(new RuleTemplate("My rule", false).source()).merger.extensions();
    assertFalse(GameProfiles.tracer(extensions, "handheld").ruleIds().contains("my-rule"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"9x9", "6x6", "8x8-overlap", "9x9-diagonal", "9x9-windoku"})
  void theManualsSkyscraperIsSoundOnEveryLayout(String layout) throws Exception {
    bench.with(Bench.rulesOn("portable-rules.md").toArray(SourceFile[]::new));
    List<RuleDescriptor> rule = List.of(bench.merger.extensions().rules().get("my-skyscraper"));
    Puzzle empty = Puzzle.empty(Layouts.byId(layout).orElseThrow());
    assertEquals(Set.of("my-skyscraper"), Soundness.check(rule, empty, 30, new Random(1)));
  }

  @Test
  void itIsDrawnAndWordedAlsoAsAPlugIn(@TempDir Path folder) throws Exception {
    Path jar = folder.resolve("lab.jar");
    new PluginJar("my.lab", "1.0.0").write("Lab", Bench.rulesOn("portable-rules.md"), jar);
    try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      Extensions extensions = Extensions.onClassPath(loader, bench.faults::add);
      assertTrue(GameProfiles.tracer(extensions, "handheld").ruleIds().contains("my-skyscraper"));
      RuleDescriptor rule = extensions.rules().get("my-skyscraper");
      List<Step> steps = new ArrayList<>();
      Position example = extensions.rules().get("skyscraper").example().orElseThrow();
      rule.find(example, rule.settings(Map.of()), steps::add, Grids.QUIET);
      assertEquals(
          "The pattern lies in rows 5 and 8, and uses 8 in r5c5 and r8c4: remove 8 from r6c4.",
          steps.get(0).text());
      assertEquals(
          List.of(true, false, true), steps.get(0).links().stream().map(Link::strong).toList());
    }
  }

  @Test
  void itFindsNothingOnALargerGrid() throws Exception {
    RuleDescriptor rule =
        bench.with(rule("", "Deduction.remove(0, 1);")).merger.extensions().rules().get("P");
    List<Step> steps = new ArrayList<>();
    for (int size : new int[] {9, 16}) {
      Position empty = Position.of(Puzzle.empty(Layouts.plain(size).orElseThrow()));
      rule.find(empty, rule.settings(Map.of()), steps::add, Grids.QUIET);
    }
    assertEquals(List.of(9), steps.stream().map(step -> step.position().layout().size()).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "|Deduction.remove(0, ~Grid.candidates(0));|6|Masks.without",
        "|for (int i = 8; i >= 0; i--) Grid.candidates(i);|6|left != 0",
        "|Grid.candidates(Integer.bitCount(3));|6|Use Masks.count",
        "|Grid.candidates(Math.min(Grid.size(), 2));|6|a < b ? a : b",
        "|System.out.println(1);|6|cannot print",
        "|int[] seen = new int[9]; seen[0]++;|6|static final field",
        "|byte[] seen = new byte[9]; seen[0]++;|6|static final field",
        "|Masks.count(Grid.size() & -Grid.size());|6|Masks.lowest",
        "static final byte[] T = {1};|for (byte b : T) Masks.of(b);|6|no for-each",
        "|new Object();|6|no objects",
        "|Runnable r = () -> {}; r.run();|6|no lambdas",
        "|Grid.candidates((int) (Grid.size() * 1.5));|6|only int, char",
        "|Grid.places(0, 70000);|6|at most 65,535",
        "|try { Grid.size(); } finally { Grid.size(); }|6|no exceptions",
        "|org.nonet.core.model.Digits.count(1);|6|lack Digits.count",
        "static void a() { a(); }|a();|4|cannot call itself",
        "static int n = Grid.size();|n++;|4|start only with constants",
        "static final char[][] T = new char[9][9];|Grid.size();|4|row * length + column",
        "static native void a();|a();|6|no native methods",
        "static void a(int b, int c, int d, int e, int f) {}|a(1, 2, 3, 4, 5);|6|at most four"
      })
  void codeOutsideTheSubsetIsMarkedWithWhatToWriteInstead(
      String members, String body, int line, String advice) {
    List<String> errors = errors(rule(members, body));
    assertEquals(1, errors.size(), "" + errors);
    assertTrue(
        errors.get(0).startsWith("P.java:" + line + " ") && errors.get(0).contains(advice),
        errors.get(0));
  }

  @Test
  void soIsAFindThatIsNotStatic() {
    SourceFile source = new SourceFile("P.java", rule("", "").text().replace("static ", ""));
    assertEquals(
        List.of("P.java:3 A portable rule needs the method: public static void find()"),
        errors(source));
  }

  @Test
  void aHelperIsCheckedOnlyWhereTheRuleUsesItAndStillServesOthers() {
    SourceFile helper =
        new SourceFile(
            "Help.java",
            "class Help { static int a() { return 1; }\n static int b() { return Math.abs(a()); } }");
    SourceFile other = Bench.rule("A", "", "Help.b();");
    assertEquals(List.of(), errors(rule("", "Help.a();"), helper, other));
    SourceFile user = rule("", "Help.b();");
    assertEquals(
        List.of("P.java:2 This rule uses code that is not portable, in Help.java, line 2."),
        errors(user, helper, other));
    assertEquals(
        List.of("A"),
        Bench.build(user, helper, other).rules().stream().map(DeclaredRule::id).toList());
  }

  @Test
  void anotherFilesErrorHidesNoFlaw() {
    List<String> errors = errors(rule("", "new Object();"), new SourceFile("B.java", "class B {"));
    assertTrue(
        errors.stream().anyMatch(error -> error.startsWith("P.java:6 The machines")), "" + errors);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "|int all = Grid.allDigits(); Masks.count(all);|511 where 0 to 255 fit; mark it @Wide (P.java:6)",
        "static int kept;|kept = Grid.allDigits();|511 where 0 to 255 fit; mark it @Wide (P.java:6)",
        "static void a(int b) {}|a(Grid.allDigits());|511 where 0 to 255 fit; mark it @Wide (P.java:6)",
        "static int a() { return Grid.allDigits(); }|a();|511 where 0 to 255 fit; mark it @Wide (P.java:4)",
        "|Masks.count(Grid.allDigits() * 200 / 2);|102200 where 0 to 65,535 fit (P.java:6)",
        "|Masks.count(Grid.size() - 10 & 1);|-1 where 0 to 65,535 fit; test before you subtract (P.java:6)",
        "static final byte[] B = {127};|B[0]++;|128 where 0 to 127 fit; use char in place of byte (P.java:6)",
        "|Grid.candidates(81);|the cell 81, and the layout '9x9' has only 0 to 80 (P.java:6)",
        "|Grid.house(0, Grid.REGION);|the kind of house 4",
        "|Masks.first(0);|past the end of an array or a set",
        "|Deduction.place(2, 4); Deduction.place(3, 6);|a step places one",
        "|while (true) Deduction.base(2, 1);|does not return",
        "static int x = 300;|x++;|300 where 0 to 255 fit; mark it @Wide (P.java:4)",
        "|for (@Wide int i = 0; ; i = (i + 1) % 6561) Deduction.link(i / 81, i % 81, 1, true);|does not return",
        "|while (true) {}|does not return"
      })
  void whatWouldGoWrongUnseenOnAMachineIsAFault(String members, String body, String fault) {
    assertEquals(Trace.Outcome.SOLVED, bench.with(rule(members, body)).trace().outcome());
    assertTrue(bench.faults.get(0).message().contains(fault), bench.faults.get(0).message());
  }

  @Test
  void aRuleThatOffersWithoutEndIsStopped() {
    String body = "while (true) { Deduction.remove(2, 1); Deduction.offer(); }";
    RuleDescriptor rule = bench.with(rule("", body)).merger.extensions().rules().get("P");
    List<Step> steps = new ArrayList<>();
    assertThrows(
        ContributionException.class,
        () ->
            rule.find(
                Grids.position(Bench.EASY), rule.settings(Map.of()), steps::add, Grids.QUIET));
    assertTrue(steps.size() < 20_000, "" + steps.size());
  }

  @Test
  void wideValuesPass() {
    String members =
        "static @Wide int kept; static char a(char b, @Wide int c) { b++; c++; return b; }";
    bench
        .with(rule(members, "@Wide int all = Grid.allDigits(); all++; kept = a((char) all, all);"))
        .trace();
    assertEquals(List.of(), bench.faults);
  }
}
