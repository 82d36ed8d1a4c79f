package org.nonet.analysis.internal.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.nonet.analysis.internal.check.Report.Outcome;
import org.nonet.core.Extensions;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.search.Search;
import org.nonet.core.trace.Referee;
import org.nonet.core.trace.WrongStep;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

class RuleCheckTest {
  private static final Extensions SHIPPED = Bundles.of("org.nonet.rules#basic").load();
  private static final Plan SHORT = plan(1, 600);
  private static final Plan IMPATIENT =
      new Plan(1, 10, List.of(Layouts.classic()), Duration.ofSeconds(1));

  private static Plan plan(long seed, int positions) {
    return new Plan(seed, positions, Plan.usualLayouts(), Duration.ofMinutes(1));
  }

  private static Report check(String id, Plan plan) {
    return RuleCheck.run(SHIPPED.rules().get(id), SHIPPED, plan, Grids.QUIET);
  }

  private static Report check(Class<? extends Rule> type, String attributes, Plan plan) {
    String xml = "<rule id='planted' name='Planted' family='F' weight='1' class='%s' %s/>";
    Extensions extensions =
        Bundles.of("org.nonet.rules#basic")
            .plus("stranger", "rules", xml.formatted(type.getName(), attributes))
            .load(fault -> {});
    return RuleCheck.run(extensions.rules().get("planted"), extensions, plan, Grids.QUIET);
  }

  private static void assertSays(String text, Report report) {
    String all = Summary.headline(report) + " " + Summary.details(report);
    assertTrue(all.contains(text), all);
  }

  @Test
  void advancedRulesMeetTheirPatterns() {
    for (String id : List.of("swordfish", "hidden-quad", "pencil-check")) {
      Report report = check(id, SHORT);
      assertEquals(Outcome.SOUND, report.outcome(), id);
      assertEquals(600, report.total().positions());
      assertEquals(Plan.usualLayouts(), List.copyOf(report.tallies().keySet()));
      assertTrue(report.total().ambiguous() > 30);
    }
  }

  @Test
  void theSeedDecidesThePositions() {
    long steps = check("naked-single", plan(5, 200)).total().steps();
    assertEquals(steps, check("naked-single", plan(5, 200)).total().steps());
    assertNotEquals(steps, check("naked-single", plan(6, 200)).total().steps());
  }

  @Test
  void aWrongStepIsShrunkOnTheSmallestLayout() {
    Report report = check(Faulty.Rash.class, "", SHORT);
    assertEquals(Outcome.UNSOUND, report.outcome());
    assertEquals(600, report.total().positions());
    assertFalse(report.wrongOnlyIfAmbiguous());
    WrongStep wrong = report.wrongStep().orElseThrow();
    Position position = wrong.step().position();
    assertEquals("4x4", position.layout().id());
    assertEquals(3, position.openCells().size(), position.line());
    assertEquals(1, Search.count(position, 2, Grids.QUIET));
    assertEquals(0, Search.count(wrong.step().result(), 2, Grids.QUIET));
  }

  @Test
  void uniquenessMustBeDeclared() {
    Report undeclared = check(Faulty.AssumesUniqueness.class, "", SHORT);
    assertEquals(Outcome.UNSOUND, undeclared.outcome());
    assertSays("must declare uniqueness", undeclared);
    Report declared = check(Faulty.AssumesUniqueness.class, "uniqueness='true'", SHORT);
    assertEquals(Outcome.SOUND, declared.outcome());
    assertEquals(0, declared.total().ambiguous());
  }

  @Test
  void pencilMarksMayBeWrong() {
    assertEquals(Outcome.UNSOUND, check(Faulty.TrustsPencilMarks.class, "", SHORT).outcome());
  }

  @Test
  void aRuleThatNeverFiredIsNotCalledSound() {
    Report report = check(Faulty.Idle.class, "", plan(1, 20));
    assertEquals(Outcome.NEVER_FIRED, report.outcome());
    assertSays("'planted' never fired in 20 positions", report);
  }

  @Test
  void aStepMustChangeSomething() {
    Report report = check(Faulty.Empty.class, "", SHORT);
    assertEquals(Outcome.FAILED, report.outcome());
    assertSays("offered a step that changes nothing", report);
  }

  @Test
  void thePositionOfAThrowIsShrunkToo() {
    Report report = check(Faulty.Throwing.class, "", SHORT);
    assertSays("threw java.lang.Error: planted (Faulty.java:", report);
    assertEquals(3, report.counterexample().orElseThrow().openCells().size());
  }

  @Test
  void anEndlessRuleIsStopped() {
    Report report = check(Faulty.Endless.class, "", IMPATIENT);
    assertEquals(Outcome.FAILED, report.outcome());
    assertEquals(List.of("It did not return within 1 s."), Summary.details(report));
  }

  @Test
  void aDeafRuleIsAbandonedOnADaemonThread() {
    try {
      assertSays("Its thread is abandoned", check(Faulty.Deaf.class, "", IMPATIENT));
      List<Thread> left =
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> thread.getName().equals("Checking the rule planted"))
              .toList();
      assertFalse(left.isEmpty());
      assertTrue(left.stream().allMatch(Thread::isDaemon));
    } finally {
      Faulty.Deaf.RELEASE.release();
    }
  }

  @Test
  void aCancelledCheckReportsWhatItSaw() {
    IProgressMonitor monitor =
        new NullProgressMonitor() {
          private int done;

          @Override
          public void worked(int work) {
            done += work;
            setCanceled(done == 25);
          }
        };
    Report report = RuleCheck.run(SHIPPED.rules().get("naked-single"), SHIPPED, SHORT, monitor);
    assertEquals(Outcome.CANCELLED, report.outcome());
    assertEquals(25, report.total().positions());
  }

  @Test
  void listsWhereItFiredWithoutRepeatsAndTheLargestLayoutsFirst() {
    Report report = check(Faulty.Rash.class, "", plan(1, 100));
    List<Firing> firings = report.firings();
    assertEquals("9x9", firings.get(0).origin());
    assertEquals("4x4", firings.get(firings.size() - 1).origin());
    for (Firing firing : firings) {
      Referee referee = new Referee(firing.step().position(), Grids.QUIET);
      assertEquals(firing.isWrong(), referee.check(firing.step()).isPresent());
      assertEquals(1, firings.stream().filter(firing::repeats).count());
    }
  }

  @Test
  void aLateWrongStepIsListedAndComesFirst() {
    Faulty.LateSlip.CALLS.set(0);
    List<Layout> small = Plan.usualLayouts().subList(0, 1);
    Plan plan = new Plan(1, 10 * Firing.MOST + 1, small, Duration.ofMinutes(1));
    List<Firing> firings = check(Faulty.LateSlip.class, "uniqueness='true'", plan).firings();
    assertEquals(Firing.MOST + 1, firings.size());
    assertTrue(firings.get(0).isWrong());
  }

  @Test
  void aRuleIsNotJudgedOutsideItsContract() {
    RuleDescriptor guess = SHIPPED.rules().get("guess");
    Position ambiguous = Position.of(Puzzle.empty(Layouts.classic()));
    Exception refusal =
        assertThrows(
            UnfitPositionException.class, () -> RuleCheck.run(guess, ambiguous, Grids.QUIET));
    assertTrue(refusal.getMessage().contains("relies on uniqueness"));
  }
}
