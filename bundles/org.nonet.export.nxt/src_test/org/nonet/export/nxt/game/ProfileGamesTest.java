package org.nonet.export.nxt.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.Material;
import org.nonet.core.export.RuleCost;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.GameProfiles;
import org.nonet.testing.Grids;
import org.nonet.testing.NxtScreen;

/** The game with a profile's rules, on the interpreter. */
class ProfileGamesTest {
  /** The lines in which the narrow panel names each rule. */
  private static final Map<String, String> WORDS =
      Map.ofEntries(
          Map.entry("full-house", "FULL HOUSE"),
          Map.entry("pointing", "POINT- ING"),
          Map.entry("claiming", "CLAIM- ING"),
          Map.entry("two-string-kite", "TWO- STRING KITE"),
          Map.entry("my-skyscraper", "MY SKYSC- RAPER"),
          Map.entry("xyz-wing", "XYZ- WING"),
          Map.entry("swordfish", "SWORD- FISH"),
          Map.entry("jellyfish", "JELLY- FISH"),
          Map.entry("guess", "TRIAL"));

  @ParameterizedTest
  @CsvSource({"handheld, my-skyscraper", "odd, two-string-kite", "helper-2, naked-pair"})
  void hintsAndRatingsAreTheWorkbenchs(String profile, String mustFire) throws Exception {
    Tracer tracer = Profiles.tracer(profile);
    List<Position> pack = new ArrayList<>(List.of(Profiles.needing(tracer, mustFire)));
    for (int seed = 0; seed < 6; seed++) {
      pack.add(GameProfiles.minimal(Layouts.plain(seed < 5 ? 9 : 6).orElseThrow(), seed));
    }
    Handset brick = InterpretedHandset.start(Profiles.export(tracer, pack));
    brick.press("XX");
    for (Position puzzle : pack) {
      brick.press("E");
      assertRates(brick, tracer.trace(puzzle, Grids.QUIET));
      brick.press("E");
      followHints(brick, tracer);
      brick.holdOrange();
      brick.press("RER");
    }
  }

  @Test
  void theLevelsAreTheProfilesAndAPuzzleIsMadeForOne() throws Exception {
    Tracer tracer = Profiles.tracer("handheld");
    Handset brick = InterpretedHandset.start(Profiles.export(tracer, List.of()));
    assertTrue(brick.screen().shows("EASY"));
    brick.press("RRRR");
    assertTrue(brick.screen().shows("HARD"));
    brick.press("E");
    brick.pass(300_000);
    NxtScreen rating = brick.screen();
    brick.press("E");
    Trace trace = tracer.trace(Grids.position(brick.screen().clues()), Grids.QUIET);
    assertEquals(Level.HARD, trace.rating().orElseThrow().level());
    assertTrue(
        rating.shows(GameProfiles.nameOf(trace.rating().orElseThrow().hardestRule())),
        rating::toString);
    assertTrue(brick.screen().highlights("HARD"));
  }

  @Test
  void arraysMayFillTheBricksMemoryAndNoMore() throws Exception {
    String members =
        "static final char[] SEEN = new char[%s]; public static void find() { SEEN[0] = 1;";
    Function<Integer, Tracer> withArray =
        length ->
            GameProfiles.tracer(
                Profiles.with(
                    Profiles.SKYSCRAPER.replace(
                        "public static void find() {", members.formatted(length))),
                "handheld");
    Exception refusal =
        assertThrows(
            ExportException.class, () -> Profiles.export(withArray.apply(24_001), List.of()));
    assertTrue(
        refusal.getMessage().endsWith("the rule 'my-skyscraper' take 48,002"),
        refusal.getMessage());

    Tracer tracer = withArray.apply(24_000);
    Position puzzle = Profiles.needing(tracer, "my-skyscraper");
    Handset brick = InterpretedHandset.start(Profiles.export(tracer, List.of(puzzle)));
    brick.press("XXE");
    assertRates(brick, tracer.trace(puzzle, Grids.QUIET));
    brick.press("E");
    followHints(brick, tracer);
  }

  @Test
  void eachRuleHasItsCosts() throws Exception {
    Tracer tracer = Profiles.tracer("handheld");
    Material material = Material.of(List.of()).tracedBy(tracer);
    List<RuleCost> costs =
        Profiles.EXPORTER.costs(material, Profiles.EXPORTER.settings(Map.of()), "nxj", Grids.QUIET);
    assertEquals(
        tracer.rules().stream().map(RuleDescriptor::name).toList(),
        costs.stream().map(RuleCost::rule).toList());
    RuleCost mine = costs.get(tracer.ruleIds().indexOf("my-skyscraper"));
    assertTrue(
        mine.bytes() > costs.get(0).bytes() && mine.time().compareTo(costs.get(0).time()) > 0,
        "" + costs);
  }

  private static void assertRates(Handset brick, Trace trace) {
    brick.pass(60_000);
    NxtScreen screen = brick.screen();
    assertTrue(
        screen.shows(trace.rating().map(rating -> rating.level().name()).orElse("UNSOLVED")),
        screen::toString);
    trace
        .rating()
        .ifPresent(
            rating ->
                assertTrue(
                    screen.shows(GameProfiles.nameOf(rating.hardestRule())), screen::toString));
  }

  private static void followHints(Handset brick, Tracer tracer) {
    while (brick.screen().digits().contains("0")) {
      Optional<Profiles.Hint> expected = Profiles.hint(tracer, brick.screen().digits());
      brick.holdOrange();
      brick.press("E");
      brick.pass(10_000);
      NxtScreen screen = brick.screen();
      if (expected.isEmpty()) {
        assertTrue(screen.shows("HELPS"), screen::toString);
        return;
      }
      Candidate placement = expected.get().placement();
      assertEquals(placement.cell(), screen.cursor());
      assertTrue(
          screen.shows("PUT " + placement.digit() + ":") && names(screen, expected.get().ruleId()),
          () -> expected + "\n" + screen);
      brick.press("E".repeat(placement.digit()));
    }
  }

  private static boolean names(NxtScreen screen, String ruleId) {
    return ruleId.equals("naked-single") && screen.shows("FITS")
        || ruleId.equals("hidden-single") && screen.shows("PLACE")
        || Stream.of(WORDS.getOrDefault(ruleId, GameProfiles.nameOf(ruleId)).split(" "))
            .allMatch(screen::shows);
  }
}
