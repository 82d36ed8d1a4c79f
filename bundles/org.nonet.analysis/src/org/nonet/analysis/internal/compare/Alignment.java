package org.nonet.analysis.internal.compare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.nonet.analysis.internal.compare.AlignedSteps.Kind;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Position;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Trace.Move;

/**
 * Lines up two traces by what their steps conclude. Steps from the same position share a row, and
 * so do as many equal conclusions as both orders then allow. Between those rows the side that has
 * got less far goes first, which keeps the two boards close.
 */
final class Alignment {
  private static final int NONE = -1;

  private record Conclusion(List<Candidate> placements, List<Candidate> removals) {
    static Conclusion of(Move move) {
      return new Conclusion(move.step().placements(), move.step().removals());
    }
  }

  private final Both<List<Move>> moves;
  private final Both<int[]> twins;
  private final int[] taken = new int[2];
  private final List<AlignedSteps> lines = new ArrayList<>();
  private Both<Position> positions;

  private Alignment(Both<Trace> traces) {
    moves = traces.map(Trace::moves);
    positions = traces.map(Trace::start);
    twins = new Both<>(twins(moves.left(), moves.right()), twins(moves.right(), moves.left()));
  }

  static List<AlignedSteps> of(Both<Trace> traces) {
    return new Alignment(traces).lines();
  }

  /**
   * Returns how many steps from an index on bring both sides the same conclusions: one equal step,
   * or some singles in another order. If there are none such, it returns 0.
   */
  static int sharedFrom(int start, List<Move> left, List<Move> right) {
    Set<Conclusion> unmatched = new HashSet<>();
    for (int at = start; at < Math.min(left.size(), right.size()); at++) {
      List<Move> both = List.of(left.get(at), right.get(at));
      for (Move move : both) {
        Conclusion conclusion = Conclusion.of(move);
        if (!unmatched.remove(conclusion)) {
          unmatched.add(conclusion);
        }
      }
      if (at == start && unmatched.isEmpty()) {
        return 1;
      }
      if (!both.stream().map(Move::step).allMatch(AlignedSteps::isSingle)) {
        return 0;
      }
      if (unmatched.isEmpty()) {
        return at - start + 1;
      }
    }
    return 0;
  }

  /** A trace cannot draw a conclusion twice, so a step has at most one twin. */
  private static int[] twins(List<Move> own, List<Move> others) {
    Map<Conclusion, Integer> places = new HashMap<>();
    for (int i = 0; i < others.size(); i++) {
      places.put(Conclusion.of(others.get(i)), i);
    }
    return own.stream().mapToInt(move -> places.getOrDefault(Conclusion.of(move), NONE)).toArray();
  }

  private List<AlignedSteps> lines() {
    int[] partners = twins.left().clone();
    BitSet rivals = pairRivals(partners);
    for (int left : pairedSteps(partners, rivals)) {
      int right = partners[left];
      advanceTo(left, right);
      Kind agreement = hasRuleOfTwin(Side.LEFT, left) ? Kind.SAME : Kind.OTHER_RULE;
      add(right == twins.left()[left] ? agreement : Kind.FORK, left, right);
    }
    advanceTo(moves.left().size(), moves.right().size());
    return List.copyOf(lines);
  }

  /** Makes partners of the steps that start from one position, and returns the left ones. */
  private BitSet pairRivals(int[] partners) {
    BitSet rivals = new BitSet();
    int left = 0;
    int right = 0;
    while (left < moves.left().size() && right < moves.right().size()) {
      Both<Position> before =
          new Both<>(moves.left().get(left), moves.right().get(right))
              .map(move -> move.step().position());
      Both<Integer> candidates = before.map(PositionDifference::candidateCount);
      if (PositionDifference.agree(before)) {
        rivals.set(left);
        partners[left++] = right++;
      } else if (candidates.left() >= candidates.right()) {
        left++;
      } else {
        right++;
      }
    }
    return rivals;
  }

  /**
   * Returns the longest run of left steps that has all the rivals, and whose partners come in the
   * same order. Of equally long runs, the one in which the most rules agree too wins.
   */
  private List<Integer> pairedSteps(int[] partners, BitSet rivals) {
    long many = partners.length + 1;
    long[] worth = new long[partners.length];
    int[] next = new int[partners.length];
    int first = NONE;
    for (int i = partners.length - 1; i >= 0; i--) {
      if (partners[i] == NONE) {
        continue;
      }
      next[i] = NONE;
      for (int later = i + 1; later < partners.length; later++) {
        if (partners[later] > partners[i] && worth[later] > worth[i]) {
          worth[i] = worth[later];
          next[i] = later;
        }
      }
      worth[i] += rivals.get(i) ? many * many : many + (hasRuleOfTwin(Side.LEFT, i) ? 1 : 0);
      first = first == NONE || worth[i] >= worth[first] ? i : first;
    }
    List<Integer> run = new ArrayList<>();
    for (int i = first; i != NONE; i = next[i]) {
      run.add(i);
    }
    return run;
  }

  private boolean hasRuleOfTwin(Side side, int index) {
    int twin = twin(side, index);
    String rule = moves.get(side).get(index).step().ruleId();
    return twin != NONE && moves.get(side.other()).get(twin).step().ruleId().equals(rule);
  }

  private int twin(Side side, int index) {
    return index == NONE ? NONE : twins.get(side)[index];
  }

  private void advanceTo(int leftEnd, int rightEnd) {
    while (taken[0] < leftEnd || taken[1] < rightEnd) {
      boolean left =
          taken[1] == rightEnd
              || taken[0] < leftEnd && remaining(Side.LEFT) >= remaining(Side.RIGHT);
      addAlone(left ? Side.LEFT : Side.RIGHT);
    }
  }

  /** Counts the candidates that a side's next step leaves. */
  private int remaining(Side side) {
    return PositionDifference.candidateCount(
        moves.get(side).get(taken[side.ordinal()]).step().result());
  }

  private void addAlone(Side side) {
    int index = taken[side.ordinal()];
    Kind kind = Kind.ONE_SIDE;
    if (twin(side, index) != NONE) {
      kind = hasRuleOfTwin(side, index) ? Kind.ELSEWHERE : Kind.OTHER_RULE;
    }
    add(kind, side == Side.LEFT ? index : NONE, side == Side.RIGHT ? index : NONE);
  }

  private void add(Kind kind, int left, int right) {
    Both<Integer> indices = new Both<>(left, right);
    AlignedSteps line =
        new AlignedSteps(
            kind,
            indices.map(index -> index + 1),
            Both.of(side -> twin(side, indices.get(side)) + 1),
            Both.of(side -> take(side, indices.get(side))),
            positions);
    lines.add(line);
    positions = line.after();
  }

  private Optional<Move> take(Side side, int index) {
    if (index == NONE) {
      return Optional.empty();
    }
    taken[side.ordinal()]++;
    return Optional.of(moves.get(side).get(index));
  }
}
