package org.nonet.core.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.nonet.core.model.Position;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Grids;

class SavingExportsTest extends BuildCase {
  private static Position titled(String title) {
    Position empty = Grids.position(".".repeat(81));
    return empty.withPuzzle(empty.puzzle().withTitle(title));
  }

  private void save(Material material, Path origin, String profile, String output)
      throws Exception {
    ExportChoice choice =
        new ExportChoice(
            installed.exporters().get("echo"),
            Map.of("word", "Grüß \"dich\""),
            material,
            List.of(origin),
            profile,
            project.resolve(output));
    builder(Optional.empty()).save(project.resolve("x.export"), choice, Grids.QUIET);
  }

  private void save(String title, Path origin) throws Exception {
    save(Material.of(List.of(titled(title))), origin, "", "out/x.out");
  }

  @Test
  void aSavedChoiceNamesItsFilesAndBuildsElsewhere() throws Exception {
    Tracer open = new Tracer(installed.rules(), installed.profiles().get("open").profile());
    write("out/x.out", "The user agreed to lose this.");
    save(Material.of(List.of(titled("A"))).tracedBy(open), project, "open", "out/x.out");
    assertEquals(
        """
        {
          "format": 1,
          "target": "echo",
          "options": {
            "word": "Grüß \\"dich\\""
          },
          "puzzles": [
            "."
          ],
          "profile": "open",
          "rules": [
            "idle"
          ],
          "output": "out/x.out"
        }
        """,
        read("x.export"));
    assertEquals("Grüß \"dich\"[A][idle]", read("out/x.out"));

    project = Files.move(project, outside.resolve("moved"));
    puzzle("b.puzzle", "B");
    assertEquals(List.of("out/x.out"), build());
    assertEquals("Grüß \"dich\"[A, B][idle]", read("out/x.out"));
  }

  @Test
  void puzzlesThatNoFileOfTheProjectHoldsAreWrittenOut() throws Exception {
    save("Unsaved", project.resolve("a.puzzle"));
    assertTrue(read("x.export").contains("{\"title\": \"Unsaved\", \"layout\": \"9x9\"}"));
    Path foreign = puzzle("../foreign.puzzle", "Foreign");
    save("Foreign", foreign);
    Files.delete(foreign);
    Files.delete(project.resolve("out/x.out"));
    build();
    assertTrue(read("out/x.out").endsWith("[Foreign]"));
  }

  @Test
  void aRefusalLeavesNeitherFile() throws Exception {
    Material one = Material.of(List.of(titled("A")));
    export("other", ECHO + "'output': 'taken.out'");
    String foreign = write("../my.profile", "").normalize().toString();
    Map<Path, String> before = disk();
    assertRefused(one, "", "../x.out", "lies outside the project");
    assertRefused(one, "", "taken.out", "is also the output of other.export");
    assertRefused(one, foreign, "x.out", "copy the profile into it");
    Material many = Material.of(Collections.nCopies(100, titled("t".repeat(50_000))));
    assertRefused(many, "", "x.out", "cannot hold so many puzzles");
    assertEquals(before, disk());
  }

  private void assertRefused(Material material, String profile, String output, String words) {
    String message =
        assertThrows(IOException.class, () -> save(material, project, profile, output))
            .getMessage();
    assertTrue(message.contains(words), message);
  }
}
