package org.nonet.handheld.internal.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.nonet.core.Extensions;
import org.nonet.core.export.ExportException;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.Profile;
import org.nonet.core.search.Search;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.handheld.GameRules;
import org.nonet.handheld.internal.table.GameRule;
import org.nonet.handheld.internal.table.ProfileReader;
import org.nonet.handheld.internal.table.RuleTableWriter;
import org.nonet.testing.Bundles;
import org.nonet.testing.GameProfiles;
import org.nonet.testing.Grids;

/** The workbench's own view of a handheld grid, under the same profile as the game. */
public final class Workbench {
  /** Stands for no profile. */
  public static final String OWN = "the ZX81's own";

  /** Stands for {@code handheld} with an easy rule before the singles, as a user's new one is. */
  static final String EAGER = "eager";

  public static final Extensions INSTALLED =
      Bundles.of("org.nonet.rules", "org.nonet.handheld").load();

  private static Tracer tracer;
  private static List<String> ids;

  private Workbench() {}

  /** Gives the game and the workbench a profile: see {@link GameProfiles#tracer}. */
  static void use(String profile) {
    tracer = tracerOf(profile);
    ids = tracer.ruleIds();
    RuleTable.install(classesOf(profile));
  }

  public static Map<String, byte[]> classesOf(String profile) {
    if (profile.equals(OWN)) {
      return GameRules.ofZx81().classes();
    }
    try {
      List<GameRule> rules = ProfileReader.read(tracerOf(profile));
      return RuleTableWriter.write(rules, Level.EASY, true);
    } catch (ExportException e) {
      throw new AssertionError(e);
    }
  }

  private static Tracer tracerOf(String profile) {
    if (profile.equals(EAGER)) {
      Profile handheld = INSTALLED.profiles().get("handheld").profile();
      List<Profile.Entry> entries = new ArrayList<>(handheld.entries());
      entries.removeIf(entry -> entry.ruleId().equals("naked-pair"));
      entries.add(0, new Profile.Entry("naked-pair", true, OptionalDouble.of(0.9), Map.of(), ""));
      return new Tracer(INSTALLED.rules(), handheld.withRules(entries, false));
    }
    if (!profile.equals(OWN)) {
      return GameProfiles.tracer(INSTALLED, profile);
    }
    Profile classic = INSTALLED.profiles().get("zx81").profile();
    List<Profile.Entry> entries = new ArrayList<>(classic.entries());
    for (String id : List.of("hidden-pair", "hidden-triple", "hidden-quad", "xy-wing")) {
      entries.add(entries.size() - 1, Profile.Entry.of(id));
    }
    return new Tracer(INSTALLED.rules(), classic.withRules(entries, false));
  }

  /** Returns the id of a rule by its number in the game; nothing for 0. */
  static String id(int rule) {
    return rule == 0 ? "" : ids.get(rule - 1);
  }

  static Position generate(int size, int level, int seed) {
    Layout.select(size);
    Dice.seed(seed);
    Generator.generate(level);
    return position(Game.CLUES);
  }

  static Position position(byte[] digits) {
    var layout =
        (Layout.size == 8 ? Layouts.byId("8x8-overlap") : Layouts.plain(Layout.size)).orElseThrow();
    return Position.of(
        Puzzle.of(
            layout, IntStream.range(0, Layout.cellCount).map(cell -> digits[cell]).toArray()));
  }

  static byte[] digits(Position position) {
    byte[] digits = new byte[position.layout().cellCount()];
    position.layout().cells().forEach(cell -> digits[cell] = (byte) position.digit(cell));
    return digits;
  }

  static long count(Position position, int limit) {
    return Search.count(position, limit, Grids.QUIET);
  }

  static Trace trace(Position position) {
    return tracer.trace(position, Grids.QUIET);
  }
}
