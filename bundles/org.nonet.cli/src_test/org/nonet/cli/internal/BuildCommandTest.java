package org.nonet.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.Exporter;
import org.nonet.core.model.Position;
import org.nonet.testing.Bundles;

/** Project builds, and folders as input. */
class BuildCommandTest {
  private static final String RULE =
      """
      import org.nonet.core.model.*;
      import org.nonet.core.rule.*;

      @org.nonet.workshop.RuleInfo(id = "my-rule", name = "Mine", weight = 0.1)
      public class MyRule implements Rule {
        @Override
        public void find(Position grid, RuleContext context) {}
      }
      """;

  @TempDir Path project;

  /** Writes what could be read back as puzzles, with the profile's first rule as their comment. */
  public static final class Lines implements Exporter {
    @Override
    public void export(ExportContext context) throws IOException {
      String rule = context.hasProfile() ? " " + context.tracer().ruleIds().get(0) : "";
      for (Position puzzle : context.puzzles()) {
        context.output().write((puzzle.line() + rule + "\n").getBytes(UTF_8));
      }
    }
  }

  @BeforeEach
  void writePuzzle() throws IOException {
    Files.writeString(project.resolve("easy.txt"), Call.EASY + "\n");
  }

  private void describe(String name, String target, String output, String more) throws IOException {
    String text = "{'format': 1, 'target': '%s', 'puzzles': ['.'], 'output': '%s'%s}";
    Files.writeString(
        project.resolve(name + ".export"), text.formatted(target, output, more).replace('\'', '"'));
  }

  private static Bundles withLines() {
    return Call.shipped()
        .plus(
            "com.example",
            "exporters",
            "<exporter id='lines' name='L' class='%s' extensions='txt' allowsProfile='true'/>"
                .formatted(Lines.class.getName()));
  }

  private static Call call(String command, Object... more) {
    return Call.with(withLines(), "", command, more);
  }

  @Test
  void aBuildGivesTheBytesOfAnExport(@TempDir Path elsewhere) throws IOException {
    describe("book", "pdf", "book.pdf", ", 'options': {'per-page': 2}");
    Path book = project.resolve("book.pdf");
    assertEquals(
        project.resolve("book.export") + "\t" + book + "\n", call("build", project).clean());
    assertEquals(book.toString(), call("build --json", project).json().get("out").getAsString());
    Path exported = elsewhere.resolve("book.pdf");
    call("export --option per-page=2 --out", exported, project).clean();
    assertArrayEquals(Files.readAllBytes(exported), Files.readAllBytes(book));
  }

  @Test
  void anOutputIsNotReadBackAsPuzzles() throws IOException {
    describe("all", "lines", "all.txt", "");
    call("build", project).clean();
    call("build", project).clean();
    assertEquals(Call.EASY + "\n", Files.readString(project.resolve("all.txt")));
    assertEquals(List.of(Call.EASY), call("rate", project).column(0));
  }

  @Test
  void aProjectsRulesRunOnlyWhenItIsNamed() throws IOException {
    Files.writeString(project.resolve("MyRule.java"), RULE);
    describe("a", "lines", "a.txt", ", 'profile': 'standard'");
    describe("b", "lines", "b.txt", "");
    Call untrusted = call("build", project);
    assertEquals(1, untrusted.status());
    assertTrue(untrusted.err().startsWith(project.resolve("a.export") + ":1: "), untrusted.err());
    assertTrue(untrusted.err().endsWith("trust them with --rules-from " + project + "\n"));
    assertFalse(Files.exists(project.resolve("a.txt")));
    assertTrue(Files.exists(project.resolve("b.txt")));

    call("build --rules-from", project, project).clean();
    assertEquals(Call.EASY + " my-rule\n", Files.readString(project.resolve("a.txt")));

    Files.writeString(project.resolve("MyRule.java"), "class MyRule {");
    assertTrue(call("build --rules-from", project, project).err().contains("rules have errors"));
    assertEquals(Call.EASY + " my-rule\n", Files.readString(project.resolve("a.txt")));
  }

  @Test
  void anOptionalProfileCountsOnlyIfItIsNamed(@TempDir Path elsewhere) throws IOException {
    Files.writeString(project.resolve("MyRule.java"), RULE);
    Path out = elsewhere.resolve("out.txt");
    call("export --out", out, project).clean();
    assertEquals(Call.EASY + "\n", Files.readString(out));
    Call idle = call("export --out", out, project, "--rules-from", project);
    assertEquals(2, idle.status());
    assertTrue(idle.err().contains("unless --profile names others"), idle.err());
    call("export --profile standard --out", out, project, "--rules-from", project).clean();
    assertEquals(Call.EASY + " my-rule\n", Files.readString(out));
  }

  @Test
  void thereMustBeAFolderAndSomethingToBuild() {
    assertEquals(2, call("build", project.resolve("easy.txt")).status());
    Call nothing = call("build", project);
    assertEquals(1, nothing.status());
    assertTrue(nothing.err().startsWith("nonet: there is no .export file in "), nothing.err());
  }

  @Test
  void commandsReadAFolder() throws IOException {
    Path empty = Files.createDirectory(project.resolve("empty"));
    Files.writeString(project.resolve("done.txt"), Call.SOLVED);
    for (String command : List.of("count", "solve", "rate", "hint", "convert --to line")) {
      assertEquals(List.of(Call.SOLVED, Call.EASY), call(command, project).column(0), command);
    }
    Call none = call("solve", empty);
    assertEquals(1, none.status());
    assertEquals(empty + ": there is no puzzle file in this folder\n", none.err());

    Path notes = Files.writeString(project.resolve("notes.txt"), "Ask about paper.");
    Call noted = call("count", project);
    assertEquals(0, noted.status());
    assertEquals(notes + ": there is no puzzle in it; it is passed over\n", noted.err());
    assertEquals(2, call("export --out", project.resolve("done.txt"), project).status());
  }
}
