package org.nonet.handheld.internal.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.extension.Catalog;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.handheld.PortableCode;
import org.nonet.handheld.internal.logic.Workbench;
import org.nonet.handheld.internal.rules.LockedCandidates;
import org.nonet.handheld.internal.rules.LockedSets;
import org.nonet.handheld.internal.rules.Singles;
import org.nonet.handheld.internal.rules.TurbotFish;
import org.nonet.handheld.internal.rules.Wings;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.PortableRule;
import org.nonet.testing.Bundles;
import org.nonet.testing.GameProfiles;
import org.nonet.testing.Grids;
import org.objectweb.asm.Type;

/**
 * The games' own rules are portable rules like a user's, and do on the desktop what they do there.
 */
class DesktopRuleTest {
  @ParameterizedTest
  @CsvSource({"Grid, DesktopGrid", "Deduction, DesktopDeduction"})
  void theDesktopHasEachMethodOfTheApi(String api, String desktop) throws Exception {
    assertEquals(
        signatures(Class.forName(Grid.class.getPackageName() + "." + api)),
        signatures(Class.forName(getClass().getPackageName() + "." + desktop)));
  }

  private static Set<String> signatures(Class<?> type) {
    return Stream.of(type.getMethods())
        .filter(method -> method.getDeclaringClass() == type)
        .map(method -> method.getName() + Type.getMethodDescriptor(method))
        .collect(Collectors.toSet());
  }

  @ParameterizedTest
  @ValueSource(strings = {"9x9", "6x6", "8x8-overlap"})
  void theOwnRulesKeepToTheSubsetAndConcludeWhatTheWorkbenchsDo(String layout) throws Exception {
    assertEquals(List.of(), PortableCode.of(All.class).flaws());
    String declaration =
        "<rule id='all' name='All' family='F' weight='1' standard='false' class='%s'/>";
    Catalog<RuleDescriptor> rules =
        Bundles.of("org.nonet.rules", "org.nonet.handheld")
            .plus("test", "rules", declaration.formatted(All.class.getName()))
            .load()
            .rules();
    Tracer tracer = GameProfiles.tracer(Workbench.INSTALLED, "handheld");
    for (int seed = 0; seed < 3; seed++) {
      Position start = GameProfiles.minimal(Layouts.byId(layout).orElseThrow(), seed);
      for (Trace.Move move : tracer.trace(start, Grids.QUIET).moves()) {
        Position position = move.step().position();
        assertEquals(
            conclusions(rules, All.IDS, position),
            conclusions(rules, "all", position),
            position::line);
      }
    }
  }

  private static Set<String> conclusions(
      Catalog<RuleDescriptor> rules, String ids, Position position) throws ContributionException {
    List<Step> steps = new ArrayList<>();
    for (String id : ids.split(" ")) {
      rules.get(id).find(position, rules.get(id).settings(Map.of()), steps::add, Grids.QUIET);
    }
    return steps.stream().map(Step::conclusions).collect(Collectors.toCollection(TreeSet::new));
  }

  /** Offers the steps of every rule. */
  public static final class All extends PortableRule {
    static final String IDS =
        "full-house naked-single hidden-single pointing claiming naked-triple hidden-pair swordfish"
            + " xy-wing xyz-wing skyscraper two-string-kite";

    public static void find() {
      Singles.fullHouse();
      Singles.naked();
      Singles.hidden();
      Singles.hiddenBoxesFirst();
      LockedCandidates.pointing();
      LockedCandidates.claiming();
      LockedSets.naked(3);
      LockedSets.hidden(2);
      LockedSets.fish(3);
      Wings.find(2);
      Wings.find(3);
      TurbotFish.skyscraper();
      TurbotFish.kite();
    }
  }
}
