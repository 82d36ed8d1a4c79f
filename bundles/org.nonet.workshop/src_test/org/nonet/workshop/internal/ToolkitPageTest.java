package org.nonet.workshop.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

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
import org.nonet.core.Extensions;
import org.nonet.core.extension.Fault;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.testing.Sketch;
import org.nonet.testing.Soundness;

/** The rules that the manual writes on the toolkit. */
class ToolkitPageTest {
  private static final Puzzle EMPTY = Puzzle.empty(Layouts.classic());

  private static List<SourceFile> rulesOfThePage() {
    return Bench.rulesOn("toolkit.md");
  }

  private static void assertBothFire(Extensions extensions) {
    Sketch grid = new Sketch(extensions.rules(), Position.of(EMPTY), Map.of());
    grid.confining("123", "row 1", "r1c1,r1c2,r1c3,r1c7")
        .confining("123", "column 1", "r1c1,r2c1,r3c1,r5c1")
        .says(
            "my-firework",
            "r1c1, r1c7 and r5c1 must hold 1, 2 and 3: remove 4, 5, 6, 7, 8, 9 from r1c1, r1c7, r5c1.");
    grid.with("r1c1=12 r5c9=12 2@r1c5,r5c5").concludes("my-chain", "remove 1 from r1c9, r5c1");
  }

  @Test
  void fireInTheWorkspaceAndAreSound() throws Exception {
    Extensions extensions =
        new Bench().with(rulesOfThePage().toArray(SourceFile[]::new)).merger.extensions();
    assertBothFire(extensions);
    List<RuleDescriptor> both =
        List.of(extensions.rules().get("my-firework"), extensions.rules().get("my-chain"));
    assertEquals(
        Set.of("my-firework", "my-chain"), Soundness.check(both, EMPTY, 40, new Random(1)));
  }

  @Test
  void fireInAnExportedPlugIn(@TempDir Path folder) throws Exception {
    Path jar = folder.resolve("lab.jar");
    new PluginJar("my.lab", "1.0.0").write("Lab", rulesOfThePage(), jar);
    try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      assertBothFire(Extensions.onClassPath(loader, new ArrayList<Fault>()::add));
    }
  }
}
