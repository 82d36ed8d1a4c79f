package org.nonet.analysis.internal.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.testing.Grids.QUIET;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.analysis.internal.compare.AlignedSteps.Kind;
import org.nonet.analysis.internal.compare.TraceComparison.Span;
import org.nonet.analysis.internal.report.TraceReport;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.TraceFile;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Grids;

class AlignmentTest {
  @TempDir Path folder;

  private static Tracer someRules(Random random) {
    List<String> rules =
        new ArrayList<>(Traces.SHIPPED.rules().all().stream().map(RuleDescriptor::id).toList());
    Collections.shuffle(rules, random);
    return Traces.tracer(rules.subList(0, 1 + random.nextInt(rules.size())));
  }

  private static Position somePuzzle(Random random) {
    Layout layout = Layouts.byId(List.of("4x4", "6x6", "9x9").get(random.nextInt(3))).orElseThrow();
    return random.nextInt(3) == 0
        ? Grids.position(Traces.HARD)
        : Grids.keeping(Grids.fullGrid(layout, random), 0.5, random);
  }

  @Property(seed = "1", tries = 150)
  void everyStepStandsOnceInOrderUnderATrueLabel(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    TraceComparison comparison =
        Traces.compare(somePuzzle(random), someRules(random), someRules(random));
    for (Side side : Side.values()) {
      List<Trace.Move> moves = comparison.traces().get(side).moves();
      List<AlignedSteps> own =
          comparison.lines().stream().filter(line -> line.step(side).isPresent()).toList();
      assertEquals(moves, own.stream().map(line -> line.moves().get(side).orElseThrow()).toList());
      for (int i = 0; i < own.size(); i++) {
        assertEquals(i + 1, own.get(i).numbers().get(side));
        assertEquals(moves.get(i).step().position(), own.get(i).before().get(side));
        checkLabel(own.get(i), side, comparison.traces().get(side.other()).moves());
      }
    }
  }

  private static void checkLabel(AlignedSteps line, Side side, List<Trace.Move> others) {
    Step step = line.step(side).orElseThrow();
    int twin =
        others.stream().map(move -> move.step().conclusions()).toList().indexOf(step.conclusions())
            + 1;
    assertEquals(twin, line.twins().get(side));
    if (line.isPaired() && twin != line.numbers().get(side.other())) {
      assertEquals(Kind.FORK, line.kind());
      assertTrue(PositionDifference.agree(line.before()));
    } else if (twin == 0) {
      assertEquals(Kind.ONE_SIDE, line.kind());
    } else if (others.get(twin - 1).step().ruleId().equals(step.ruleId())) {
      assertEquals(line.isPaired() ? Kind.SAME : Kind.ELSEWHERE, line.kind());
    } else {
      assertEquals(Kind.OTHER_RULE, line.kind());
    }
  }

  @Property(seed = "2", tries = 60)
  void whereverTheTracesMeetTheBoardsShowIt(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    TraceComparison comparison =
        Traces.compare(somePuzzle(random), someRules(random), someRules(random));
    List<Both<Position>> shown =
        comparison.lines().stream()
            .map(AlignedSteps::after)
            .filter(PositionDifference::agree)
            .toList();
    for (Trace.Move left : comparison.traces().left().moves()) {
      for (Trace.Move right : comparison.traces().right().moves()) {
        Both<Position> after = new Both<>(left.step().result(), right.step().result());
        assertEquals(PositionDifference.agree(after), shown.contains(after));
      }
    }
  }

  @Property(seed = "3", tries = 60)
  void stepsFromOnePositionShareARow(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    TraceComparison comparison =
        Traces.compare(somePuzzle(random), someRules(random), someRules(random));
    for (int row = 0; row < comparison.lines().size(); row++) {
      AlignedSteps line = comparison.lines().get(row);
      if (PositionDifference.agree(line.before()) && !line.isPaired()) {
        assertEquals(Optional.empty(), comparison.nextStep(line.side().other(), row));
      }
    }
    List<Span> spans = comparison.folded(run -> false);
    assertEquals(comparison.lines().size(), spans.stream().mapToInt(Span::size).sum());
    comparison.differences().forEach(row -> assertTrue(spans.contains(new Span(row, row + 1))));
    Optional<AlignedSteps> first = comparison.differenceAfter(-1).map(comparison.lines()::get);
    assertEquals(
        TraceComparison.parting(comparison.traces()),
        first.map(line -> line.numbers().get(line.side())).orElse(0));
    first.ifPresent(line -> assertTrue(PositionDifference.agree(line.before()) && !line.agrees()));
  }

