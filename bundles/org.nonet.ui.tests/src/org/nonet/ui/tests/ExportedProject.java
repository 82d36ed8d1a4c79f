package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;

/** Does what {@code mvn test} does with an exported project, but downloads nothing. */
final class ExportedProject {
  private static final String MAIN =
      """
      package nonet;
      public class Main {
        public static void main(String[] arguments) throws Throwable {
          for (var tests : java.util.List.of(new RulesTest().cases(), new RulesTest().soundness())) {
            for (var test : tests) {
              test.getExecutable().execute();
              System.out.println(test.getDisplayName());
            }
          }
        }
      }
      """;

  private ExportedProject() {}

  /** Returns the tests' names, and fails if one of them does. */
  static List<String> passedTests(Path project) throws Exception {
    List<String> path = new ArrayList<>(List.of("classes", "src/main/resources"));
    Pattern.compile("basedir}/(.*)</systemPath>")
        .matcher(Files.readString(project.resolve("pom.xml")))
        .results()
        .forEach(jar -> path.add(jar.group(1)));
    for (String junit : List.of("junit-jupiter-api", "junit-platform-commons", "org.opentest4j")) {
      path.add(
          FileLocator.getBundleFileLocation(Platform.getBundle(junit)).orElseThrow().getPath());
    }
    String classPath = String.join(File.pathSeparator, path);
    Files.writeString(project.resolve("src/test/java/nonet/Main.java"), MAIN);
    List<String> compile = new ArrayList<>(List.of("-d", "classes", "-cp", classPath));
    try (Stream<Path> files = Files.walk(project.resolve("src"))) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(compile::add);
    }
    run(project, "javac", compile);
    return run(project, "java", List.of("-cp", classPath, "nonet.Main")).lines().toList();
  }

  private static String run(Path folder, String tool, List<String> arguments) throws Exception {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", tool).toString());
    Path errors = folder.resolve("errors.txt");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(errors.toFile())
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor(), Files.readString(errors));
    return output;
  }
}
