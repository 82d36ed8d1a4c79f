package org.nonet.core.rule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Which rules a trace uses, in what order, and how the trace is rated.
 *
 * @param entries tried in order; the first that finds a step wins
 * @param includesOthers whether installed rules that it does not list join in, placed by weight
 * @param levelStarts the least rating of each level above easy; a level left out is never reached
 * @param sweepFrom the weight from which a rule's lightest steps in a position are all taken, not
 *     just the first, before any such rule runs again. Then the order in which a rule scans the
 *     grid cannot change the rating
 */
public record Profile(
    String name,
    List<Entry> entries,
    boolean includesOthers,
    Scoring scoring,
    Map<Level, Double> levelStarts,
    OptionalDouble sweepFrom) {

  /** The id of the profile to use where none was chosen. */
  public static final String STANDARD = "standard";

  /** How a trace's steps make a rating. */
  public enum Scoring {
    /** The greatest weight, each step's own difficulty included. */
    HARDEST,
    /** The sum of the rules' weights. */
    SUM,
    /** As {@link #HARDEST}, and also stated as Sudoku Explainer's ER/EP/ED. */
    EXPLAINER
  }

  /**
   * A rule's place in a profile.
   *
   * @param weight empty for the weight that the rule declares
   * @param pool empty to take the rule's first step. Neighbours with the same pool name are all
   *     searched to the end, and the lightest of their steps is taken
   * @param level the least level of a puzzle that takes a step of this rule, whatever its rating
   */
  public record Entry(
      String ruleId,
      boolean enabled,
      OptionalDouble weight,
      Map<String, String> options,
      String pool,
      Level level) {
    /** Copies the options. */
    public Entry {
      options = Map.copyOf(options);
    }

    /** Makes an entry that leaves the level to the rating. */
    public Entry(
        String ruleId,
        boolean enabled,
        OptionalDouble weight,
        Map<String, String> options,
        String pool) {
      this(ruleId, enabled, weight, options, pool, Level.EASY);
    }

    /** Returns the same entry, switched on or off. */
    public Entry withEnabled(boolean on) {
      return new Entry(ruleId, on, weight, options, pool, level);
    }

    /** Returns an entry for the rule as it declares itself. */
    public static Entry of(String ruleId) {
      return new Entry(ruleId, true, OptionalDouble.empty(), Map.of(), "");
    }

    /** Returns the weight that the entry sets, or else the rule's own. */
    public double weightOf(RuleDescriptor rule) {
      return weight.orElse(rule.weight());
    }
  }

  /** Throws {@link IllegalArgumentException} if a level begins below an easier one. */
  public Profile {
    entries = List.copyOf(entries);
    levelStarts = Map.copyOf(levelStarts);
    Map<Level, Double> inOrder = new EnumMap<>(Level.class);
    inOrder.putAll(levelStarts);
    double floor = 0;
    for (Map.Entry<Level, Double> start : inOrder.entrySet()) {
      if (!(start.getValue() >= floor)) {
        throw new IllegalArgumentException(
            "the level '" + start.getKey().id() + "' begins below an easier one");
      }
      floor = start.getValue();
    }
  }

  /** Makes a profile that sweeps with no rule. */
  public Profile(
      String name,
      List<Entry> entries,
      boolean includesOthers,
      Scoring scoring,
      Map<Level, Double> levelStarts) {
    this(name, entries, includesOthers, scoring, levelStarts, OptionalDouble.empty());
  }

  /** Returns the same profile under another name. */
  public Profile withName(String other) {
    return new Profile(other, entries, includesOthers, scoring, levelStarts, sweepFrom);
  }

  /** Returns a profile of other rules that chooses steps and rates as this one does. */
  public Profile withRules(List<Entry> others, boolean joinIn) {
    return new Profile(name, others, joinIn, scoring, levelStarts, sweepFrom);
  }

  /** Returns the level of a rating. A rule's least level may lift a puzzle above it. */
  public Level levelOf(double rating) {
    Level reached = Level.EASY;
    for (Level level : Level.values()) {
      if (rating >= levelStarts.getOrDefault(level, Double.POSITIVE_INFINITY)) {
        reached = level;
      }
    }
    return reached;
  }

  /**
   * Returns the same profile with each rule that joins in listed. One goes before the first entry
   * that is heavier than it.
   */
  public Profile listing(List<RuleDescriptor> installed) {
    if (!includesOthers) {
      return this;
    }
    List<RuleDescriptor> others = new ArrayList<>(installed);
    others.removeIf(
        rule -> !rule.isStandard() || entries.stream().anyMatch(e -> e.ruleId.equals(rule.id())));
    others.sort(Comparator.comparingDouble(RuleDescriptor::weight));
    List<Entry> merged = new ArrayList<>();
    for (Entry entry : entries) {
      double weight =
          installed.stream()
              .filter(rule -> rule.id().equals(entry.ruleId))
              .mapToDouble(entry::weightOf)
              .findFirst()
              .orElse(0);
      while (!others.isEmpty() && others.get(0).weight() < weight) {
        merged.add(Entry.of(others.remove(0).id()));
      }
      merged.add(entry);
    }
    others.forEach(rule -> merged.add(Entry.of(rule.id())));
    return withRules(merged, false);
  }
}
