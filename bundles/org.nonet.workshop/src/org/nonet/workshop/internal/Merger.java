package org.nonet.workshop.internal;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ContributorFactorySimple;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.core.runtime.spi.RegistryContributor;
import org.eclipse.core.runtime.spi.RegistryStrategy;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.nonet.core.Extensions;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.workshop.internal.guard.RuleGuard;

/** Adds the rules of builds to the installed ones. Their code runs when a rule is first used. */
public final class Merger {
  private static final String EXTENSION_POINT =
      "<plugin><extension-point id='rules' name='Rules'/></plugin>";

  private final Map<String, String> projectsByRule = new HashMap<>();
  private Extensions extensions;

  public Merger(Extensions installed) {
    extensions = installed;
  }

  public Extensions extensions() {
    return extensions;
  }

  /**
   * Adds a build's rules. One may stand in for an add-on's, such as its own exported copy.
   *
   * @param mayRun asked before each call; {@code false} cancels the work that wanted the rule
   * @return the build's problems, and those of ids that were taken
   */
  public List<Problem> add(Build build, BooleanSupplier mayRun) {
    List<Problem> problems = new ArrayList<>(build.problems());
    List<DeclaredRule> admitted = new ArrayList<>();
    Map<String, Supplier<Rule>> makers = new HashMap<>();
    for (DeclaredRule rule : build.rules()) {
      Optional<Problem> clash = extensions.rules().find(rule.id()).map(other -> clash(rule, other));
      clash.ifPresent(problems::add);
      if (clash.filter(Problem::isError).isEmpty()) {
        admitted.add(rule);
        projectsByRule.put(rule.id(), build.name());
        // Portable code can do nothing but compute, and is stopped within a moment.
        makers.put(
            rule.className(),
            rule.portable()
                ? build.codeOf(rule)::newRule
                : new RuleGuard(build.name(), build.guardedClasses(), rule.className(), mayRun)
                    ::newRule);
      }
    }
    if (!admitted.isEmpty()) {
      extensions = extensions.withRules(registry(build.name(), admitted, makers));
    }
    return problems;
  }

  private Problem clash(DeclaredRule rule, RuleDescriptor other) {
    String id = "'" + rule.id() + "'";
    return other.bundle().startsWith("org.nonet.") || projectsByRule.containsKey(rule.id())
        ? Problem.error(
            rule.path(), rule.line(), other.bundle() + " already uses the id " + id + ".")
        : Problem.warning(
            rule.path(), rule.line(), "This stands in for " + id + " from " + other.bundle() + ".");
  }

  private static IExtensionRegistry registry(
      String project, List<DeclaredRule> rules, Map<String, Supplier<Rule>> makers) {
    IExtensionRegistry registry = RegistryFactory.createRegistry(new Maker(makers), null, null);
    contribute(registry, "org.nonet.core", EXTENSION_POINT.getBytes(StandardCharsets.UTF_8));
    contribute(registry, project, PluginXml.of(rules));
    return registry;
  }

  private static void contribute(IExtensionRegistry registry, String name, byte[] xml) {
    var contributor = ContributorFactorySimple.createContributor(name);
    if (!registry.addContribution(
        new ByteArrayInputStream(xml), contributor, false, name, null, null)) {
      throw new IllegalStateException("the rules of " + name + " cannot be declared");
    }
  }

  @NonNullByDefault({})
  private static final class Maker extends RegistryStrategy {
    private final Map<String, Supplier<Rule>> makers;

    Maker(Map<String, Supplier<Rule>> makers) {
      super(null, null);
      this.makers = makers;
    }

    @Override
    public Object createExecutableExtension(
        RegistryContributor contributor, String className, String overriddenContributor) {
      return Objects.requireNonNull(makers.get(className)).get();
    }
  }
}
