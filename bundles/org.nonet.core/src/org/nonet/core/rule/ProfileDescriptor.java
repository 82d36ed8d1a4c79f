package org.nonet.core.rule;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IConfigurationElement;
import org.nonet.core.extension.Contribution;
import org.nonet.core.extension.Fault;
import org.nonet.core.internal.registry.Declaration;
import org.nonet.core.rule.Profile.Scoring;

/** A {@link Profile} that a bundle ships. */
public final class ProfileDescriptor extends Contribution {
  private final IConfigurationElement element;
  private final Consumer<Fault> reporter;
  private final Profile profile;

  /**
   * Reads a declaration.
   *
   * @noreference Descriptors come from {@link org.nonet.core.Extensions}.
   */
  public ProfileDescriptor(IConfigurationElement element, Consumer<Fault> reporter) {
    this(element, reporter, List.of());
  }

  private ProfileDescriptor(
      IConfigurationElement element, Consumer<Fault> reporter, List<RuleDescriptor> rules) {
    super(element, reporter);
    this.element = element;
    this.reporter = reporter;
    Declaration declaration = new Declaration(element);
    Map<Level, Double> levelStarts = new EnumMap<>(Level.class);
    for (Declaration level : declaration.children("level")) {
      levelStarts.put(level.choice("id", Level.class), level.weight("from"));
    }
    Profile declared =
        new Profile(
            name(),
            declaration.children("use").stream().map(ProfileDescriptor::entry).toList(),
            declaration.flag("others", false),
            declaration.has("scoring")
                ? declaration.choice("scoring", Scoring.class)
                : Scoring.HARDEST,
            levelStarts,
            declaration.optionalWeight("sweepFrom"));
    List<String> listed = declared.entries().stream().map(Profile.Entry::ruleId).toList();
    List<RuleDescriptor> members =
        rules.stream().filter(rule -> rule.joins(id()) || listed.contains(rule.id())).toList();
    profile =
        declared.includesOthers() || members.isEmpty()
            ? declared
            : declared.withRules(declared.entries(), true).listing(members);
  }

  /**
   * Returns the same profile with the rules that ask to join it.
   *
   * @noreference It serves {@link org.nonet.core.Extensions}.
   */
  public ProfileDescriptor joinedBy(List<RuleDescriptor> rules) {
    for (RuleDescriptor rule : rules) {
      if (rule.joins(id())) {
        return new ProfileDescriptor(element, reporter, rules);
      }
    }
    return this;
  }

  private static Profile.Entry entry(Declaration use) {
    Map<String, String> options = new HashMap<>();
    for (Declaration setting : use.children("set")) {
      options.put(setting.text("option"), setting.text("value", ""));
    }
    return new Profile.Entry(
        use.text("rule"),
        use.flag("enabled", true),
        use.optionalWeight("weight"),
        options,
        use.text("pool", ""),
        use.has("level") ? use.choice("level", Level.class) : Level.EASY);
  }

  /** Returns the profile, with the rules that ask to join it. */
  public Profile profile() {
    return profile;
  }
}
