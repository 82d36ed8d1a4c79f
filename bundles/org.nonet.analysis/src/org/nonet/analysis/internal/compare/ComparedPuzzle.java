package org.nonet.analysis.internal.compare;

import java.util.Comparator;
import org.nonet.core.format.Entry;

/**
 * One puzzle of a collection under both profiles.
 *
 * @param parting the number of the first step at which the conclusions differ, or 0
 * @param sharesScale whether the two ratings measure the same
 */
public record ComparedPuzzle(
    String source, Entry entry, Both<TraceResult> results, int parting, boolean sharesScale) {
  /** The greatest move first, and otherwise as in the file. */
  public static final Comparator<ComparedPuzzle> BY_MOVE =
      Comparator.comparingDouble((ComparedPuzzle compared) -> -Math.abs(compared.shift()))
          .thenComparing(ComparedPuzzle::source)
          .thenComparingLong(compared -> compared.entry().line())
          .thenComparing(compared -> compared.entry().position().line());

  /** What becomes of a puzzle from the left side to the right. */
  public enum Change {
    ONLY_LEFT,
    ONLY_RIGHT,
    HIGHER,
    LOWER,
    SAME,
    NEITHER,
    /** Both sides rate it, on scales that cannot be compared. */
    OTHER_SCALE
  }

  public Change change() {
    if (results.left().rating().isEmpty()) {
      return results.right().rating().isEmpty() ? Change.NEITHER : Change.ONLY_RIGHT;
    }
    if (results.right().rating().isEmpty()) {
      return Change.ONLY_LEFT;
    }
    if (!sharesScale) {
      return Change.OTHER_SCALE;
    }
    if (shift() == 0) {
      return Change.SAME;
    }
    return shift() > 0 ? Change.HIGHER : Change.LOWER;
  }

  /**
   * Returns the right rating less the left; infinite if only one side finishes, and otherwise 0
   * across scales.
   */
  public double shift() {
    Both<Double> hardness = results.map(TraceResult::hardness);
    boolean bothFinish = Double.isFinite(hardness.left() + hardness.right());
    return hardness.left().equals(hardness.right()) || bothFinish && !sharesScale
        ? 0
        : Math.rint((hardness.right() - hardness.left()) * 1e6) / 1e6;
  }

  /** Tells whether a rule took a step on either side. */
  public boolean used(String rule) {
    return results.left().rules().contains(rule) || results.right().rules().contains(rule);
  }

  /** Tells whether the sides differ in their conclusions, their rating or a wrong step. */
  public boolean differs() {
    return parting > 0
        || shift() != 0
        || !results.left().wrongRule().equals(results.right().wrongRule());
  }

  public boolean wentWrong() {
    return results.left().wentWrong() || results.right().wentWrong();
  }
}
