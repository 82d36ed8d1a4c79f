package org.nonet.analysis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.analysis.internal.check.Plan;
import org.nonet.analysis.internal.check.Report;
import org.nonet.analysis.internal.check.RuleCheck;
import org.nonet.analysis.internal.check.Summary;
import org.nonet.core.Extensions;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.work.Cancellation;

/**
 * The rule checker's verdict on a rule.
 *
 * @param faulty whether a step lost a solution, or the rule threw or did not return
 * @param fired the number of positions in which it found a step; with none, nothing is known
 * @param message the verdict in words, with the position in which it went wrong
 * @noinstantiate Verdicts come from {@link #check}.
 */
public record Soundness(boolean faulty, int fired, String message) {
  /**
   * Runs a rule on generated positions of seven layouts, which are the same each time.
   *
   * @param extensions what is installed, which must include the bundle {@code org.nonet.rules}
   * @param patience how long the rule may take over one position
   */
  public static Soundness check(
      RuleDescriptor rule,
      Extensions extensions,
      int positions,
      Duration patience,
      IProgressMonitor monitor) {
    Plan plan = new Plan(Plan.USUAL_SEED, positions, Plan.usualLayouts(), patience);
    Report report = RuleCheck.run(rule, extensions, plan, monitor);
    Cancellation.check(monitor);
    List<String> lines = new ArrayList<>(List.of(Summary.headline(report)));
    lines.addAll(Summary.details(report));
    Optional<Position> fault = report.counterexample();
    fault.ifPresent(position -> lines.add("The position: " + PuzzleLine.ofPosition(position)));
    return new Soundness(fault.isPresent(), report.total().fired(), String.join("\n", lines));
  }
}
