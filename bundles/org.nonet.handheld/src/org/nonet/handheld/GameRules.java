package org.nonet.handheld;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.RuleCost;
import org.nonet.core.model.Layout;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.Profile;
import org.nonet.core.trace.Tracer;
import org.nonet.core.work.Cancellation;
import org.nonet.handheld.internal.logic.RuleTimer;
import org.nonet.handheld.internal.table.BuiltInRules;
import org.nonet.handheld.internal.table.GameRule;
import org.nonet.handheld.internal.table.ProfileReader;
import org.nonet.handheld.internal.table.RuleTableWriter;
import org.nonet.handheld.internal.table.RuleTrial;

/**
 * The rules with which a game hints, rates and makes puzzles: its own, or those of a profile.
 *
 * @noreference It serves the two machines' exporters, and changes with their games.
 */
public final class GameRules {
  /** Has a {@code main} method for each machine, in which the first rule searches once. */
  public static final Class<?> TIMER = RuleTimer.class;

  /** The rules that the ZX81's option {@code hidden-subsets} leaves out. */
  public static final Set<String> HIDDEN_SUBSETS =
      Set.of("hidden-pair", "hidden-triple", "hidden-quad");

  /** The rule that the ZX81's option {@code xy-wing} leaves out. */
  public static final Set<String> XY_WING = Set.of("xy-wing");

  private final List<GameRule> rules;
  private final Optional<Profile> profile;

  private GameRules(List<GameRule> rules, Optional<Profile> profile) {
    this.rules = rules;
    this.profile = profile;
  }

  /** Returns the ZX81's own rules. */
  public static GameRules ofZx81() {
    return new GameRules(BuiltInRules.CLASSIC, Optional.empty());
  }

  /** Returns the NXT's own rules, which are those of the profile {@code zx81}. */
  public static GameRules ofNxt() {
    List<GameRule> rules = new ArrayList<>(BuiltInRules.CLASSIC);
    rules.replaceAll(
        rule -> rule.id().matches("pointing|claiming") ? rule.withName("LOCKED DIGITS") : rule);
    return new GameRules(rules, Optional.empty()).without(HIDDEN_SUBSETS).without(XY_WING);
  }

  /**
   * Returns the rules of an export's profile. A user's rules are first tried on its puzzles, and on
   * samples of the game's layouts.
   *
   * @throws ExportException if a machine cannot follow the profile
   */
  public static GameRules of(ExportContext context, List<Layout> layouts) throws ExportException {
    Tracer tracer = context.tracer();
    GameRules read = new GameRules(ProfileReader.read(tracer), Optional.of(tracer.profile()));
    if (!read.addedIds().isEmpty()) {
      RuleTrial.run(context, read.addedIds(), OwnPuzzles.of(layouts));
    }
    return read;
  }

  /** Returns the rules' ids, in the order in which they are tried. */
  public List<String> ids() {
    return rules.stream().map(GameRule::id).toList();
  }

  /** Returns the ids of the user's own rules. */
  public List<String> addedIds() {
    return rules.stream()
        .filter(rule -> rule.form() instanceof GameRule.Added)
        .map(GameRule::id)
        .toList();
  }

  /** Returns the memory that the arrays of each of the user's rules take, by its id. */
  public Map<String, Long> arrayBytes() {
    Map<String, Long> bytes = new TreeMap<>();
    for (GameRule rule : rules) {
      if (rule.form() instanceof GameRule.Added added) {
        bytes.put(rule.id(), added.code().get().arrayBytes());
      }
    }
    return bytes;
  }

  /** Returns these rules but for some, by their ids. */
  public GameRules without(Collection<String> ids) {
    return new GameRules(rules.stream().filter(rule -> !ids.contains(rule.id())).toList(), profile);
  }

  /**
   * Returns class files that go before the game's own, by names such as {@code org/nonet/Game}.
   * Equal rules give equal bytes.
   */
  public Map<String, byte[]> classes() {
    Level lowest = profile.map(chosen -> chosen.levelOf(0)).orElse(Level.EASY);
    return RuleTableWriter.write(rules, lowest, profile.isPresent());
  }

  /** What the {@link #TIMER} takes on a machine. */
  public record Run(long bytes, Duration time) {}

  /** Builds the {@link #TIMER} for one machine, and runs it on the emulator. */
  @FunctionalInterface
  public interface Emulator {
    /** Runs the timer with these rules in it. */
    Run run(GameRules rules) throws ExportException;
  }

  /**
   * Returns for each rule the memory that it takes with all that it calls, and the time of its
   * search in a hard position.
   */
  public List<RuleCost> costs(Emulator emulator, IProgressMonitor monitor) throws ExportException {
    Run idle = emulator.run(without(ids()));
    List<RuleCost> costs = new ArrayList<>();
    for (GameRule rule : rules) {
      Cancellation.check(monitor);
      Run alone;
      try {
        alone = emulator.run(new GameRules(List.of(rule), profile));
      } catch (ExportException e) {
        throw new ExportException(
            "the rule '" + rule.id() + "' cannot be timed: " + e.getMessage());
      }
      costs.add(new RuleCost(rule.title(), alone.bytes - idle.bytes, alone.time.minus(idle.time)));
    }
    return costs;
  }
}
