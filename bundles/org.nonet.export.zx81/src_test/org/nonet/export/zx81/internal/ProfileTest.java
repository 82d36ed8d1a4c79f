package org.nonet.export.zx81.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.Extensions;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Material;
import org.nonet.core.export.RuleCost;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Profile;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Bundles;
import org.nonet.testing.GameProfiles;
import org.nonet.testing.Grids;
import org.nonet.testing.Manual;
import org.nonet.workshop.internal.Build;
import org.nonet.workshop.internal.Merger;
import org.nonet.workshop.internal.SourceFile;

/** The game with a profile's rules, the manual's portable rule among them. */
class ProfileTest {
  private static final String SKYSCRAPER =
      Manual.classesOn("portable-rules.md").get("MySkyscraper.java");
  private static final Extensions INSTALLED =
      Bundles.of("org.nonet.export.zx81", "org.nonet.rules", "org.nonet.handheld")
          .load(fault -> {});
  private static final ExporterDescriptor EXPORTER = INSTALLED.exporters().get("zx81");

  @TempDir private Path folder;

  private static Tracer handheldWith(String source) {
    return GameProfiles.tracer(with(source), "handheld");
  }

  private static Extensions with(String source) {
    Merger merger = new Merger(INSTALLED);
    Build build = new Build("Lab", List.of(new SourceFile("MySkyscraper.java", source)));
    assertEquals(List.of(), merger.add(build, () -> true));
    return merger.extensions();
  }

  private byte[] export(Tracer tracer, List<Position> puzzles) throws Exception {
    Path file = folder.resolve("game.p");
    EXPORTER.export(
        Material.of(puzzles).tracedBy(tracer), EXPORTER.settings(Map.of()), file, Grids.QUIET);
    return Files.readAllBytes(file);
  }

  private String refusal(Tracer tracer) {
    String message =
        assertThrows(ExportException.class, () -> export(tracer, List.of())).getMessage();
    assertFalse(Files.exists(folder.resolve("game.p")));
    return message;
  }

  @ParameterizedTest
  @CsvSource({"handheld, my-skyscraper", "odd, two-string-kite", "helper-2, naked-pair"})
  void hintsAndRatingsAreTheWorkbenchs(String profile, String mustFire) throws Exception {
    Tracer tracer =
        profile.equals("handheld")
            ? handheldWith(SKYSCRAPER)
            : GameProfiles.tracer(INSTALLED, profile);
    List<Position> puzzles = new ArrayList<>();
    for (int seed = 0; seed < 20; seed++) {
      puzzles.add(
          GameProfiles.minimal(
              Exports.layout(seed < 16 ? "9x9" : seed < 19 ? "6x6" : "8x8-overlap"), seed));
    }
    Player player = new Player(export(tracer, puzzles));
    Set<String> rulesMet = new HashSet<>();
    for (Position puzzle : puzzles) {
      rulesMet.addAll(player.type("B").follow(tracer.trace(puzzle, Grids.QUIET)));
      player.type("MN");
    }
    assertTrue(rulesMet.contains(mustFire), "" + rulesMet);
  }

  @Test
  void theMenuAndTheInstructionsShowTheProfile() throws Exception {
    Player odd = new Player(export(GameProfiles.tracer(INSTALLED, "odd"), List.of()));
    assertTrue(odd.text().contains("4 EXPERT") && odd.text().contains("5 EXTREME"), odd.text());
    assertEquals("PAGE 5 OF 5", odd.type("I    ").heading());
    assertTrue(odd.text().contains("EXPERT: TWO-STRING KITE"), odd.text());
    Player helper = new Player(export(GameProfiles.tracer(INSTALLED, "helper-2"), List.of()));
    assertFalse(helper.type("3").text().contains("HARD"), helper.text());
    assertTrue(helper.text().contains("NEW PUZZLE"), helper.text());
  }

  @Test
  void aNameIsSpeltForTheMachineAndKeepsToItsLine() throws Exception {
    String named =
        SKYSCRAPER.replace("My skyscraper", "Zoë's [very] tall | skyscraper of the 3rd kind");
    Tracer tracer = handheldWith(named.replace("4.05", "0.5"));
    Position puzzle =
        IntStream.range(0, 99)
            .mapToObj(seed -> GameProfiles.minimal(Layouts.classic(), seed))
            .filter(start -> tracer.firstStep(start, Grids.QUIET).moves().get(0).weight() == 0.5)
            .findFirst()
            .orElseThrow();
    Player player = new Player(export(tracer, List.of(puzzle))).type("BH");
    assertTrue(player.message().endsWith("|ZOES VERY TALL SKYSCRAPER OF THE"), player.text());
    assertTrue(
        player.type("MI    ").text().contains("EASY: ZOES VERY TALL SKYSCRAPER"), player.text());
  }

