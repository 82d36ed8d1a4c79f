package org.nonet.core.trace;

import org.nonet.core.model.Candidate;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Step;

/**
 * A step that loses a solution of the position it was found in.
 *
 * @param lost a candidate that the step rules out, and that the solution has
 * @noinstantiate Wrong steps come from {@link Referee#check}.
 */
public record WrongStep(Step step, Candidate lost, Position solution) {
  /** Returns a sentence that names the rule and the evidence. */
  public String message() {
    return "The rule '"
        + step.ruleId()
        + "' made a wrong step ("
        + step.conclusions()
        + "): a solution has "
        + Digits.symbol(lost.digit())
        + " in "
        + solution.layout().cellName(lost.cell());
  }
}
