package org.nonet.cli.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.cli.internal.io.ConsoleMonitor;
import org.nonet.cli.internal.io.Row;
import org.nonet.core.Extensions;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Material;
import org.nonet.core.extension.Catalog;
import org.nonet.core.extension.Settings;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Tracer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Write puzzles as a picture, a book, a web site or a program.",
      "With --target, this help also lists that target's options."
    },
    footer = {
      "  nonet export --out book.pdf --option per-page=6 puzzles.txt",
      "  nonet export --target zx81 --out sudoku.p",
      "  nonet daily --days 365 | nonet export --target web --out site",
      "  nonet export --target png --step 12 --out step.png mine.puzzle",
      "  nonet export --target svg --option solved=true --out answers.svg puzzles.txt",
      "  nonet export --target pdf --help"
    })
final class ExportCommand extends ReadingCommand {
  @Option(
      names = "--target",
      paramLabel = "TARGET",
      description = "An id from 'nonet list exporters' (default: by the extension of --out).")
  private String target = "";

  @Mixin private OutOption destination = new OutOption();

  @Option(names = "--option", paramLabel = "KEY=VALUE", description = "An option of the exporter.")
  private Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = "--step",
      paramLabel = "N[-M]",
      description = "Draw these steps of each trace, as 'nonet trace' numbers them.")
  private @Nullable String step;

  @Mixin private ProfileOption profile = new ProfileOption();

  @Override
  public void run(Environment environment) throws Exception {
    ExporterDescriptor exporter = exporter(environment.extensions().exporters());
    Settings settings = WrongCallException.check(() -> exporter.settings(options));
    Path out = destination.target(exporter, files);
    Optional<StepRange> steps = steps(exporter);
    Optional<Tracer> tracer =
        exporter.needsProfile() || steps.isPresent()
            ? Optional.of(profile.tracer(environment))
            : Optional.empty();
    List<Position> puzzles = new ArrayList<>();
    if (exporter.needsPuzzles() || !files.isEmpty()) {
      inTurn(environment, (item, output) -> puzzles.add(item.entry().titled()));
    }
    if (environment.console().hasFailed()) {
      throw new ExportException("nothing was written, because some input could not be read");
    }
    Material material =
        steps.isPresent()
            ? trace(puzzles, steps.get(), tracer.orElseThrow())
            : Material.of(puzzles);
    // Drawing needs no display, but Java would try the one that DISPLAY names.
    System.setProperty("java.awt.headless", "true");
    exporter.export(
        tracer.map(material::tracedBy).orElse(material).onThreads(threads()),
        settings,
        out,
        ConsoleMonitor.withoutCount(environment.console()));
    if (json) {
      Row row = new Row().column("out", out.toString()).column("puzzles", puzzles.size());
      environment.console().print(line(row));
    } else if (!destination.isGiven()) {
      environment.console().warn("wrote " + out);
    }
  }

  @Override
  public String furtherHelp(Extensions extensions) throws WrongCallException {
    return target.isEmpty() ? "" : OptionList.of(exporter(extensions.exporters()));
  }

  private ExporterDescriptor exporter(Catalog<ExporterDescriptor> installed)
      throws WrongCallException {
    return target.isEmpty()
        ? destination.exporter(installed.all())
        : WrongCallException.check(() -> installed.get(target));
  }

  private Optional<StepRange> steps(ExporterDescriptor exporter) throws WrongCallException {
    String range = step;
    if (range == null) {
      return Optional.empty();
    }
    if (!exporter.showsSteps()) {
      throw new WrongCallException(
          "--step: the target '" + exporter.id() + "' does not show steps");
    }
    return Optional.of(StepRange.parse(range));
  }

  private static Material trace(List<Position> puzzles, StepRange range, Tracer tracer)
      throws ExportException {
    List<Step> steps = new ArrayList<>();
    for (int index = 0; index < puzzles.size(); index++) {
      steps.addAll(
          range.of(tracer.trace(puzzles.get(index), new NullProgressMonitor()), index + 1));
    }
    return Material.ofSteps(steps);
  }
}
