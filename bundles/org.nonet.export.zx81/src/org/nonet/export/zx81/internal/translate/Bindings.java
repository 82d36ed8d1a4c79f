package org.nonet.export.zx81.internal.translate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Type;

/**
 * What the exporter decides for a program. A name is that of a static field, or of a native method
 * without parameters. Code and data that a constant makes unreachable are left out.
 */
public final class Bindings {
  final Map<String, Integer> constants = new HashMap<>();
  final Map<String, byte[]> tables = new HashMap<>();
  final Map<String, byte[]> classes = new HashMap<>();
  final Set<String> hurried = new HashSet<>();
  UnaryOperator<String> strings = text -> text;

  /**
   * Binds a number, or 0 or 1 for a boolean. The owner is a name such as {@code org/nonet/Game}.
   */
  public Bindings constant(String owner, String name, int value) {
    constants.put(owner + "." + name, value);
    return this;
  }

  /** Binds a number, or 0 or 1 for a boolean. */
  public Bindings constant(Class<?> owner, String name, int value) {
    return constant(Type.getInternalName(owner), name, value);
  }

  /** Binds a byte array. */
  public Bindings table(String owner, String name, byte[] contents) {
    tables.put(owner + "." + name, contents.clone());
    return this;
  }

  /** Binds a byte array. */
  public Bindings table(Class<?> owner, String name, byte[] contents) {
    return table(Type.getInternalName(owner), name, contents);
  }

  /** Adds class files, which go before any of the program's own with the same name. */
  public Bindings classes(Map<String, byte[]> files) {
    classes.putAll(files);
    return this;
  }

  /** Puts speed before size in methods, named like {@code Solver.count}, and in all they call. */
  public Bindings hurry(String... methods) {
    hurried.addAll(List.of(methods));
    return this;
  }

  /** Replaces each string constant that the program can reach. */
  public Bindings strings(UnaryOperator<String> replacement) {
    strings = replacement;
    return this;
  }
}
