package org.nonet.analysis;

import java.util.List;
import java.util.Optional;
import org.nonet.core.rule.Step;
import org.nonet.core.toolkit.Words;

/**
 * How a case went.
 *
 * @param source the case
 * @param passed whether the rule did as the case asks
 * @param message what was expected and what was found, or why the case could not be run
 * @param step what to draw: the rule's step if that is at fault, or else what was expected. There
 *     is none if the line cannot be read
 * @noinstantiate Results come from {@link Case#run}.
 */
public record CaseResult(Case source, boolean passed, String message, Optional<Step> step) {
  /**
   * Returns a sentence such as {@code 2 of 3 cases pass.}
   *
   * @noreference It serves the command line and the workbench.
   */
  public static String summary(List<CaseResult> results) {
    long passed = results.stream().filter(CaseResult::passed).count();
    return "%s of %s %s."
        .formatted(
            Words.number(passed),
            Words.count(results.size(), "case"),
            results.size() == 1 ? "passes" : "pass");
  }
}
