package org.nonet.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/embedding.md}, with the class path that the bundles' own POMs name. */
class EmbeddingPageTest {
  @Test
  void theExamplePrintsWhatThePageSays(@TempDir Path folder) throws Exception {
    String page = Files.readString(Sandbox.CHECKOUT.resolve("docs/embedding.md"));
    Set<Path> jars = new LinkedHashSet<>();
    addDependencies(all("```xml\n", "```", page).get(0), jars);
    Sandbox sandbox = new Sandbox(folder);
    sandbox.write("Rate.java", all("```java\n", "```", page).get(0));
    String path = jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    String printed = sandbox.run("java -cp '" + path + "' Rate.java");
    assertEquals(all("```text\n", "```", page).get(0), printed);
  }

  @Test
  void eachEngineBundlesPomNamesAllThatItImports() throws IOException {
    Path feature = Sandbox.CHECKOUT.resolve("features/org.nonet.engine.feature/feature.xml");
    List<String> names = all("<plugin id=\"", "\"", Files.readString(feature));
    assertTrue(names.contains("org.nonet.core"));
    for (String name : names) {
      Set<Path> jars = new LinkedHashSet<>();
      addBundle(name, jars);
      assertEquals(Set.of(), bundle(name).importsMissingFrom(jars), name);
    }
  }

  private static void addDependencies(String pom, Set<Path> jars) throws IOException {
    for (String dependency : all("<dependency>", "</dependency>", pom)) {
      String group = element("groupId", dependency);
      String artifact = element("artifactId", dependency);
      String version = element("version", dependency);
      assertFalse(group.startsWith("p2.") || dependency.contains("<systemPath>"), dependency);
      if (dependency.contains("<scope>test")) {
        continue;
      }
      if (group.equals("org.nonet")) {
        assertEquals(element("version", pom(artifact)), version);
        addBundle(artifact, jars);
      } else {
        String file = artifact + "-" + version + ".jar";
        String repository = System.getProperty("localRepository");
        jars.add(Path.of(repository, group.replace('.', '/'), artifact, version, file));
      }
    }
  }

  private static void addBundle(String name, Set<Path> jars) throws IOException {
    if (jars.add(bundle(name).path())) {
      addDependencies(pom(name), jars);
    }
  }

  /** Each jar holds a copy of the POM that Maven installs beside it. */
  private static String pom(String name) throws IOException {
    return bundle(name).text("META-INF/maven/org.nonet/" + name + "/pom.xml");
  }

  private static Bundle bundle(String name) throws IOException {
    return Bundle.in(Sandbox.SITE).stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static String element(String name, String xml) {
    return all("<" + name + ">", "<", xml).get(0);
  }

  private static List<String> all(String before, String after, String text) {
    return Pattern.compile("(?s)(?<=" + before + ").*?(?=" + after + ")")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
