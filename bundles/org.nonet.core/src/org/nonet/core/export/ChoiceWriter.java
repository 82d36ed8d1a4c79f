package org.nonet.core.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.Extensions;
import org.nonet.core.format.FormatException;
import org.nonet.core.internal.format.ExportJson;
import org.nonet.core.internal.format.ExportJson.Input;
import org.nonet.core.internal.format.TextLines;
import org.nonet.core.trace.Tracer;

/** Puts a choice into the words of an {@code .export} file, which names nothing outside. */
record ChoiceWriter(ProjectFolder project, Extensions extensions, Path file, ExportChoice choice) {
  /** Names the puzzles' files if they hold just what was chosen, and else holds the puzzles. */
  byte[] text(Claims claims, IProgressMonitor monitor) throws IOException {
    List<Path> origins = choice.origins().stream().map(project::own).toList();
    if (choice.material().steps.isEmpty()
        && origins.stream().allMatch(origin -> origin.startsWith(project.root()))) {
      ExportJson naming =
          json(origins.stream().map(it -> new Input(relative(it), Optional.empty(), 0)).toList());
      if (givesTheChosenPuzzles(naming, claims, monitor)) {
        return naming.bytes();
      }
    }
    byte[] text =
        json(choice.material().puzzles.stream()
                .map(puzzle -> new Input("", Optional.of(puzzle), 0))
                .toList())
            .bytes();
    if (text.length > TextLines.MAX_TEXT) {
      throw new IOException(
          "an .export file cannot hold so many puzzles; save them as a file in the project,"
              + " and export that");
    }
    return text;
  }

  private boolean givesTheChosenPuzzles(ExportJson json, Claims claims, IProgressMonitor monitor) {
    try {
      return new SavedExport(file, json, extensions)
          .puzzles(claims::isOutput, new ArrayList<>(), monitor)
          .equals(choice.material().puzzles);
    } catch (FormatException unreadable) {
      return false;
    }
  }

  private ExportJson json(List<Input> puzzles) throws IOException {
    return new ExportJson(
        choice.exporter().id(),
        choice.options(),
        puzzles,
        choice.material().steps.stream().findFirst(),
        profile(),
        addedRules(),
        relative(inside(choice.output(), "")),
        Map.of());
  }

  private String profile() throws IOException {
    String name = choice.profile();
    return name.isEmpty() || extensions.profiles().find(name).isPresent()
        ? name
        : relative(inside(Path.of(name), "; copy the profile into it"));
  }

  /** Elsewhere, a profile would do without the rules that merely join it, and say nothing. */
  private List<String> addedRules() {
    return choice
        .material()
        .tracer
        .filter(tracer -> SavedExport.isOpen(choice.profile(), tracer, extensions))
        .stream()
        .map(Tracer::ruleIds)
        .flatMap(List::stream)
        .filter(id -> !extensions.rules().get(id).bundle().startsWith("org.nonet."))
        .distinct()
        .toList();
  }

  private Path inside(Path path, String advice) throws IOException {
    Path own = project.own(path);
    if (!own.startsWith(project.root())) {
      throw new IOException(path + " lies outside the project" + advice);
    }
    return own;
  }

  private String relative(Path path) {
    return ProjectFolder.relative(path, file);
  }
}
