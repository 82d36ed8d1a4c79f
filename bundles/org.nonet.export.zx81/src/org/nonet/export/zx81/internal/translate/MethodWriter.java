package org.nonet.export.zx81.internal.translate;

import java.util.List;
import org.nonet.export.zx81.internal.translate.Expr.Binary;
import org.nonet.export.zx81.internal.translate.Expr.Constant;
import org.nonet.export.zx81.internal.translate.Expr.Load;
import org.nonet.export.zx81.internal.translate.Statement.Assign;
import org.nonet.export.zx81.internal.translate.Statement.Branch;
import org.nonet.export.zx81.internal.translate.Statement.Jump;
import org.nonet.export.zx81.internal.translate.Statement.Mark;
import org.nonet.export.zx81.internal.translate.Statement.Return;
import org.nonet.export.zx81.internal.translate.Statement.Store;
import org.nonet.export.zx81.internal.z80.Instruction;
import org.nonet.export.zx81.internal.z80.Operands;

/** Writes the code for the statements of a method. */
final class MethodWriter {
  private final Method method;
  private final Emitter out;

  private MethodWriter(Method method, MemoryMap memory) {
    this.method = method;
    out = new Emitter(memory);
  }

  /** Returns code whose variables have no homes yet. */
  static List<Instruction> write(Method method, MemoryMap memory) {
    MethodWriter writer = new MethodWriter(method, memory);
    List<String> registers = method.signature().registers();
    for (int i = 0; i < registers.size(); i++) {
      writer.out.emit("ld " + method.parameters().get(i).operand() + "," + registers.get(i));
    }
    method.body().forEach(writer::write);
    return writer.out.code;
  }

  private void write(Statement statement) {
    if (statement instanceof Assign assign) {
      assign(assign.target(), assign.value());
    } else if (statement instanceof Store store) {
      store(store.element(), store.value());
    } else if (statement instanceof Branch branch) {
      out.emit("jp " + test(branch) + "," + label(branch.label()));
    } else if (statement instanceof Jump jump) {
      out.emit("jp " + label(jump.label()));
    } else if (statement instanceof Mark mark) {
      out.emit(label(mark.label()) + ":");
    } else if (statement instanceof Return) {
      statement.values().forEach(value -> out.into(method.signature().result(), value));
      out.emit("ret");
    } else {
      statement.values().forEach(value -> out.into("a", value));
    }
  }

  /** The target is simple. */
  private void assign(Expr target, Expr value) {
    String operand = target.isWide() ? Emitter.word(target) : Emitter.halves(target).get(0);
    int step = step(target, value);
    if (Math.abs(step) == 1) {
      out.emit(Words.steps(operand, step));
    } else {
      String register = target.isWide() ? "hl" : "a";
      out.into(register, value);
      out.emit("ld " + operand + "," + register);
    }
  }

  /** Returns what an assignment adds to its target, or 0 if it does something else. */
  private static int step(Expr target, Expr value) {
    return value instanceof Binary sum
            && sum.operator() == Operator.ADD
            && sum.left().equals(target)
            && sum.right() instanceof Constant constant
        ? constant.value()
        : 0;
  }

  private void store(Load element, Expr stored) {
    if (Emitter.isSimple(element)) {
      assign(element, stored);
      return;
    }
    Expr value = element.wide() ? stored : withoutCast(stored);
    if (!element.wide() && Math.abs(step(element, value)) == 1) {
      out.address(element);
      out.emit(Words.steps("(hl)", step(element, value)));
    } else if (value instanceof Binary change
        && change.operator().isBitwise()
        && change.left().equals(element)) {
      writeBytes(element, change.right(), "ld a,(hl)|" + change.operator().code + " %s|ld (hl),a");
    } else {
      writeBytes(element, value, "ld (hl),%s");
    }
  }

  private static Expr withoutCast(Expr value) {
    return value instanceof Binary mask
            && mask.operator() == Operator.AND
            && mask.right().equals(new Constant(Expr.BYTE))
        ? mask.left()
        : value;
  }

  /** Runs some lines for each byte of an element, given the matching byte of a value. */
  private void writeBytes(Load element, Expr value, String lines) {
    List<String> halves = element.wide() ? Operands.halves("de") : List.of("d");
    if (Emitter.isSimple(value)) {
      halves = Emitter.halves(value);
      out.address(element);
    } else {
      out.into(element.wide() ? "hl" : "a", value);
      out.emit(element.wide() ? "push hl" : "push af");
      out.address(element);
      out.emit("pop de");
    }
    out.emit(lines.formatted(halves.get(0)));
    if (element.wide() && !lines.formatted(halves.get(1)).contains("or 0|")) {
      out.emit("inc hl|" + lines.formatted(halves.get(1)));
    }
  }

  /** Sets the flags, and returns the condition on which to jump. */
  private String test(Branch branch) {
    Expr left = branch.left();
    Expr right = branch.right();
    boolean wide = left.isWide() || right.isWide();
    Comparison comparison = branch.comparison();
    if (comparison == Comparison.EQUAL || comparison == Comparison.UNEQUAL) {
      if (right.equals(Folding.ZERO) && left instanceof Load load && load.wide()) {
        out.address(load);
        out.emit("ld a,(hl)|inc hl|or (hl)");
      } else if (right.equals(Folding.ZERO)) {
        out.into(wide ? "hl" : "a", left);
        out.emit(wide ? "ld a,h|or l" : "or a");
      } else if (wide) {
        List<Expr> sorted = Emitter.easierLast(left, right);
        out.words.subtract(sorted.get(0), sorted.get(1));
      } else {
        out.bytes.combineInAnyOrder("cp", left, right);
      }
      return comparison == Comparison.EQUAL ? "z" : "nz";
    }
    String condition = comparison == Comparison.LESS ? "c" : "nc";
    if (!wide) {
      out.bytes.combine("cp", left, right);
    } else if (right instanceof Constant constant) {
      out.into("hl", left);
      out.emit("ld de," + (-constant.value() & Expr.WORD) + "|add hl,de");
      return Operands.opposite(condition);
    } else {
      out.words.subtract(left, right);
    }
    return condition;
  }

  private String label(int number) {
    return method.label() + "." + number;
  }
}