  @Test
  void onlyEqualStepsAndSinglesFoldAway() throws IOException {
    TraceComparison comparison =
        Traces.compare(
            Grids.position(Traces.HARD), Traces.tracer("helper-3"), Traces.tracer("zx81"));
    TraceReport report = new TraceReport(comparison);
    List<List<String>> rows = report.steps(comparison.folded(run -> false)).rows();
    List<String> rules = rows.stream().map(row -> row.get(5)).toList();
    assertTrue(rules.containsAll(List.of("X-wing", "Guess")), rules.toString());
    assertTrue(rows.size() < 10, rows.toString());
    int wing = report.steps().rows().stream().map(row -> row.get(5)).toList().indexOf("X-wing");
    assertTrue(report.caption(Side.LEFT, wing).text().startsWith("Stuck after"));
  }

  @Test
  void equalTracesHaveNoDifference() throws IOException {
    Position start = Grids.position(Traces.EASY);
    TraceComparison comparison =
        Traces.compare(
            start, Traces.tracer(List.of("naked-single")), Traces.tracer(List.of("naked-single")));
    assertEquals(List.of(), comparison.differences());
    assertEquals(0, TraceComparison.parting(comparison.traces()));
  }

  @Test
  void singlesThatChangePlacesDoNotPartTheTraces() throws IOException {
    Tracer standard = Traces.tracer("standard");
    Profile fewer =
        new RuleSwitch("full-house", false)
            .applyTo(Traces.SHIPPED.profiles().get("standard").profile(), Traces.SHIPPED.rules());
    TraceComparison mixed =
        Traces.compare(
            Grids.position(Traces.EASY), new Tracer(Traces.SHIPPED.rules(), fewer), standard);
    assertEquals(0, TraceComparison.parting(mixed.traces()));
    assertEquals(List.of(), mixed.differences());
    assertTrue(new TraceReport(mixed).findings().get(0).endsWith("singles in another order."));
    assertTrue(mixed.lines().stream().anyMatch(AlignedSteps::meets));
    assertFalse(mixed.lines().stream().anyMatch(line -> line.kind() == Kind.ONE_SIDE));
    assertFalse(
        mixed.traces().left().moves().stream()
            .anyMatch(move -> move.step().ruleId().equals("full-house")));
  }

  @Test
  void surplusIsWhatTheOtherBoardLacks() {
    Position start = Grids.position("..343412.1434321");
    Both<Position> positions = new Both<>(start, start.eliminate(0, Digits.mask(2)));
    assertEquals(List.of(new Candidate(0, 2)), PositionDifference.surplus(positions, Side.LEFT));
    assertEquals(List.of(), PositionDifference.surplus(positions, Side.RIGHT));
  }

  @Test
  void savedTracesKeepEveryStepOnEveryLayout() throws IOException {
    Random random = new Random(3);
    Path file = folder.resolve("some.trace");
    List<Position> starts =
        new ArrayList<>(
            List.of(
                Grids.position(Traces.HARD)
                    .withPencilMarks(Traces.HARD.indexOf('.'), Digits.all(9))));
    for (Layout layout : Grids.layouts()) {
      starts.add(
          Grids.keeping(Grids.fullGrid(layout, random), layout.size() > 9 ? 0.8 : 0.45, random));
    }
    for (Position start : starts) {
      Trace trace = Traces.tracer("zx81").trace(start, QUIET);
      TraceFile.write(file, trace);
      Trace read = TraceFile.read(file, QUIET);
      assertEquals(facts(trace), facts(read));
    }
  }

  private static List<Object> facts(Trace trace) {
    List<Object> facts =
        new ArrayList<>(List.of(trace.profile(), trace.outcome(), trace.rating(), trace.end()));
    for (Trace.Move move : trace.moves()) {
      Step step = move.step();
      facts.add(
          List.of(
              step.ruleName(),
              move.weight(),
              step.text(),
              step.houses(),
              step.groups(),
              step.links()));
    }
    return facts;
  }

  @Test
  void theCountsOfRulesStandUnderTheirSum() throws IOException {
    TraceComparison comparison =
        Traces.compare(
            Grids.position(Traces.EASY),
            Traces.tracer(List.of("naked-single")),
            Traces.tracer(List.of("hidden-single")));
    List<List<String>> rows = new TraceReport(comparison).summary().rows();
    int sum = rows.indexOf(List.of("Steps in all", "51", "51"));
    assertEquals(
        List.of(List.of("  Hidden single", "0", "51"), List.of("  Naked single", "51", "0")),
        rows.stream().skip(sum + 1).sorted(Comparator.comparing(row -> row.get(0))).toList());
  }
}
