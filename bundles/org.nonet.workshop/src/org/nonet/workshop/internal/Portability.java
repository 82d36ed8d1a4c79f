package org.nonet.workshop.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nonet.handheld.PortableCode;

/** Puts the flaws of a portable rule on the lines of its source. */
final class Portability {
  private Portability() {}

  /**
   * A helper may serve other rules too, so it gets a warning, and the portable rule the error.
   *
   * @param sources by the binary names of their classes
   */
  static List<Problem> problems(
      DeclaredRule rule, PortableCode code, Map<String, SourceFile> sources) {
    List<Problem> problems = new ArrayList<>();
    for (PortableCode.Flaw flaw : code.flaws()) {
      SourceFile source = Objects.requireNonNull(sources.get(flaw.className()));
      int line = flaw.line() == 0 ? source.lineOf("class ") : flaw.line();
      if (source.path().equals(rule.path())) {
        problems.add(Problem.error(source.path(), line, flaw.message()));
      } else {
        problems.add(Problem.warning(source.path(), line, flaw.message()));
        String message =
            "This rule uses code that is not portable, in %s, line %s."
                .formatted(source.path(), line);
        problems.add(Problem.error(rule.path(), rule.line(), message));
      }
    }
    return problems;
  }
}
