package org.nonet.workshop.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.rule.Rule;
import org.nonet.core.toolkit.CandidateRule;
import org.nonet.core.toolkit.ParameterizedRule;
import org.nonet.handheld.PortableCode;
import org.nonet.handheld.portable.PortableRule;
import org.nonet.workshop.RuleInfo;
import org.nonet.workshop.internal.Ecj.Output;
import org.nonet.workshop.internal.guard.CheckInserter;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Reads the rules out of freshly compiled class files, and checks them. It loads no class. */
final class Inspection {
  private static final List<String> RULE_TYPES =
      Stream.of(Rule.class, CandidateRule.class, ParameterizedRule.class, PortableRule.class)
          .map(Type::getInternalName)
          .toList();
  private static final String RULE_INFO = Type.getDescriptor(RuleInfo.class);

  final List<Problem> problems = new ArrayList<>();

  /** Those of the problems that concern the subset of portable rules. */
  final List<Problem> portability = new ArrayList<>();

  final List<DeclaredRule> rules = new ArrayList<>();
  final Map<String, byte[]> classes = new HashMap<>();
  final Map<String, byte[]> guardedClasses = new HashMap<>();
  private final Map<String, SourceFile> sources = new HashMap<>();
  private final Map<String, ClassNode> types = new HashMap<>();

  /** Whether every file compiled. If not, a rule may seem to use a class that is not there. */
  private final boolean isWhole;

  Inspection(List<Output> outputs) {
    for (Output output : outputs) {
      classes.putAll(output.classes());
      output.classes().keySet().forEach(name -> sources.put(name, output.source()));
    }
    classes.forEach((name, bytes) -> types.put(name.replace('.', '/'), parse(bytes)));
    isWhole =
        outputs.stream().flatMap(output -> output.problems().stream()).noneMatch(Problem::isError);
    for (Output output : outputs) {
      problems.addAll(output.problems());
      output.classes().forEach((name, bytes) -> inspect(name, bytes, output.source()));
    }
    problems.addAll(portability);
  }

  private static ClassNode parse(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
    return type;
  }

  private void inspect(String name, byte[] bytes, SourceFile source) {
    ClassNode type = parse(bytes);
    problems.addAll(Refusals.in(type, source));
    String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    if (name.startsWith("java.") || name.startsWith("org.nonet.")) {
      String message = "The package " + packageName + " is reserved; choose another.";
      problems.add(Problem.error(source.path(), source.lineOf(packageName), message));
    }
    try {
      guardedClasses.put(name, CheckInserter.rewrite(bytes));
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      problems.add(Problem.error(source.path(), 1, e.getMessage()));
    }
    Map<String, Object> info = ruleInfo(type);
    if (!info.isEmpty()) {
      declare(type, info, source);
    } else if (isRule(type.name) && canBeMade(type)) {
      String message = name + " has no @RuleInfo, so no profile uses it.";
      problems.add(Problem.warning(source.path(), source.lineOf("class "), message));
    }
  }

  private static Map<String, Object> ruleInfo(ClassNode type) {
    Map<String, Object> values = new HashMap<>();
    if (type.invisibleAnnotations != null) {
      for (AnnotationNode annotation : type.invisibleAnnotations) {
        for (int i = 0; annotation.desc.equals(RULE_INFO) && i < annotation.values.size(); i += 2) {
          values.put((String) annotation.values.get(i), annotation.values.get(i + 1));
        }
      }
    }
    return values;
  }

  private void declare(ClassNode type, Map<String, Object> info, SourceFile source) {
    String id = (String) info.getOrDefault("id", "");
    String quotedId = '"' + id + '"';
    DeclaredRule rule =
        new DeclaredRule(
            source.path(),
            source.lineOf(source.text().contains(quotedId) ? quotedId : "@RuleInfo"),
            type.name.replace('/', '.'),
            id,
            (String) info.getOrDefault("name", ""),
            (String) info.getOrDefault("family", "Workspace"),
            (Double) info.getOrDefault("weight", 0.0),
            (String) info.getOrDefault("description", ""),
            (Boolean) info.getOrDefault("uniqueness", false),
            (Boolean) info.getOrDefault("standard", true),
            isPortable(type.name));
    String flaw = flaw(rule, type);
    if (flaw == null) {
      rules.add(rule);
      if (rule.portable() && isWhole) {
        portability.addAll(Portability.problems(rule, codeOf(rule), sources));
      }
    } else {
      problems.add(Problem.error(rule.path(), rule.line(), flaw));
    }
  }

  PortableCode codeOf(DeclaredRule rule) {
    return new PortableCode(rule.className(), name -> Optional.ofNullable(classes.get(name)));
  }

  private boolean isPortable(String name) {
    return types.containsKey(name)
        ? isPortable(types.get(name).superName)
        : name.equals(Type.getInternalName(PortableRule.class));
  }

  private @Nullable String flaw(DeclaredRule rule, ClassNode type) {
    if (!rule.id().matches("(?U)\\p{Graph}+")) {
      return "A rule's id must be one word, such as my-rule.";
    }
    if (PluginXml.plain(rule.name()).isBlank() || PluginXml.plain(rule.family()).isBlank()) {
      return "A rule's name and family must not be empty.";
    }
    if (!(rule.weight() >= 0 && Double.isFinite(rule.weight()))) {
      return "A rule's weight must be 0 or more.";
    }
    if (!isRule(type.name)) {
      return "A class with @RuleInfo must implement Rule.";
    }
    if (!canBeMade(type)) {
      return "A rule must be a public class with a public constructor without arguments.";
    }
    return rules.stream()
        .filter(other -> other.id().equals(rule.id()))
        .map(other -> other.path() + " already uses the id '" + rule.id() + "'.")
        .findFirst()
        .orElse(null);
  }

  private boolean isRule(String name) {
    if (!types.containsKey(name)) {
      // A parent that is missing and not Java's is in a file with errors, which is told already.
      return RULE_TYPES.contains(name) || !name.startsWith("java/") && !name.startsWith("org/");
    }
    ClassNode type = types.get(name);
    return isRule(type.superName) || type.interfaces.stream().anyMatch(this::isRule);
  }

  private static boolean canBeMade(ClassNode type) {
    return (type.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT)) == Opcodes.ACC_PUBLIC
        && type.methods.stream()
            .filter(method -> method.name.equals("<init>") && method.desc.equals("()V"))
            .anyMatch(method -> (method.access & Opcodes.ACC_PUBLIC) != 0);
  }
}
