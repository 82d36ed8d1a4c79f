package org.nonet.analysis.internal.compare;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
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
   * they share. One reweighted rule makes no new scale.
   */
  public static boolean shareScale(Both<Profile> profiles) {
    Both<Map<String, OptionalDouble>> weights =
        profiles.map(
            profile ->
                enabled(profile).stream()
                    .collect(
                        Collectors.toMap(
                            Profile.Entry::ruleId,
                            Profile.Entry::weight,
                            (first, later) -> first)));
    List<String> shared =
        weights.left().keySet().stream().filter(weights.right()::containsKey).toList();
    long reweighted =
        shared.stream()
            .filter(rule -> !Objects.equals(weights.left().get(rule), weights.right().get(rule)))
            .count();
    return profiles.left().scoring() == profiles.right().scoring()
        && reweighted <= Math.max(1, shared.size() / 2);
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
