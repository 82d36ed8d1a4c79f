package org.nonet.workshop.internal.guard;

import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.rule.Rule;

/** One copy of a project's classes, static fields included, and one instance of a rule. */
final class RuleLoader extends ClassLoader {
  private final Map<String, byte[]> classes;
  private final String ruleClass;
  private @Nullable Rule rule;

  /** Java puts a loader's name into stack traces, where it then tells the project. */
  RuleLoader(String project, Map<String, byte[]> classes, String ruleClass) {
    super(project.isEmpty() ? null : project, Checkpoint.class.getClassLoader());
    this.classes = classes;
    this.ruleClass = ruleClass;
    setDefaultAssertionStatus(true);
  }

  /** The first call runs the static initialisers and the constructor. */
  Rule rule() throws ReflectiveOperationException {
    Rule made = rule;
    if (made == null) {
      made = (Rule) loadClass(ruleClass).getConstructor().newInstance();
      rule = made;
    }
    return made;
  }

  String ruleClass() {
    return ruleClass;
  }

  boolean defines(String className) {
    return classes.containsKey(className);
  }

  @Override
  protected synchronized Class<?> loadClass(@Nullable String name, boolean resolve)
      throws ClassNotFoundException {
    if (name == null || !defines(name)) {
      return super.loadClass(name, resolve);
    }
    byte[] bytes = classes.get(name);
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
