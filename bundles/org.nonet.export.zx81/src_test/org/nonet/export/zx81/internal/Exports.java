package org.nonet.export.zx81.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nonet.core.Extensions;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Footprint;
import org.nonet.core.export.Material;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Profile;
import org.nonet.core.search.Search;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.handheld.OwnPuzzles;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

/** The installed exporter, and the workbench's own view of what the game should do. */
final class Exports {
  static final Extensions INSTALLED =
      Bundles.of("org.nonet.export.zx81", "org.nonet.rules#basic").load();
  static final ExporterDescriptor EXPORTER = INSTALLED.exporters().get("zx81");

  private Exports() {}

  static byte[] export(Path file, List<Position> puzzles, Map<String, String> options)
      throws Exception {
    EXPORTER.export(puzzles, EXPORTER.settings(options), file, Grids.QUIET);
    return Files.readAllBytes(file);
  }

  static Footprint measure(List<Position> puzzles, Map<String, String> options) throws Exception {
    return EXPORTER
        .measure(Material.of(puzzles), EXPORTER.settings(options), "p", Grids.QUIET)
        .orElseThrow();
  }

  static Layout layout(String id) {
    return Layouts.byId(id).orElseThrow();
  }

  static Position position(Layout layout, String line) {
    return Position.of(Puzzle.of(layout, line.chars().map(c -> c == '.' ? 0 : c - '0').toArray()));
  }

  static List<Position> ourOwn(String layout) {
    return OwnPuzzles.of(List.of(layout(layout))).stream().map(Position::of).toList();
  }

  static String solution(Position position) {
    return Search.solve(position, Grids.QUIET).solution().orElseThrow().line();
  }

  /** Traces by the {@code zx81} profile, with the further rules of a build before its guess. */
  static Trace trace(Position position, Set<Part> parts) {
    Profile classic = INSTALLED.profiles().find("zx81").orElseThrow().profile();
    List<Profile.Entry> entries = new ArrayList<>(classic.entries());
    for (String rule : List.of("hidden-pair", "hidden-triple", "hidden-quad", "xy-wing")) {
      if (parts.contains(rule.equals("xy-wing") ? Part.XY_WING : Part.HIDDEN_SUBSETS)) {
        entries.add(entries.size() - 1, Profile.Entry.of(rule));
      }
    }
    return new Tracer(INSTALLED.rules(), classic.withRules(entries, false))
        .trace(position, Grids.QUIET);
  }
}
