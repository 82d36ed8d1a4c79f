package org.nonet.workshop.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.Extensions;
import org.nonet.core.extension.Fault;

class PluginJarTest {
  private final PluginJar plugin = new PluginJar("my.lab", "1.0.0");
  @TempDir Path folder;

  @Test
  void theJarIsABundleWhoseRuleFires() throws Exception {
    Path jar = folder.resolve(plugin.fileName());
    SourceFile helper = new SourceFile("Help.java", "/* A\n */ // B\npackage x; class Help {}");
    plugin.write("Lab", List.of(new RuleTemplate("My rule", false).source(), helper), jar);

    try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      Extensions extensions = Extensions.onClassPath(loader, new ArrayList<Fault>()::add);
      assertEquals("my.lab", extensions.rules().get("my-rule").bundle());
      assertTrue(Bench.uses(Bench.trace(extensions), "my-rule"));
      for (String entry :
          List.of("my/lab/MyRule.class", "x/Help.class", "OSGI-OPT/src/MyRule.java")) {
        assertNotNull(loader.findResource(entry), entry);
      }
    }
  }

  @Test
  void nothingIsWrittenOfAProjectWithErrors() {
    Path jar = folder.resolve("a.jar");
    List<SourceFile> broken = List.of(Bench.rule("A", "", "System.exit(0);"));
    IOException refusal = assertThrows(IOException.class, () -> plugin.write("Lab", broken, jar));
    assertTrue(refusal.getMessage().startsWith("A.java:6: "));
    assertThrows(IOException.class, () -> plugin.write("Lab", List.of(), jar));
    assertFalse(Files.exists(jar));
  }

  @Test
  void namesAreCheckedAndSuggested() {
    for (String bad : List.of("", "a b", "a..b", "my.new", "org.nonet.mine")) {
      assertTrue(new PluginJar(bad, "1.0.0").flaw().isPresent(), bad);
    }
    assertTrue(new PluginJar("a", "1").flaw().isPresent());
    for (String project : List.of("My Rules", "2026", "new", "数独")) {
      assertTrue(new PluginJar(JavaNames.symbolicName(project), "1.0.0").flaw().isEmpty(), project);
    }
  }
}
