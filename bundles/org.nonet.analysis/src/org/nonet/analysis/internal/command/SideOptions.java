package org.nonet.analysis.internal.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nonet.analysis.internal.compare.CollectionComparison;
import org.nonet.analysis.internal.compare.ProfileScore;
import org.nonet.analysis.internal.compare.ProfileVariants;
import org.nonet.analysis.internal.compare.RuleSwitch;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.core.command.Console;
import org.nonet.core.command.Environment;
import org.nonet.core.command.ProfileOption;
import org.nonet.core.command.WrongCallException;
import org.nonet.core.extension.Catalog;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Tracer;
import picocli.CommandLine.Option;

/** The options of {@code compare} that say how each side is traced, as a mixin. */
final class SideOptions {
  @Option(
      names = "--left",
      paramLabel = "PROFILE",
      description =
          "The left profile: an id or a .profile file (default: standard)."
              + " Repeat it to hold several against the right one.")
  private List<String> lefts = new ArrayList<>();

  @Option(names = "--right", paramLabel = "PROFILE", description = "The right profile.")
  private String right = "";

  @Option(
      names = "--without",
      paramLabel = "RULE",
      description =
          "Leave a rule out on the left. One named profile then serves both sides,"
              + " and takes the rule in on the right if it lacks it.")
  private String without = "";

  @Option(
      names = "--without-each",
      description = "Leave out each rule of the right profile in turn, to see what it is worth.")
  private boolean withoutEach;

  /** A side's tracer, and words for the rule that it leaves out or takes in, if any. */
  record Traced(Tracer tracer, String change) {}

  boolean areGiven() {
    return !(named(Side.LEFT) + right + without).isEmpty() || hasSeveralLefts();
  }

  boolean hasSeveralLefts() {
    return withoutEach || lefts.size() > 1;
  }

  boolean leavesOutEach() {
    return withoutEach;
  }

  boolean leavesOut(Side side) {
    return side == Side.LEFT && !without.isEmpty();
  }

  String named(Side side) {
    return side == Side.RIGHT ? right : lefts.stream().findFirst().orElse("");
  }

  /** Returns the profile that the options give a side, if any. */
  Optional<String> chosen(Side side) {
    String name = named(side).isEmpty() && !without.isEmpty() ? named(side.other()) : named(side);
    return name.isEmpty() ? Optional.empty() : Optional.of(name);
  }

  String profileName(Side side) {
    return chosen(side).orElse(Profile.STANDARD);
  }

  /** Returns the empty comparison that the options ask for. */
  CollectionComparison comparison(Environment environment) throws WrongCallException, IOException {
    if (withoutEach && !(lefts.isEmpty() && without.isEmpty())) {
      throw new WrongCallException("--without-each makes the left sides itself; name only --right");
    }
    if (lefts.size() > 1 && !without.isEmpty()) {
      throw new WrongCallException("--without takes one --left at most");
    }
    boolean oneProfile = profileName(Side.LEFT).equals(profileName(Side.RIGHT));
    if (oneProfile
        && (lefts.isEmpty() || right.isEmpty())
        && without.isEmpty()
        && !hasSeveralLefts()) {
      throw new WrongCallException(
          "both sides would be the standard profile; name another with --left or --right,"
              + " leave a rule out with --without, or give two files of one puzzle each");
    }
    List<String> names = new ArrayList<>(lefts);
    if (names.isEmpty() && !withoutEach) {
      names.add(profileName(Side.LEFT));
    }
    names.add(profileName(Side.RIGHT));
    List<ProfileScore> scores = new ArrayList<>();
    List<String> used = new ArrayList<>();
    for (String name : names) {
      Side side = scores.size() < names.size() - 1 ? Side.LEFT : Side.RIGHT;
      Traced traced =
          traced(environment, side, name, ProfileOption.named(name, environment), oneProfile);
      scores.add(new ProfileScore(name + traced.change(), traced.tracer()));
      used.addAll(traced.tracer().ruleIds());
    }
    environment.requireAddedRuleIn(used);
    ProfileScore last = scores.remove(scores.size() - 1);
    return withoutEach
        ? CollectionComparison.withoutEachRule(last, environment.extensions().rules())
        : new CollectionComparison(scores, last);
  }

  /**
   * Applies {@code --without} to a side's profile.
   *
   * @param source names the profile, or the trace that it comes from
   * @param oneProfile whether it serves both sides, so that the right can take in what it lacks
   */
  Traced traced(
      Environment environment, Side side, String source, Profile profile, boolean oneProfile)
      throws WrongCallException {
    Catalog<RuleDescriptor> rules = environment.extensions().rules();
    List<String> own = ProfileVariants.rulesOf(profile, rules);
    boolean isLacking = !without.isEmpty() && !own.contains(without);
    if (isLacking && oneProfile) {
      WrongCallException.check(() -> rules.get(without));
    } else if (leavesOut(side)) {
      WrongCallException.choose("rule of " + source + " called", without, own, id -> id);
    }
    boolean changes = leavesOut(side) || isLacking && oneProfile;
    RuleSwitch change = new RuleSwitch(without, side == Side.RIGHT);
    Tracer tracer =
        WrongCallException.check(
            () -> new Tracer(rules, changes ? change.applyTo(profile, rules) : profile));
    environment.requireAllRules();
    // A trace is made again to see what has changed since, and that may be a rule that is gone.
    Console console = environment.console();
    ProfileOption.missingRules(source, tracer)
        .forEach(CompareCommand.isTrace(source) ? console::warn : console::fail);
    return new Traced(tracer, changes ? " " + change.label() : "");
  }
}
