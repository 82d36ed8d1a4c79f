package org.nonet.analysis.internal.check;

import org.nonet.core.rule.Step;

/**
 * A position in which a rule found a step.
 *
 * @param origin the puzzle's file and line, or the layout of a generated one
 * @param step the wrong one if there is one, or else the first
 */
public record Firing(String origin, Step step, boolean isWrong) {
  /** How many are kept for each layout, and as many wrong ones. */
  public static final int MOST = 200;

  /** A step that nobody takes is found again all along a solving path. */
  boolean repeats(Firing other) {
    return isWrong == other.isWrong
        && step.position().puzzle().equals(other.step.position().puzzle())
        && step.placements().equals(other.step.placements())
        && step.removals().equals(other.step.removals());
  }
}
