package org.nonet.analysis.internal.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.nonet.core.extension.Catalog;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Tracer;

/** Profiles with one rule left out or taken in, to see what that rule changes. */
public final class ProfileVariants {
  /** Labels the start of a saved trace under its own profile, with today's rules. */
  public static final String TRACED_AGAIN = "traced again";

  private ProfileVariants() {}

  /**
   * Tells whether two profiles rate in one way, and agree on the weights of most of the rules that
   * they share. One reweighted rule makes no new scale. If they share no rule, only the rules' own
   * weights are known to measure the same.
   *
   * @param rules give the weights that the profiles leave out
   */
  static boolean shareScale(Both<Profile> profiles, List<RuleDescriptor> rules) {
    Map<String, Double> usual = new HashMap<>();
    rules.forEach(rule -> usual.put(rule.id(), rule.weight()));
    Both<Map<String, Double>> weights = profiles.map(profile -> weightsOf(profile, usual));
    Map<String, Double> left = weights.left();
    Map<String, Double> right = weights.right();
    if (profiles.left().scoring() != profiles.right().scoring()) {
      return false;
    }
    List<String> shared = left.keySet().stream().filter(right::containsKey).toList();
    if (shared.isEmpty()) {
      return left.isEmpty()
          || right.isEmpty()
          || usual.entrySet().containsAll(left.entrySet())
              && usual.entrySet().containsAll(right.entrySet());
    }
    long reweighted =
        shared.stream().filter(rule -> !Objects.equals(left.get(rule), right.get(rule))).count();
    return reweighted <= Math.max(1, shared.size() / 2);
  }

  /** Leaves out a rule whose weight nobody knows, since it is neither given nor installed. */
  private static Map<String, Double> weightsOf(Profile profile, Map<String, Double> usual) {
    Map<String, Double> weights = new HashMap<>();
    for (Profile.Entry entry : enabled(profile)) {
      entry.weight().ifPresent(weight -> weights.putIfAbsent(entry.ruleId(), weight));
      weights.computeIfAbsent(entry.ruleId(), usual::get);
    }
    return weights;
  }

  /**
   * Returns the one rule that the left profile lacks, if both are sure to take the same steps
   * wherever that rule finds none.
   */
  static Optional<String> soleDifference(Both<Tracer> tracers) {
    Profile left = tracers.left().profile();
    Profile right = tracers.right().profile();
    List<Profile.Entry> entries = enabled(right);
    List<Profile.Entry> fewer = enabled(left);
    int at = 0;
    while (at < Math.min(fewer.size(), entries.size()) && fewer.get(at).equals(entries.get(at))) {
      at++;
    }
    boolean lacksOne =
        fewer.size() == entries.size() - 1
            && fewer.subList(at, fewer.size()).equals(entries.subList(at + 1, entries.size()))
            && left.withName(right.name())
                .withRules(right.entries(), right.includesOthers())
                .equals(right);
    return lacksOne && tracers.right().missingRules().isEmpty() && !shapesOrder(tracers.right(), at)
        ? Optional.of(entries.get(at).ruleId())
        : Optional.empty();
  }

  /**
   * Even a rule that finds nothing matters if it parts two neighbours that would compete, or if it
   * sweeps ahead of a rule that does not, since the steps left from a sweep are taken in its place.
   */
  private static boolean shapesOrder(Tracer tracer, int at) {
    List<Profile.Entry> entries = enabled(tracer.profile());
    if (at + 1 == entries.size()) {
      return false;
    }
    double sweepFrom = tracer.profile().sweepFrom().orElse(Double.POSITIVE_INFINITY);
    List<RuleDescriptor> rules = tracer.rules();
    IntToDoubleFunction weight = index -> entries.get(index).weightOf(rules.get(index));
    IntFunction<Object> contest =
        index -> {
          if (!entries.get(index).pool().isEmpty()) {
            return entries.get(index).pool();
          }
          return weight.applyAsDouble(index) >= sweepFrom
              ? List.of(weight.applyAsDouble(index))
              : index;
        };
    Object next = contest.apply(at + 1);
    return at > 0 && next.equals(contest.apply(at - 1)) && !next.equals(contest.apply(at))
        || weight.applyAsDouble(at) >= sweepFrom && weight.applyAsDouble(at + 1) < sweepFrom;
  }

  private static List<Profile.Entry> enabled(Profile profile) {
    return profile.entries().stream().filter(Profile.Entry::enabled).toList();
  }

  /** Returns the ids of the rules that a profile uses, in its order. */
  public static List<String> rulesOf(Profile profile, Catalog<RuleDescriptor> rules) {
    return enabled(profile.listing(rules.all())).stream()
        .map(Profile.Entry::ruleId)
        .distinct()
        .toList();
  }
}
