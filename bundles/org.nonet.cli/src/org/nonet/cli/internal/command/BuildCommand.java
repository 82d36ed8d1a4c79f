package org.nonet.cli.internal.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nonet.core.command.BatchCommand;
import org.nonet.core.command.Console;
import org.nonet.core.command.ConsoleMonitor;
import org.nonet.core.command.Environment;
import org.nonet.core.command.ResultRow;
import org.nonet.core.command.RulesOption;
import org.nonet.core.command.WrongCallException;
import org.nonet.core.export.BuildResult;
import org.nonet.core.export.ProjectBuild;
import org.nonet.core.files.Decoding;
import org.nonet.core.format.InputProblem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The command {@code build}. */
@Command(
    description = "Prints for each that was made: the .export file, its output.",
    footer = {
      "  nonet build",
      "  nonet build ~/Nonet/Samples",
      "  nonet build --rules-from my-project my-project"
    })
public final class BuildCommand extends BatchCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "The project (default: the current folder).")
  private Path folder = Path.of(".");

  @Mixin private RulesOption rules = new RulesOption();

  @Override
  public void run(Environment environment) throws Exception {
    if (!Files.isDirectory(folder)) {
      throw new WrongCallException(folder + " is not a folder");
    }
    Console console = environment.console();
    new ProjectBuild(folder, environment.extensions(), withheld(console), threads())
        .run(result -> report(result, console), ConsoleMonitor.withoutCount(console));
  }

  /** Says why the project's rules are not all in use, if they are not. */
  private Optional<String> withheld(Console console) throws IOException {
    List<Path> trusted = new ArrayList<>();
    for (Path named : rules.folders()) {
      trusted.addAll(ProjectBuild.files(named, "java"));
    }
    for (Path source : ProjectBuild.files(folder, "java")) {
      if (!trusted.contains(source)
          && Files.exists(source)
          && Decoding.text(Files.readAllBytes(source)).contains("RuleInfo")) {
        return Optional.of(
            "the project's rules run only if you trust them with %s %s"
                .formatted(RulesOption.NAME, folder));
      }
    }
    return console.hasFailed() ? Optional.of("the project's rules have errors") : Optional.empty();
  }

  private void report(BuildResult result, Console console) throws IOException {
    String file = shown(result.file());
    result.notices().forEach(notice -> console.warn(file + ": " + notice));
    result
        .failure()
        .ifPresent(it -> console.fail(new InputProblem(file, it.line(), it.cause()).message()));
    if (result.output().isPresent()) {
      String out = shown(result.output().orElseThrow());
      console.print(line(new ResultRow().column("export", file).column("out", out)));
      console.flush();
    }
  }

  private String shown(Path inProject) {
    return (folder.equals(Path.of(".")) ? inProject : folder.resolve(inProject)).toString();
  }
}