  @Test
  void aProfileThatTheMachineCannotFollowIsRefused() {
    assertTrue(
        refusal(GameProfiles.tracer(INSTALLED, "standard"))
            .matches(".* without a portable form: .*'turbot-fish'.* more; .*"));
    Profile handheld = INSTALLED.profiles().get("handheld").profile();
    Function<Profile, String> refusal = profile -> refusal(new Tracer(INSTALLED.rules(), profile));
    List<Profile.Entry> entries = handheld.entries();
    assertTrue(
        refusal
            .apply(new Profile("P", entries, false, Profile.Scoring.SUM, Map.of()))
            .contains("sum"));
    assertTrue(
        refusal
            .apply(
                new Profile(
                    "P", entries, false, Profile.Scoring.HARDEST, Map.of(), OptionalDouble.of(4.1)))
            .contains("sweeps with 'skyscraper'"));
    List<Profile.Entry> pooled =
        entries.stream()
            .map(entry -> new Profile.Entry(entry.ruleId(), true, entry.weight(), Map.of(), "all"))
            .toList();
    assertTrue(refusal.apply(handheld.withRules(pooled, false)).contains("the pool 'all'"));
    assertTrue(refusal.apply(handheld.withRules(List.of(), false)).contains("no rule"));
    assertTrue(
        refusal
            .apply(handheld.withRules(List.of(Profile.Entry.of("gone")), false))
            .contains("'gone', which is not installed"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "other++) {|) {|does not return",
        "Grid.sees(cell, tip) && ||made a wrong step",
        "@Wide int one|int one|mark it @Wide (MySkyscraper.java:19)",
        "cell < Grid.cellCount()|cell < 81|the layout '6x6' has only 0 to 35"
      })
  void soIsARuleThatWouldGoWrongThere(String from, String to, String cause) {
    String message = refusal(handheldWith(SKYSCRAPER.replace(from, to == null ? "" : to)));
    assertTrue(message.contains("my-skyscraper") && message.contains(cause), message);
  }

  @Test
  void soIsOneThatRemembersItsLastSearch() {
    String forgetful =
        SKYSCRAPER.replace(
            "public static void find() {",
            "static boolean isOn; public static void find() { isOn = !isOn; if (isOn) return;");
    assertTrue(refusal(handheldWith(forgetful)).contains("when it is asked again"));
  }

  /** Each is true on the 9×9, and the desktop takes it, so the machine must. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "n >= never && !(n < zero()) && count(n) >= never",
        "both(n, n > 3 && (n == 4 ? n > 10 : n > 2))",
        "n + ((n > 3 ? n < 20 : n == 2) ? 1 : 2) == 10",
        "n + switch (n) { case 9 -> { if (n > 3) yield 1; yield 2; } default -> 0; } == 10",
        "n + switch (n) { default -> { int k = 0; while (k < n) k++; yield k; } } == 18",
        "Help.twice(n) == 18"
      })
  void whatPassesTheSubsetRunsOnTheMachine(String test) throws Exception {
    String source =
        """
        import org.nonet.handheld.portable.*;
        @org.nonet.workshop.RuleInfo(id = "probe", name = "Probe", weight = 0.5)
        public class MySkyscraper extends PortableRule {
          interface Help { static int twice(int n) { return 2 * n; } }
          static int never;
          static int calls;
          static int zero() { return 0; }
          static int count(int n) { calls = 1; return n; }
          static boolean both(int n, boolean is) { return is && n == 9; }
          public static void find() {
            int n = Grid.size();
            for (int cell = Grid.cellCount(); cell != 0 && (%s); cell--) {
              if (Masks.count(Grid.candidates(cell - 1)) == 1) {
                Deduction.place(cell - 1, Masks.first(Grid.candidates(cell - 1)));
                return;
              }
            }
          }
        }
        """
            .formatted(test);
    Tracer tracer = handheldWith(source);
    Position puzzle = Exports.ourOwn("9x9").get(0);
    Player player = new Player(export(tracer, List.of(puzzle))).type("B");
    assertTrue(player.follow(tracer.trace(puzzle, Grids.QUIET)).contains("probe"));
  }

  @Test
  void soIsARuleThatDoesNotFit() {
    String large =
        SKYSCRAPER.replace(
            "  public static void find() {",
            "static final char[] SEEN = new char[4000]; public static void find() { SEEN[Grid.size()]++;");
    String message = refusal(handheldWith(large));
    assertTrue(
        message.matches(".* too large for 16K; .*the rule 'my-skyscraper' takes 8,\\d{3} bytes"),
        message);
  }

  @Test
  void eachRuleHasItsCosts() throws Exception {
    List<Profile.Entry> few =
        Stream.of("naked-single", "x-wing", "my-skyscraper").map(Profile.Entry::of).toList();
    Profile profile = new Profile("Few", few, false, Profile.Scoring.HARDEST, Map.of());
    Material material =
        Material.of(List.of()).tracedBy(new Tracer(with(SKYSCRAPER).rules(), profile));
    List<RuleCost> costs = EXPORTER.costs(material, EXPORTER.settings(Map.of()), "p", Grids.QUIET);
    assertEquals(
        List.of("Naked single", "X-wing", "My skyscraper"),
        costs.stream().map(RuleCost::rule).toList());
    assertTrue(costs.get(0).bytes() > 0 && costs.get(2).bytes() > costs.get(0).bytes(), "" + costs);
    assertTrue(
        costs.get(0).time().toNanos() > 0 && costs.get(1).time().compareTo(costs.get(0).time()) > 0,
        "" + costs);
  }
}
