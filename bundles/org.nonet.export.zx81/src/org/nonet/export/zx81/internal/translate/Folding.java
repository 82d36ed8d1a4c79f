package org.nonet.export.zx81.internal.translate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.nonet.export.zx81.internal.translate.Expr.Binary;
import org.nonet.export.zx81.internal.translate.Expr.Constant;
import org.nonet.export.zx81.internal.translate.Expr.Load;
import org.nonet.export.zx81.internal.translate.Expr.Symbol;
import org.nonet.export.zx81.internal.translate.Statement.Branch;
import org.nonet.export.zx81.internal.translate.Statement.Evaluate;
import org.nonet.export.zx81.internal.translate.Statement.Jump;
import org.nonet.export.zx81.internal.translate.Statement.Mark;
import org.nonet.export.zx81.internal.translate.Statement.Return;

/** Builds nodes in their simplest form, with anything fixed on the right and outermost. */
final class Folding {
  static final Constant ZERO = new Constant(0);

  private Folding() {}

  static Expr binary(Operator operator, Expr left, Expr right) {
    if (right instanceof Constant constant) {
      return withConstant(operator, left, constant.value());
    }
    if (operator.commutes() && left.isFixed() && (left instanceof Constant || !right.isFixed())) {
      return binary(operator, right, left);
    }
    if (operator == Operator.ADD && !right.isFixed()) {
      if (left instanceof Binary sum && isOffset(sum)) {
        return binary(operator, binary(operator, sum.left(), right), sum.right());
      }
      if (right instanceof Binary sum && isOffset(sum)) {
        return binary(operator, binary(operator, left, sum.left()), sum.right());
      }
    }
    if (operator == Operator.ADD
        && left instanceof Binary sum
        && isOffset(sum)
        && sum.right() instanceof Constant) {
      return binary(operator, sum.left(), binary(operator, right, sum.right()));
    }
    return new Binary(operator, left, right);
  }

  private static Expr withConstant(Operator operator, Expr left, int value) {
    boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
    if (value < 0 && operator != Operator.ADD && operator != Operator.AND
        || divides && value == 0) {
      throw new OutsideSubset("computes with " + value + ", where only positive numbers work");
    }
    if (left instanceof Constant constant) {
      return new Constant(operator.function.applyAsInt(constant.value(), value));
    }
    boolean powerOfTwo = Integer.bitCount(value) == 1;
    int bits = Integer.numberOfTrailingZeros(value);
    Expr plain = new Binary(operator, left, new Constant(value));
    return switch (operator) {
      case ADD -> plus(left, value);
      case SUBTRACT -> plus(left, -value);
      case MULTIPLY -> powerOfTwo ? withConstant(Operator.SHIFT_LEFT, left, bits) : plain;
      case DIVIDE -> powerOfTwo ? withConstant(Operator.SHIFT_RIGHT, left, bits) : plain;
      case REMAINDER -> powerOfTwo ? withConstant(Operator.AND, left, value - 1) : plain;
      case AND -> Integer.bitCount(value + 1) == 1 && left.max() <= value ? left : plain;
      case OR, XOR, SHIFT_LEFT, SHIFT_RIGHT -> value == 0 ? left : plain;
    };
  }

  private static Expr plus(Expr left, int value) {
    if (left instanceof Symbol symbol) {
      return new Symbol(symbol.label(), symbol.offset() + value);
    }
    if (left instanceof Binary sum && isOffset(sum)) {
      return binary(Operator.ADD, sum.left(), withConstant(Operator.ADD, sum.right(), value));
    }
    return value == 0 ? left : new Binary(Operator.ADD, left, new Constant(value));
  }

  private static boolean isOffset(Binary sum) {
    return sum.operator() == Operator.ADD && sum.right().isFixed();
  }

  /** Moves the constant part of an index into the address of its array. */
  static Load load(Expr array, Expr index, boolean wide) {
    int size = wide ? 2 : 1;
    if (index instanceof Constant constant) {
      return new Load(
          binary(Operator.ADD, array, new Constant(size * constant.value())), ZERO, wide);
    }
    if (array instanceof Symbol
        && index instanceof Binary sum
        && sum.operator() == Operator.ADD
        && sum.right() instanceof Constant constant) {
      return new Load(plus(array, size * constant.value()), sum.left(), wide);
    }
    return new Load(array, index, wide);
  }

  /** Returns a conditional jump, a plain one or none. */
  static List<Statement> branch(Comparison comparison, Expr left, Expr right, int label) {
    if (left instanceof Constant one) {
      if (right instanceof Constant other) {
        return comparison.holds(one.value(), other.value()) ? List.of(new Jump(label)) : List.of();
      }
      return branch(comparison.mirrored(), right, left, label);
    }
    boolean less = comparison == Comparison.LESS;
    boolean ordered = less || comparison == Comparison.AT_LEAST;
    boolean upper = comparison == Comparison.GREATER || comparison == Comparison.AT_MOST;
    if (!(right instanceof Constant constant)) {
      return List.of(
          upper
              ? new Branch(comparison.mirrored(), right, left, label)
              : new Branch(comparison, left, right, label));
    }
    int value = constant.value();
    if (value < 0) {
      throw new OutsideSubset("tests for a negative number");
    }
    if (ordered && value == 0) {
      // The bound is a field or a method that has turned out to be always 0.
      List<Statement> folded =
          new ArrayList<>(left.calls() ? List.of(new Evaluate(List.of(left))) : List.of());
      folded.addAll(branch(comparison, ZERO, right, label));
      return folded;
    }
    if (upper) {
      Comparison next = comparison == Comparison.GREATER ? Comparison.AT_LEAST : Comparison.LESS;
      return branch(next, left, new Constant(value + 1), label);
    }
    if (value > left.max() && !left.calls()) {
      return branch(comparison, ZERO, right, label);
    }
    if (value > Expr.WORD) {
      throw new OutsideSubset("tests for a number beyond 16 bits");
    }
    return ordered && value == 1
        ? branch(less ? Comparison.EQUAL : Comparison.UNEQUAL, left, ZERO, label)
        : List.of(new Branch(comparison, left, right, label));
  }

  /** Returns the statements that can be reached, and of the marks those that are jumped to. */
  static List<Statement> reachable(List<Statement> body) {
    Set<Integer> targets = new HashSet<>();
    List<Statement> kept = new ArrayList<>();
    for (int known = -1; known != targets.size(); ) {
      known = targets.size();
      kept.clear();
      boolean reached = true;
      for (Statement statement : body) {
        if (statement instanceof Mark mark ? targets.contains(mark.label()) : reached) {
          kept.add(statement);
          reached = !(statement instanceof Jump || statement instanceof Return);
          if (statement instanceof Jump jump) {
            targets.add(jump.label());
          } else if (statement instanceof Branch branch) {
            targets.add(branch.label());
          }
        }
      }
    }
    return kept;
  }
}
