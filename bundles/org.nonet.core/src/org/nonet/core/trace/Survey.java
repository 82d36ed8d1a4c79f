package org.nonet.core.trace;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.extension.Fault;
import org.nonet.core.extension.Settings;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;
import org.nonet.core.search.Verdict;

/** Every step that some rules find in one position, each checked by the search. */
public final class Survey {
  private final Verdict verdict;
  private final List<Step> steps = new ArrayList<>();
  private final List<WrongStep> wrongSteps = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();

  private Survey(Verdict verdict) {
    this.verdict = verdict;
  }

  /** Runs the rules with their widest settings. A position without a solution has no steps. */
  public static Survey of(Position position, List<RuleDescriptor> rules, IProgressMonitor monitor) {
    Referee referee = new Referee(position, monitor);
    Survey survey = new Survey(referee.verdict());
    for (RuleDescriptor rule : rules) {
      survey.run(referee, position, rule, rule.widestSettings(), Integer.MAX_VALUE, monitor);
    }
    return survey;
  }

  /**
   * Runs one rule for some of its steps. When the monitor is cancelled, what was found until then
   * is kept.
   *
   * @param referee one that was made for this position, with a monitor of its own
   */
  public static Survey ofFirst(
      int limit,
      Position position,
      RuleDescriptor rule,
      Settings settings,
      Referee referee,
      IProgressMonitor monitor) {
    Survey survey = new Survey(referee.verdict());
    try {
      survey.run(referee, position, rule, settings, limit, monitor);
      return survey;
    } catch (OperationCanceledException e) {
      return survey;
    }
  }

  private void run(
      Referee referee,
      Position position,
      RuleDescriptor rule,
      Settings settings,
      int limit,
      IProgressMonitor monitor) {
    if (!referee.admits(rule, position)) {
      return;
    }
    List<Step> found = new ArrayList<>();
    try {
      rule.find(position, settings, step -> found.add(step) && found.size() < limit, monitor);
    } catch (ContributionException e) {
      faults.add(e.fault());
      found.clear();
    } finally {
      for (Step step : found) {
        referee.check(step).ifPresentOrElse(wrongSteps::add, () -> steps.add(step));
      }
    }
  }

  /** Returns whether the position has no solution, one or several. */
  public Verdict verdict() {
    return verdict;
  }

  /** Returns the sound steps, rule by rule. */
  public List<Step> steps() {
    return List.copyOf(steps);
  }

  /** Returns the steps that were found to lose a solution. */
  public List<WrongStep> wrongSteps() {
    return List.copyOf(wrongSteps);
  }

  /** Returns the failures of the rules that were skipped. */
  public List<Fault> faults() {
    return List.copyOf(faults);
  }
}
