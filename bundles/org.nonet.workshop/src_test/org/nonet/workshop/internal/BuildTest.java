package org.nonet.workshop.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Trace;
import org.nonet.testing.Bundles;

class BuildTest {
  private final Bench bench = new Bench();

  private static List<String> errors(List<Problem> problems) {
    return problems.stream()
        .filter(Problem::isError)
        .map(problem -> problem.path() + ":" + problem.line() + " " + problem.message())
        .toList();
  }

  private static SourceFile edit(SourceFile source, String from, String to) {
    assertTrue(source.text().contains(from), from);
    return new SourceFile(source.path(), source.text().replace(from, to));
  }

  @ParameterizedTest
  @ValueSource(strings = {"My rule", "3D <\"Médusa\"> & \\u0022 %s", "Position", "String", "数独"})
  void theTemplateFiresUnderAnyName(String name) {
    RuleTemplate template = new RuleTemplate(name, false);
    assertEquals(List.of(), Bench.build(template.source()).problems());
    Trace trace = bench.with(template.source()).trace();

    assertEquals(Trace.Outcome.SOLVED, trace.outcome());
    assertTrue(Bench.uses(trace, template.id()));
    assertTrue(trace.moves().stream().anyMatch(m -> m.step().text().startsWith("One digit fits")));
    assertEquals(name, bench.merger.extensions().rules().get(template.id()).name());
  }

  @Test
  void theAnnotationSaysAllAboutTheRule() {
    String more = "weight = 7.5, family = \"F\", description = \"D.\", uniqueness = true";
    bench.with(edit(Bench.rule("A", "", ""), "weight = 0.5", more + ", standard = false"));
    RuleDescriptor rule = bench.merger.extensions().rules().get("A");
    assertEquals(
        List.of(7.5, "F", "D.", true, false, "Lab"),
        List.of(
            rule.weight(),
            rule.family(),
            rule.description(),
            rule.reliesOnUniqueness(),
            rule.isStandard(),
            rule.bundle()));
  }

  @Test
  void helpersAndModernJavaWork() {
    String helper =
        "package a.b; public record Pair(int cell, int digit) { public enum Kind { X } }";
    String body =
        "var p = new a.b.Pair(2, switch (a.b.Pair.Kind.X) { case X -> 4; });"
            + " if (grid.isOpen(2) && !context.monitor().isCanceled()) context.offer("
            + " context.step().place(p.cell(), p.digit()).because(p::toString));";
    bench.with(new SourceFile("util/Pair.java", helper), Bench.rule("A", "", body));
    assertEquals(
        "Pair[cell=2, digit=4]: place 4 in r1c3.", bench.trace().moves().get(0).step().text());
  }

  @Test
  void anErrorTakesOutItsFileAndThoseThatNeedIt() {
    Build build =
        Bench.build(
            new SourceFile("Helper.java", "class Helper {\n static void f() { nonsense(); } }"),
            Bench.rule("Needy", "", "Helper.f();"),
            Bench.rule("Free", "", ""));
    assertEquals(List.of("Free"), build.rules().stream().map(DeclaredRule::id).toList());
    assertEquals(
        List.of(
            "Helper.java:2 The method nonsense() is undefined for the type Helper",
            "Needy.java:1 This file needs Helper.java, which has errors."),
        errors(build.problems()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          System.exit(1);|may not call System.exit
          Runtime.getRuntime().halt(1);|may not call Runtime.halt
          java.util.function.IntConsumer c = System::exit; c.accept(1);|may not call System.exit
          new Thread(() -> {}).start();|may not call new Thread
          grid.openCells().stream().parallel().sum();|may not call IntStream.parallel
          org.nonet.core.internal.registry.Declaration d;|cannot be resolved
          """)
  void someCallsAreRefused(String body, String message) {
    Build build = Bench.build(Bench.rule("A", "", body));
    String error = errors(build.problems()).get(0);
    assertTrue(error.startsWith("A.java:6 ") && error.contains(message), error);
    assertEquals(List.of(), build.rules());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id = "A"|id = "a b"|one word
          id = "A"|id = "x-wing"|org.nonet.rules already uses
          name = "A"|name = " "|must not be empty
          0.5|-1|0 or more
          implements Rule|''|must implement Rule
          public class|class|public class
          """)
  void aBrokenDeclarationIsAnError(String from, String to, String message) {
    Build build = Bench.build(edit(Bench.rule("A", "", ""), from, to));
    String error = errors(bench.merger.add(build, () -> true)).get(0);
    assertTrue(error.startsWith("A.java:2 ") && error.contains(message), error);
    assertTrue(
        bench.merger.extensions().rules().all().stream().noneMatch(r -> r.bundle().equals("Lab")));
  }

  @Test
  void anIdServesOnceInTheWorkspace() {
    SourceFile first = Bench.rule("A", "", "");
    SourceFile second = edit(Bench.rule("B", "", ""), "id = \"B\"", "id = \"A\"");
    assertEquals(
        List.of("B.java:2 A.java already uses the id 'A'."),
        errors(Bench.build(first, second).problems()));
    assertEquals(
        List.of("B.java:2 Lab already uses the id 'A'."),
        errors(bench.with(first).merger.add(new Build("Other", List.of(second)), () -> true)));
  }

  @Test
  void aRuleStandsInForAnAddOnsCopy() {
    String copy = "<rule id='A' name='Old' family='F' weight='1' class='Old'/>";
    Merger merger = new Merger(Bundles.of().plus("my.lab", "rules", copy).load());
    assertFalse(merger.add(Bench.build(Bench.rule("A", "", "")), () -> true).get(0).isError());
    assertEquals(
        List.of("Lab"),
        merger.extensions().rules().all().stream().map(RuleDescriptor::bundle).toList());
  }

  @Test
  void filesAreReadAsPeopleSaveThem(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("A.java"), (char) 0xfeff + "é");
    Files.writeString(folder.resolve("B.java"), "é;", ISO_8859_1);
    Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("C.java"), "é", UTF_16);
    Files.writeString(folder.resolve("._A.java"), "hidden");
    Files.writeString(folder.resolve("module-info.java"), "module lab {}");
    Path nested = Files.createDirectory(folder.resolve("nested"));
    Files.writeString(nested.resolve(".project"), "");
    Files.writeString(nested.resolve("D.java"), "another project's");
    assertEquals(
        List.of(
            new SourceFile("A.java", "é"),
            new SourceFile("B.java", "é;"),
            new SourceFile("in/C.java", "é")),
        SourceFile.allIn(folder));
  }
}
