package org.nonet.handheld.internal.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.nonet.core.export.ExportException;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.toolkit.Words;
import org.nonet.core.trace.Tracer;
import org.nonet.handheld.portable.PortableRule;

/** Finds the portable form of each rule of a profile, or says why a machine cannot follow it. */
public final class ProfileReader {
  private static final int MOST_NAMED = 4;
  private static final int MOST_RULES = 70;
  private static final int LONGEST_NAME = 32;

  private final Profile profile;

  private ProfileReader(Profile profile) {
    this.profile = profile;
  }

  /** Returns the rules that can ever run, which are those up to the guess. */
  public static List<GameRule> read(Tracer tracer) throws ExportException {
    return new ProfileReader(tracer.profile()).read(tracer.rules());
  }

  private List<GameRule> read(List<RuleDescriptor> installed) throws ExportException {
    List<GameRule> rules = new ArrayList<>();
    List<String> lacking = new ArrayList<>();
    List<Profile.Entry> entries =
        profile.entries().stream().filter(Profile.Entry::enabled).toList();
    for (Profile.Entry entry : entries) {
      RuleDescriptor rule =
          installed.stream()
              .filter(candidate -> candidate.id().equals(entry.ruleId()))
              .findFirst()
              .orElseThrow(
                  () -> refusal("has the rule '" + entry.ruleId() + "', which is not installed"));
      formOf(rule, entry)
          .ifPresentOrElse(
              form -> rules.add(place(rule, entry, form)), () -> lacking.add(rule.id()));
      if (rule.id().equals(BuiltInRules.GUESS)) {
        break;
      }
    }
    requireNone(lacking);
    requirePlainChoice(rules, entries);
    if (rules.stream().allMatch(rule -> rule.id().equals(BuiltInRules.PENCIL_CHECK))) {
      throw refusal("has no rule to solve with");
    }
    if (rules.size() > MOST_RULES) {
      throw refusal("has " + rules.size() + " rules, and a game takes " + MOST_RULES);
    }
    return rules;
  }

  private Optional<GameRule.Form> formOf(RuleDescriptor rule, Profile.Entry entry)
      throws ExportException {
    if (rule.id().equals(BuiltInRules.HIDDEN_SINGLE)
        && rule.settings(entry.options()).flag("boxes-first")) {
      return Optional.of(BuiltInRules.BOXES_FIRST);
    }
    Optional<GameRule.Form> builtIn = BuiltInRules.formOf(rule.id());
    if (builtIn.isPresent()) {
      return builtIn;
    }
    try {
      Optional<PortableRule> portable = rule.as(PortableRule.class);
      if (portable.isEmpty()) {
        return Optional.empty();
      }
      rule.guard(() -> portable.get().code().extract().checked());
      return Optional.of(new GameRule.Added(portable.get().code()::extract));
    } catch (ContributionException e) {
      throw new ExportException(e.fault().message());
    }
  }

  private GameRule place(RuleDescriptor rule, Profile.Entry entry, GameRule.Form form) {
    double weight = entry.weightOf(rule);
    Level level = Collections.max(List.of(profile.levelOf(weight), entry.level()));
    String name = BuiltInRules.classic(rule.id()).map(GameRule::name).orElseGet(() -> nameOf(rule));
    return new GameRule(rule.id(), rule.name(), name, weight, level, form);
  }

  /** Both machines have only Latin capitals, so a name without any gives way to the id. */
  private static String nameOf(RuleDescriptor rule) {
    String name =
        Stream.of(rule.name(), rule.id())
            .map(ProfileReader::inCapitals)
            .filter(capitals -> capitals.matches(".*[A-Z].*"))
            .findFirst()
            .orElse("YOUR RULE");
    return name.substring(0, Math.min(name.length(), LONGEST_NAME)).strip();
  }

  private static String inCapitals(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKD)
        .toUpperCase(Locale.ROOT)
        .replaceAll("[\\p{M}'’]", "")
        .replaceAll("[^A-Z0-9.-]+", " ")
        .strip();
  }

  private void requireNone(List<String> lacking) throws ExportException {
    if (lacking.isEmpty()) {
      return;
    }
    List<String> named = new ArrayList<>();
    lacking.stream().limit(MOST_NAMED).forEach(id -> named.add("'" + id + "'"));
    if (lacking.size() > MOST_NAMED) {
      named.add(lacking.size() - MOST_NAMED + " more");
    }
    throw refusal(
        "has %s without a portable form: %s; switch %s off, or start from 'handheld'"
            .formatted(
                lacking.size() == 1 ? "a rule" : "rules",
                Words.list(named.stream(), "and"),
                lacking.size() == 1 ? "it" : "them"));
  }

  /** A machine takes the first step that it finds, and remembers only the hardest. */
  private void requirePlainChoice(List<GameRule> rules, List<Profile.Entry> entries)
      throws ExportException {
    if (profile.scoring() == Profile.Scoring.SUM) {
      throw refusal("rates by the sum of all weights, and a game rates by the hardest step");
    }
    for (int index = 0; index < rules.size(); index++) {
      GameRule rule = rules.get(index);
      String pool = entries.get(index).pool();
      if (!pool.isEmpty()
          && index + 1 < entries.size()
          && entries.get(index + 1).pool().equals(pool)) {
        throw refusal(
            "has the pool '" + pool + "', and a game tries one rule at a time; clear the pool");
      }
      if (rule.weight() >= profile.sweepFrom().orElse(Double.POSITIVE_INFINITY)
          && !rule.id().equals(BuiltInRules.GUESS)) {
        throw refusal(
            "sweeps with '"
                + rule.id()
                + "', and a game takes one step at a time; clear its Sweep");
      }
    }
  }

  private ExportException refusal(String predicate) {
    return new ExportException("the profile '" + profile.name() + "' " + predicate);
  }
}
