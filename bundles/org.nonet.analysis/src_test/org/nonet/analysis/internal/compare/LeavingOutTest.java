package org.nonet.analysis.internal.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.nonet.testing.Grids.QUIET;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nonet.analysis.internal.report.CollectionReport;
import org.nonet.analysis.internal.report.ReportTable;
import org.nonet.core.extension.Catalog;
import org.nonet.core.format.Entry;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

class LeavingOutTest {
  private static final Catalog<RuleDescriptor> RULES = Traces.SHIPPED.rules();
  private static final Entry HARD = Entry.of(Grids.position(Traces.HARD));

  private static CollectionComparison withoutEach(Tracer whole) throws IOException {
    return CollectionComparison.withoutEachRule(new ProfileScore("whole", whole), RULES);
  }

  /** Pools and sweeps let even an idle rule decide which of its neighbours wins. */
  private static Tracer tangled(Random random) {
    List<Profile.Entry> entries = new ArrayList<>();
    for (RuleDescriptor rule : RULES.all()) {
      OptionalDouble weight = OptionalDouble.of(1 + random.nextInt(3));
      entries.add(
          new Profile.Entry(rule.id(), true, weight, Map.of(), random.nextBoolean() ? "" : "pool"));
    }
    Collections.shuffle(entries, random);
    return new Tracer(
        RULES,
        new Profile(
            "Tangled", entries, false, Profile.Scoring.HARDEST, Map.of(), OptionalDouble.of(2)));
  }

  @Property(seed = "1", tries = 40)
  void aPuzzleThatIsNotTracedAgainWouldHaveTakenTheSameSteps(@ForAll long seed) throws IOException {
    CollectionComparison comparison = withoutEach(tangled(new Random(seed)));
    List<Both<Trace>> traces = comparison.add("list", HARD, QUIET).traces();
    for (int pair = 0; pair < traces.size(); pair++) {
      if (traces.get(pair).left() == traces.get(pair).right()) {
        Tracer fewer = comparison.pairs().get(pair).scores().left().tracer();
        assertEquals(steps(fewer.trace(HARD.position(), QUIET)), steps(traces.get(pair).left()));
      }
    }
  }

  private static List<String> steps(Trace trace) {
    return trace.moves().stream()
        .map(move -> move.step().ruleId() + move.step().conclusions())
        .toList();
  }

  @Test
  void theIdleRulesOfTheStandardProfileCostNoTrace() throws IOException {
    Catalog<RuleDescriptor> all = Bundles.of("org.nonet.rules").load().rules();
    Tracer standard = new Tracer(all, Traces.SHIPPED.profiles().get("standard").profile());
    CollectionComparison.Round round =
        CollectionComparison.withoutEachRule(new ProfileScore("standard", standard), all)
            .add("list", HARD, QUIET);
    assertEquals(
        round.compared().get(0).results().right().rules().size(),
        round.traces().stream().filter(pair -> pair.left() != pair.right()).count());
  }

  @Test
  void onlyThePuzzlesInWhichARuleFiredAreTracedAgain() throws IOException {
    Tracer whole = Traces.tracer("zx81");
    CollectionComparison comparison = withoutEach(whole);
    int wing = whole.ruleIds().indexOf("x-wing");
    Both<Trace> easy =
        comparison.add("list", Entry.of(Grids.position(Traces.EASY)), QUIET).traces().get(wing);
    assertSame(easy.right(), easy.left());
    Both<Trace> hard = comparison.add("list", HARD, QUIET).traces().get(wing);
    assertNotSame(hard.right(), hard.left());

    ReportTable worth = new CollectionReport(comparison).overview();
    assertEquals(whole.ruleIds().size(), worth.rows().size());
    assertEquals(
        List.of(
            List.of("naked-single", "2", "0", "0", "1", "0"),
            List.of("guess", "1", "1", "0", "0", "0")),
        worth.rows().stream().limit(2).map(row -> row.subList(0, 6)).toList());
  }
}
