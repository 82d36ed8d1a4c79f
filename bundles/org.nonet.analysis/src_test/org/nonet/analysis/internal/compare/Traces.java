package org.nonet.analysis.internal.compare;

import static org.nonet.testing.Grids.QUIET;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.nonet.core.Extensions;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Profile;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Bundles;

/** Traces by the shipped rules. */
final class Traces {
  static final Extensions SHIPPED = Bundles.of("org.nonet.rules#basic", "org.nonet.formats").load();
  static final String EASY =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  static final String HARD =
      "..621....31.........4.....7.6.425.1.9.......4.2.967.3.6.....4.........75....716..";

  private Traces() {}

  static Tracer tracer(String profile) {
    return new Tracer(SHIPPED.rules(), SHIPPED.profiles().get(profile).profile());
  }

  static Tracer tracer(List<String> rules) {
    List<Profile.Entry> entries = rules.stream().map(Profile.Entry::of).toList();
    return new Tracer(
        SHIPPED.rules(), new Profile("Some", entries, false, Profile.Scoring.SUM, Map.of()));
  }

  static CollectionComparison collection(String label, Tracer left, Tracer right) {
    return new CollectionComparison(
        List.of(new ProfileScore(label, left)), new ProfileScore("right", right));
  }

  static TraceComparison compare(Position start, Tracer left, Tracer right) throws IOException {
    return new TraceComparison(
        new Both<>("left", "right"),
        new Both<>(left, right).map(tracer -> tracer.trace(start, QUIET)),
        SHIPPED.rules());
  }
}
