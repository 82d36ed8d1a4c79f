package org.nonet.workshop.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The interface tests build and run an exported project, with the product's real jars. */
class MavenProjectTest {
  private static final SourceFile RULE =
      new SourceFile(
          "odd/Idle.java", "/* Mine. */ package lab.fish;" + Bench.rule("Idle", "", "").text());

  @TempDir Path folder;

  private MavenProject project(SourceFile source, List<String> bundles) throws IOException {
    Path cases = Files.createDirectories(folder.resolve("Lab/odd")).resolve("Idle.cases");
    Files.writeString(cases, "format 1\n");
    Path jar = Files.writeString(folder.resolve("any.jar"), "jar");
    Map<String, Path> jars = bundles.stream().collect(Collectors.toMap(name -> name, name -> jar));
    return new MavenProject(Bench.build(source), folder.resolve("Lab"), List.of(cases), jars);
  }

  @Test
  void aSourceGoesToItsPackageWithItsCasesBesideIt() throws IOException {
    Path target = folder.resolve("new/out");
    project(RULE, MavenProject.BUNDLES).write(target);
    assertEquals(RULE.text(), Files.readString(target.resolve("src/main/java/lab/fish/Idle.java")));
    assertEquals(
        "format 1\n", Files.readString(target.resolve("src/main/java/lab/fish/Idle.cases")));
    assertTrue(
        Files.readString(target.resolve("src/main/resources/plugin.xml"))
            .contains("lab.fish.Idle"));
    assertFalse(Files.readString(target.resolve("pom.xml")).contains("<repository>"));
  }

  @Test
  void overwritesNothing() throws IOException {
    Path mine =
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("pom.xml"), "mine");
    MavenProject project = project(RULE, MavenProject.BUNDLES);
    assertThrows(IOException.class, () -> project.write(mine.getParent()));
    assertEquals("mine", Files.readString(mine));

    assertTrue(MavenProject.flaw(project.folder(), mine.getParent()).isPresent());
    assertTrue(MavenProject.flaw(project.folder(), project.folder().resolve("inside")).isPresent());
    assertEquals(
        Optional.empty(), MavenProject.flaw(project.folder(), folder.resolve("Lab-maven")));
  }

  @Test
  void aFailureLeavesNoFolder() throws IOException {
    Path target = folder.resolve("out");
    MavenProject broken = project(Bench.rule("Idle", "", "oops"), MavenProject.BUNDLES);
    assertTrue(
        assertThrows(IOException.class, () -> broken.write(target))
            .getMessage()
            .startsWith("Idle.java:6"));
    MavenProject jarless = project(RULE, List.of());
    assertThrows(IOException.class, () -> jarless.write(target));
    assertFalse(Files.exists(target));

    // A relative path cannot be related to the project's folder.
    MavenProject odd =
        new MavenProject(jarless.build(), jarless.folder(), List.of(Path.of("A.cases")), Map.of());
    assertThrows(IllegalArgumentException.class, () -> odd.write(target));
    assertFalse(Files.exists(target));
  }

  @Test
  void landsInNoProjectWhoseTrustItWouldGet() throws IOException {
    MavenProject project = project(RULE, MavenProject.BUNDLES);
    Path inner = Files.createDirectories(folder.resolve("Other/inner"));
    Files.createFile(inner.resolveSibling(".project"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), inner);
    for (Path parent : List.of(inner, link, folder.resolve("missing/../link"))) {
      Exception refusal =
          assertThrows(IOException.class, () -> project.write(parent.resolve("new/out")));
      assertTrue(refusal.getMessage().contains("outside the project"), refusal.getMessage());
    }
    assertFalse(Files.exists(inner.resolve("new")));
  }

  @Test
  void copiesNothingThroughALink() throws IOException {
    MavenProject project = project(RULE, MavenProject.BUNDLES);
    Path cases = project.cases().get(0);
    Files.createSymbolicLink(cases, Files.move(cases, folder.resolve("secret.txt")));
    project.write(folder.resolve("out"));
    assertFalse(Files.exists(folder.resolve("out/src/main/java/lab/fish/Idle.cases")));
  }
}
