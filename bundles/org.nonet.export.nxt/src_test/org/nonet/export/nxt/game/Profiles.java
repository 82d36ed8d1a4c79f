package org.nonet.export.nxt.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nonet.core.Extensions;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Material;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Bundles;
import org.nonet.testing.GameProfiles;
import org.nonet.testing.Grids;
import org.nonet.testing.Manual;
import org.nonet.workshop.internal.Build;
import org.nonet.workshop.internal.Merger;
import org.nonet.workshop.internal.SourceFile;

/** Exports the game with a profile, and says what the workbench would hint. */
final class Profiles {
  static final String SKYSCRAPER = Manual.classesOn("portable-rules.md").get("MySkyscraper.java");
  private static final Extensions INSTALLED = with(SKYSCRAPER);
  static final ExporterDescriptor EXPORTER = INSTALLED.exporters().get("nxt");

  /** The next placement, and the first of the heaviest rules on the way to it. */
  record Hint(Candidate placement, String ruleId) {}

  private Profiles() {}

  static Extensions with(String rule) {
    Merger merger =
        new Merger(
            Bundles.of("org.nonet.export.nxt", "org.nonet.rules", "org.nonet.handheld").load());
    SourceFile source = new SourceFile("MySkyscraper.java", rule);
    merger.add(new Build("Lab", List.of(source)), () -> true);
    return merger.extensions();
  }

  static Tracer tracer(String profile) {
    return GameProfiles.tracer(INSTALLED, profile);
  }

  static byte[] export(Tracer tracer, List<Position> pack) throws Exception {
    Path file = Files.createTempDirectory(Path.of("target"), "game").resolve("Sudoku.nxj");
    EXPORTER.export(
        Material.of(pack).tracedBy(tracer), EXPORTER.settings(Map.of()), file, Grids.QUIET);
    return Files.readAllBytes(file);
  }

  /** The brick keeps no candidates, so each hint starts from the digits alone. */
  static Optional<Hint> hint(Tracer tracer, String digits) {
    Trace.Move hardest = null;
    for (Trace.Move move : tracer.trace(Grids.position(digits), Grids.QUIET).moves()) {
      hardest = hardest == null || move.weight() > hardest.weight() ? move : hardest;
      if (!move.step().placements().isEmpty()) {
        return Optional.of(new Hint(move.step().placements().get(0), hardest.step().ruleId()));
      }
    }
    return Optional.empty();
  }

  /** Returns a puzzle whose first hint names a rule. */
  static Position needing(Tracer tracer, String ruleId) {
    return IntStream.range(0, 500)
        .mapToObj(seed -> tracer.trace(GameProfiles.minimal(Layouts.classic(), seed), Grids.QUIET))
        .flatMap(trace -> trace.moves().stream())
        .filter(move -> move.step().ruleId().equals(ruleId))
        .map(move -> move.step().position().line())
        .filter(line -> hint(tracer, line).filter(hint -> hint.ruleId().equals(ruleId)).isPresent())
        .map(Grids::position)
        .findFirst()
        .orElseThrow();
  }
}
