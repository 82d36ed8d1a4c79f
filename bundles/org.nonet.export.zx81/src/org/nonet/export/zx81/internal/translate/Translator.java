package org.nonet.export.zx81.internal.translate;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.nonet.export.zx81.internal.translate.Expr.Call;
import org.nonet.export.zx81.internal.translate.Statement.Assign;
import org.objectweb.asm.Type;

/** Translates the bytecode of a game into Z80 code. See docs/handheld.md for the subset. */
public final class Translator {
  private Translator() {}

  /** Translates a {@code static void} method without parameters, and all that it can reach. */
  public static Program translate(Class<?> root, String method, Bindings bindings)
      throws TranslationException {
    return withReached(
        root,
        method,
        bindings,
        (methods, statics) ->
            new Linker(methods, statics).link(hurried(methods, bindings)::contains));
  }

  /** Returns the string constants that a translation would hold, at a fraction of its cost. */
  public static Set<String> strings(Class<?> root, String method, Bindings bindings)
      throws TranslationException {
    return withReached(
        root,
        method,
        bindings,
        (methods, statics) ->
            methods.stream()
                .flatMap(statics::labelsIn)
                .flatMap(label -> statics.string(label).stream())
                .collect(Collectors.toSet()));
  }

  private static <T> T withReached(
      Class<?> root, String method, Bindings bindings, BiFunction<List<Method>, Statics, T> use)
      throws TranslationException {
    Classes classes = new Classes(root, bindings.classes);
    try {
      // A field that nothing writes is a constant, which can make more writers unreachable.
      Predicate<String> isWritten = field -> true;
      for (int known = -1; ; ) {
        Statics statics = new Statics(classes, bindings, isWritten);
        List<Method> methods =
            new Methods(classes, statics).reachedFrom(Type.getInternalName(root), method);
        Set<String> written = writtenFields(methods);
        if (written.size() == known) {
          return use.apply(methods, statics);
        }
        known = written.size();
        isWritten = written::contains;
      }
    } catch (OutsideSubset e) {
      throw new TranslationException(String.valueOf(e.in(root.getSimpleName()).getMessage()));
    }
  }

  private static Set<String> writtenFields(List<Method> methods) {
    Set<String> written = new HashSet<>();
    for (Method method : methods) {
      for (Statement statement : method.body()) {
        if (statement instanceof Assign assign && assign.target().isField) {
          written.add(assign.target().label);
        }
      }
    }
    return written;
  }

  /** Returns the methods that the exporter wants fast, and all that they call. */
  private static Set<String> hurried(List<Method> methods, Bindings bindings) {
    Set<String> hurried = new HashSet<>(bindings.hurried);
    for (int i = methods.size() - 1; i >= 0; i--) {
      if (hurried.contains(methods.get(i).label())) {
        methods
            .get(i)
            .nodes()
            .filter(Call.class::isInstance)
            .forEach(call -> hurried.add(((Call) call).callee().label()));
      }
    }
    return hurried;
  }
}
