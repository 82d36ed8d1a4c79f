package org.nonet.handheld.internal.table;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.nonet.core.rule.Level;
import org.nonet.handheld.internal.logic.Rules;
import org.nonet.handheld.internal.rules.LockedCandidates;
import org.nonet.handheld.internal.rules.LockedSets;
import org.nonet.handheld.internal.rules.Singles;
import org.nonet.handheld.internal.rules.TurbotFish;
import org.nonet.handheld.internal.rules.Wings;

/**
 * The rules that the games have in portable form, with their weights in the profile {@code zx81}.
 */
public final class BuiltInRules {
  static final String NAKED_SINGLE = "naked-single";
  static final String HIDDEN_SINGLE = "hidden-single";
  static final String FULL_HOUSE = "full-house";
  static final String PENCIL_CHECK = "pencil-check";
  static final String GUESS = "guess";

  /** The hidden single with its option {@code boxes-first}. */
  static final GameRule.BuiltIn BOXES_FIRST = call(Singles.class, "hiddenBoxesFirst");

  /** A game's rules without a profile, in their order. */
  public static final List<GameRule> CLASSIC =
      List.of(
          rule(NAKED_SINGLE, "Naked single", 1.0, call(Singles.class, "naked")),
          rule(HIDDEN_SINGLE, "Hidden single", 1.2, call(Singles.class, "hidden")),
          rule(PENCIL_CHECK, "Pencil check", 0, call(Rules.class, "pencilCheck")),
          rule("pointing", "Pointing", 2.0, call(LockedCandidates.class, "pointing")),
          rule("claiming", "Claiming", 2.2, call(LockedCandidates.class, "claiming")),
          rule("naked-pair", "Naked pair", 2.5, call(LockedSets.class, "naked", 2)),
          rule("naked-triple", "Naked triple", 3.0, call(LockedSets.class, "naked", 3)),
          rule("naked-quad", "Naked quad", 3.6, call(LockedSets.class, "naked", 4)),
          rule("x-wing", "X-wing", 4.0, call(LockedSets.class, "fish", 2)),
          rule("hidden-pair", "Hidden pair", 2.8, call(LockedSets.class, "hidden", 2)),
          rule("hidden-triple", "Hidden triple", 3.3, call(LockedSets.class, "hidden", 3)),
          rule("hidden-quad", "Hidden quad", 3.9, call(LockedSets.class, "hidden", 4)),
          rule("xy-wing", "XY-wing", 4.4, call(Wings.class, "find", 2)).withName("Y-WING"),
          rule(GUESS, "Guess", 20, call(Rules.class, "guess")).withName("BRUTE FORCE"));

  private static final Map<String, GameRule.BuiltIn> FURTHER =
      Map.of(
          FULL_HOUSE,
          call(Singles.class, "fullHouse"),
          "skyscraper",
          call(TurbotFish.class, "skyscraper"),
          "two-string-kite",
          call(TurbotFish.class, "kite"),
          "xyz-wing",
          call(Wings.class, "find", 3),
          "swordfish",
          call(LockedSets.class, "fish", 3),
          "jellyfish",
          call(LockedSets.class, "fish", 4));

  private BuiltInRules() {}

  static Optional<GameRule> classic(String id) {
    return CLASSIC.stream().filter(rule -> rule.id().equals(id)).findFirst();
  }

  static Optional<GameRule.Form> formOf(String id) {
    return classic(id).map(GameRule::form).or(() -> Optional.ofNullable(FURTHER.get(id)));
  }

  private static GameRule rule(String id, String title, double weight, GameRule.Form form) {
    Level level = weight < 2 ? Level.EASY : weight < 4 ? Level.MEDIUM : Level.HARD;
    return new GameRule(id, title, title.toUpperCase(Locale.ROOT), weight, level, form);
  }

  private static GameRule.BuiltIn call(Class<?> owner, String method) {
    return new GameRule.BuiltIn(owner, method, OptionalInt.empty());
  }

  private static GameRule.BuiltIn call(Class<?> owner, String method, int argument) {
    return new GameRule.BuiltIn(owner, method, OptionalInt.of(argument));
  }
}
