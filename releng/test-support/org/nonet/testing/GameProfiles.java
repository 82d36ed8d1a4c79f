package org.nonet.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import org.nonet.core.Extensions;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.Profile;
import org.nonet.core.search.Search;
import org.nonet.core.trace.Tracer;

/** Profiles that the small machines can follow, as different as may be. */
public final class GameProfiles {
  private GameProfiles() {}

  /** Takes the id of an installed profile, or {@code odd}. */
  public static Tracer tracer(Extensions extensions, String name) {
    return new Tracer(
        extensions.rules(), name.equals("odd") ? odd() : extensions.profiles().get(name).profile());
  }

  /** Has hard rules before singles, equal weights, a least level, and all five levels. */
  private static Profile odd() {
    List<Profile.Entry> entries =
        List.of(
            entry("full-house", 1, Map.of(), Level.EASY),
            entry("hidden-single", 1.2, Map.of("boxes-first", "true"), Level.EASY),
            entry("claiming", 3, Map.of(), Level.EASY),
            entry("hidden-pair", 3, Map.of(), Level.EASY),
            entry("two-string-kite", 2.5, Map.of(), Level.EXPERT),
            entry("naked-single", 2.3, Map.of(), Level.EASY),
            entry("naked-triple", 3, Map.of(), Level.EASY),
            entry("jellyfish", 5, Map.of(), Level.EASY),
            entry("xyz-wing", 5, Map.of(), Level.EASY),
            entry("pointing", 4, Map.of(), Level.EASY),
            entry("guess", 9, Map.of(), Level.EASY));
    Map<Level, Double> levels =
        Map.of(Level.MEDIUM, 2.0, Level.HARD, 4.0, Level.EXPERT, 6.0, Level.EXTREME, 9.0);
    return new Profile("Odd", entries, false, Profile.Scoring.HARDEST, levels);
  }

  private static Profile.Entry entry(
      String id, double weight, Map<String, String> options, Level level) {
    return new Profile.Entry(id, true, OptionalDouble.of(weight), options, "", level);
  }

  /** Returns the name that the machines give a rule. */
  public static String nameOf(String ruleId) {
    return switch (ruleId) {
      case "x-wing", "xyz-wing" -> ruleId.toUpperCase(Locale.ROOT);
      case "two-string-kite" -> "TWO-STRING KITE";
      case "xy-wing" -> "Y-WING";
      case "guess" -> "BRUTE FORCE";
      default -> ruleId.replace('-', ' ').toUpperCase(Locale.ROOT);
    };
  }

  /** Returns a puzzle without a clue to spare. */
  public static Position minimal(Layout layout, long seed) {
    Random random = new Random(seed);
    Position full = Grids.fullGrid(layout, random);
    int[] givens = layout.cells().stream().map(full::digit).toArray();
    List<Integer> cells = new ArrayList<>(layout.cells().stream().boxed().toList());
    Collections.shuffle(cells, random);
    for (int cell : cells) {
      givens[cell] = 0;
      if (Search.count(Position.of(Puzzle.of(layout, givens)), 2, Grids.QUIET) != 1) {
        givens[cell] = full.digit(cell);
      }
    }
    return Position.of(Puzzle.of(layout, givens));
  }
}
