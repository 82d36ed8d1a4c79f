package org.nonet.analysis.internal.compare;

import java.util.Optional;
import java.util.stream.Stream;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Trace;

/**
 * One row of two aligned traces: a step of each side, or of one.
 *
 * @param numbers each side's step in this row, from 1; 0 where it has none
 * @param twins for each side's step, the other side's step with the same conclusions, or 0
 * @param before each side's position before this row
 */
public record AlignedSteps(
    Kind kind,
    Both<Integer> numbers,
    Both<Integer> twins,
    Both<Optional<Trace.Move>> moves,
    Both<Position> before) {

  /** How a step relates to the other side's. */
  public enum Kind {
    /** Both sides take the step, at this point. */
    SAME,
    /** The other side concludes the same by another rule, at this point or elsewhere. */
    OTHER_RULE,
    /** The other side takes the step earlier or later. */
    ELSEWHERE,
    /** No step of the other side concludes the same. */
    ONE_SIDE,
    /** From the same position, the two sides draw different conclusions. */
    FORK
  }

  public Optional<Step> step(Side side) {
    return moves.get(side).map(Trace.Move::step);
  }

  public boolean isPaired() {
    return moves.left().isPresent() && moves.right().isPresent();
  }

  /** Tells whether both sides conclude the same here, by whatever rules. */
  public boolean agrees() {
    return isPaired() && kind != Kind.FORK;
  }

  /** In a row with one step, returns the other side's step with the same conclusions, or 0. */
  public int twin() {
    return isPaired() ? 0 : twins.get(side());
  }

  /** Tells whether the row holds nothing but singles, or one step that both sides take. */
  boolean isRoutine() {
    return kind == Kind.SAME
        || Stream.of(Side.values())
            .flatMap(side -> step(side).stream())
            .allMatch(AlignedSteps::isSingle);
  }

  /** Goes by the position, since profiles have singles under many ids. */
  static boolean isSingle(Step step) {
    if (step.placements().size() != 1) {
      return false;
    }
    Position position = step.position();
    Candidate placed = step.placements().get(0);
    return Digits.count(position.candidates(placed.cell())) == 1
        || position.layout().housesOf(placed.cell()).stream()
            .anyMatch(house -> position.cellsWith(placed.digit(), house).size() == 1);
  }

  /** Returns the side that has a step here; the left if both have. */
  public Side side() {
    return moves.left().isPresent() ? Side.LEFT : Side.RIGHT;
  }

  public Both<Position> after() {
    return Both.of(side -> step(side).map(Step::result).orElse(before.get(side)));
  }

  /** Tells whether this row brings two different positions together again. */
  public boolean meets() {
    return !PositionDifference.agree(before) && PositionDifference.agree(after());
  }
}
