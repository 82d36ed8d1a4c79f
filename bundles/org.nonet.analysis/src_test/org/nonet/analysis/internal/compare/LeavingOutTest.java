package org.nonet.analysis.internal.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.testing.Grids.QUIET;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.nonet.analysis.internal.check.Faulty;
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
  private static Tracer tangled(Random random, Profile.Scoring scoring) {
    List<Profile.Entry> entries = new ArrayList<>();
    for (RuleDescriptor rule : RULES.all()) {
      OptionalDouble weight = OptionalDouble.of(1 + random.nextInt(3));
      entries.add(
          new Profile.Entry(rule.id(), true, weight, Map.of(), random.nextBoolean() ? "" : "pool"));
    }
    Collections.shuffle(entries, random);
    return new Tracer(
        RULES, new Profile("Tangled", entries, false, scoring, Map.of(), OptionalDouble.of(2)));
  }

  @Property(seed = "1", tries = 40)
  void aPuzzleThatIsNotTracedAgainWouldHaveTakenTheSameSteps(
      @ForAll long seed, @ForAll Profile.Scoring scoring) throws IOException {
    CollectionComparison comparison = withoutEach(tangled(new Random(seed), scoring));
    List<Both<Trace>> traces = comparison.add("list", HARD, QUIET).traces();
    int shortcuts = 0;
    for (int pair = 0; pair < traces.size(); pair++) {
      Trace taken = traces.get(pair).left();
      if (taken == traces.get(pair).right()) {
        shortcuts++;
        Trace real =
            comparison.pairs().get(pair).scores().left().tracer().trace(HARD.position(), QUIET);
        assertEquals(steps(real), steps(taken));
        assertEquals(real.rating(), taken.rating());
      }
    }
    assertTrue(shortcuts > 0, "every rule was traced again");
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

  @Test
  void aWrongStepCountsAgainstItsRuleAlone() throws IOException {
    String xml = "<rule id='rash' name='N' family='F' weight='1' class='%s'/>";
    Catalog<RuleDescriptor> rules =
        Bundles.of("org.nonet.rules#basic")
            .plus("stranger", "rules", xml.formatted(Faulty.Rash.class.getName()))
            .load(fault -> {})
            .rules();
    List<Profile.Entry> entries =
        Stream.of("rash", "naked-single", "x-wing").map(Profile.Entry::of).toList();
    Tracer whole =
        new Tracer(rules, new Profile("P", entries, false, Profile.Scoring.SUM, Map.of()));
    CollectionComparison comparison =
        CollectionComparison.withoutEachRule(new ProfileScore("whole", whole), rules);
    List<ComparedPuzzle> compared =
        comparison.add("list", Entry.of(Grids.position(Traces.EASY)), QUIET).compared();
    assertEquals(
        List.of(true, false, false), compared.stream().map(ComparedPuzzle::differs).toList());
    ReportTable worth = new CollectionReport(comparison).overview();
    int blocks = worth.headings().indexOf("Blocks");
    assertEquals(
        List.of("rash"),
        worth.rows().stream()
            .filter(row -> row.get(blocks).equals("1"))
            .map(row -> row.get(0))
            .toList());
  }
}
