package org.nonet.workshop.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.nonet.core.Extensions;
import org.nonet.core.extension.Fault;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;
import org.nonet.testing.Manual;

/** Compiles rules and traces with them. */
final class Bench {
  static final String EASY =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

  final List<Fault> faults = new CopyOnWriteArrayList<>();
  final Merger merger =
      new Merger(Bundles.of("org.nonet.rules#basic", "org.nonet.handheld").load(faults::add));

  /** Returns a rule that is tried first. Its members stand on line 4, and its body on line 6. */
  static SourceFile rule(String name, String members, String body) {
    return new SourceFile(
        name + ".java",
        """
        import org.nonet.core.model.*; import org.nonet.core.rule.*;
        @org.nonet.workshop.RuleInfo(id = "%s", name = "%1$s", weight = 0.5)
        public class %1$s implements Rule {
          %s
          public void find(Position grid, RuleContext context) {
            %s
          }
        }
        """
            .formatted(name, members, body));
  }

  static List<SourceFile> rulesOn(String page) {
    return Manual.classesOn(page).entrySet().stream()
        .map(file -> new SourceFile(file.getKey(), file.getValue()))
        .toList();
  }

  static Build build(SourceFile... sources) {
    return new Build("Lab", List.of(sources));
  }

  Bench with(SourceFile... sources) {
    List<Problem> problems = merger.add(build(sources), () -> true);
    assertEquals(List.of(), problems.stream().filter(Problem::isError).toList());
    return this;
  }

  Trace trace() {
    return trace(merger.extensions());
  }

  static Trace trace(Extensions extensions) {
    return new Tracer(extensions.rules(), extensions.profiles().get("standard").profile())
        .trace(Grids.position(EASY), Grids.QUIET);
  }

  static boolean uses(Trace trace, String ruleId) {
    return trace.moves().stream().anyMatch(move -> move.step().ruleId().equals(ruleId));
  }
}
