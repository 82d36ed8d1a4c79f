package org.nonet.export.zx81.internal.translate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.nonet.export.zx81.internal.translate.Statement.Assign;
import org.nonet.export.zx81.internal.translate.Statement.Jump;
import org.nonet.export.zx81.internal.translate.Statement.Mark;
import org.nonet.export.zx81.internal.translate.Statement.Return;

/**
 * The JVM's operand stack, holding trees that are not yet worked out. A tree goes into a variable
 * only when something that comes later could change its value.
 */
final class TreeStack {
  /** How much is worked out where paths part and meet. More care gives slower code. */
  enum Care {
    /** Only what a call could change. */
    LEAST,
    /** Everything, before each branch. */
    AT_BRANCHES,
    /** Each label also has a variable for every value on the stack, which suits any code. */
    AT_LABELS
  }

  final List<Statement> statements = new ArrayList<>();

  /** False if two paths met with different trees. More care avoids that. */
  boolean consistent = true;

  private final Locals locals;
  private final Care care;
  private final Map<Integer, List<Expr>> atLabel = new HashMap<>();
  private final Map<Integer, Variable> choices = new HashMap<>();
  private final Set<Expr> temporaries = new HashSet<>();
  private List<Expr> stack = new ArrayList<>();
  private boolean reached = true;

  TreeStack(Locals locals, Care care) {
    this.locals = locals;
    this.care = care;
  }

  void push(Expr value) {
    settle(
        lower ->
            value.writesMemory() && lower.readsMemory()
                || value.readsMemory() && lower.writesMemory());
    stack.add(value);
  }

  Expr pop() {
    return stack.remove(stack.size() - 1);
  }

  List<Expr> pop(int count) {
    List<Expr> top = stack.subList(stack.size() - count, stack.size());
    List<Expr> values = List.copyOf(top);
    top.clear();
    return values;
  }

  /** Copies the top values to a place that is so many further down. */
  void duplicate(int count, int under) {
    int first = stack.size() - count;
    for (int i = first; i < stack.size(); i++) {
      if (!stack.get(i).operands().isEmpty() || stack.get(i).calls()) {
        settle(i);
      }
    }
    stack.addAll(first - under, List.copyOf(stack.subList(first, stack.size())));
  }

  void emit(Statement statement) {
    settle(
        lower ->
            lower.writesMemory()
                || statement.writesMemory() && lower.readsMemory()
                || statement instanceof Assign assign
                    && lower.nodes().anyMatch(assign.target()::equals));
    statements.add(statement);
    reached = !(statement instanceof Return);
  }

  /** Adds a conditional jump, which may have folded to a plain one or none. */
  void branch(List<Statement> jump, int label) {
    settle(
        lower ->
            lower.writesMemory()
                || care != Care.LEAST && !lower.isFixed() && !temporaries.contains(lower));
    leaveFor(label);
    statements.addAll(jump);
  }

  /** A jump with something on the stack ends one arm of a choice, whose value is on top. */
  void jump(int label) {
    if (care != Care.AT_LABELS && !stack.isEmpty() && !atLabel.containsKey(label)) {
      choices.put(label, locals.fresh(false));
    }
    arrive(label);
    statements.add(new Jump(label));
    reached = false;
  }

  void mark(int label) {
    // The body of a loop may follow a jump to its test, and then starts with the same stack.
    if (reached || !atLabel.containsKey(label)) {
      arrive(label);
    }
    stack = new ArrayList<>(atLabel.getOrDefault(label, List.of()));
    statements.add(new Mark(label));
    reached = true;
  }

  private void arrive(int label) {
    if (choices.containsKey(label)) {
      Variable choice = choices.get(label);
      Expr value = pop();
      choice.wide |= value.isWide();
      statements.add(new Assign(choice, value));
      stack.add(choice);
    }
    leaveFor(label);
  }

  private void leaveFor(int label) {
    if (care != Care.AT_LABELS) {
      consistent &= atLabel.computeIfAbsent(label, key -> List.copyOf(stack)).equals(stack);
      return;
    }
    List<Expr> variables =
        atLabel.computeIfAbsent(
            label, key -> stack.stream().<Expr>map(value -> locals.fresh(true)).toList());
    for (int i = 0; i < stack.size(); i++) {
      statements.add(new Assign((Variable) variables.get(i), stack.get(i)));
    }
  }

  private void settle(Predicate<Expr> threatened) {
    for (int i = 0; i < stack.size(); i++) {
      if (threatened.test(stack.get(i))) {
        settle(i);
      }
    }
  }

  private void settle(int index) {
    Variable temporary = locals.fresh(stack.get(index).isWide());
    temporaries.add(temporary);
    statements.add(new Assign(temporary, stack.set(index, temporary)));
  }
}
