package org.nonet.core.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.Extensions;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

/** A project, and exporters that write down what they were given. */
abstract class BuildCase {
  static final String ECHO = "'target': 'echo', 'puzzles': ['a.puzzle'], ";

  private static final String EXPORTERS =
      """
      <exporter id='echo' name='E' class='%1$s' extensions='out json' allowsProfile='true'>
        <option id='word' name='W' type='text'/>
      </exporter>
      <exporter id='site' name='S' class='%1$s' makesFolder='true' needsPuzzles='false'>
        <option id='word' name='W' type='text'/>
      </exporter>
      """;
  private static final String RULES =
      """
      <rule id='idle' name='Idle' family='F' weight='1' class='%s'/>
      <profile id='open' name='Open' others='true'/>
      """;

  final Extensions installed =
      Bundles.of()
          .plus("com.example", "exporters", EXPORTERS.formatted(Echo.class.getName()))
          .plus("com.example.rules", "rules", RULES.formatted(Idle.class.getName()))
          .load();

  @TempDir Path outside;
  Path project;

  /** Refuses if its word is {@code refuse}. */
  public static final class Echo implements Exporter {
    @Override
    public void export(ExportContext context) throws IOException, ExportException {
      String word = context.settings().text("word");
      if (word.equals("refuse")) {
        throw new ExportException("it does not fit");
      }
      String rules = context.hasProfile() ? context.tracer().ruleIds().toString() : "";
      List<String> titles = context.puzzles().stream().map(it -> it.puzzle().title()).toList();
      (context.extension().isEmpty() ? context.file("index.out") : context.output())
          .write((word + titles + rules).getBytes(UTF_8));
    }
  }

  /** Finds nothing. */
  public static final class Idle implements Rule {
    @Override
    public void find(Position position, RuleContext context) {}
  }

  @BeforeEach
  void makeProject() throws IOException {
    project = Files.createDirectory(outside.resolve("project"));
    puzzle("a.puzzle", "A");
  }

  /** Writes a file, in which single quotes stand for double ones. */
  Path write(String name, String text) throws IOException {
    Path file = project.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text.replace('\'', '"'));
  }

  Path puzzle(String name, String title) throws IOException {
    return write(name, "{'format': 1, 'title': '" + title + "'}");
  }

  /** Each member stands on a line of its own, from line 2. */
  void export(String name, String members) throws IOException {
    write(name + ".export", "{'format': 1,\n" + members.replaceAll(", ('\\w+':)", ",\n$1") + "}");
  }

  String read(String name) throws IOException {
    return Files.readString(project.resolve(name));
  }

  ProjectBuild builder(Optional<String> withheld) throws IOException {
    return new ProjectBuild(project, installed, withheld, 1);
  }

  /** Returns each export's output, or its failure. */
  List<String> build() throws IOException {
    return build(Optional.empty());
  }

  List<String> build(Optional<String> withheld) throws IOException {
    List<BuildResult> results = new ArrayList<>();
    builder(withheld).run(results::add, Grids.QUIET);
    return results.stream()
        .map(it -> it.output().map(Path::toString).orElseGet(() -> it.failure().get().message()))
        .toList();
  }

  /** Returns all that lies in and around the project. */
  Map<Path, String> disk() throws IOException {
    Map<Path, String> all = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(outside)) {
      for (Path path : paths.toList()) {
        all.put(path, Files.isRegularFile(path) ? Files.readString(path) : "");
      }
    }
    return all;
  }
}
