package org.nonet.export.zx81.internal.translate;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nonet.export.zx81.internal.translate.Expr.Constant;
import org.nonet.export.zx81.internal.translate.Expr.Load;
import org.nonet.export.zx81.internal.translate.Expr.Symbol;
import org.nonet.export.zx81.internal.translate.Statement.Assign;
import org.nonet.export.zx81.internal.translate.Statement.Evaluate;
import org.nonet.export.zx81.internal.translate.Statement.Return;
import org.nonet.export.zx81.internal.translate.Statement.Store;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Turns the bytecode of a method into statements with expression trees. */
final class Decompiler implements Opcodes {
  private static final Map<Integer, Operator> OPERATORS =
      Map.ofEntries(
          Map.entry(IADD, Operator.ADD),
          Map.entry(ISUB, Operator.SUBTRACT),
          Map.entry(IMUL, Operator.MULTIPLY),
          Map.entry(IDIV, Operator.DIVIDE),
          Map.entry(IREM, Operator.REMAINDER),
          Map.entry(IAND, Operator.AND),
          Map.entry(IOR, Operator.OR),
          Map.entry(IXOR, Operator.XOR),
          Map.entry(ISHL, Operator.SHIFT_LEFT),
          Map.entry(ISHR, Operator.SHIFT_RIGHT),
          Map.entry(IUSHR, Operator.SHIFT_RIGHT));

  private final InsnList code;
  private final Locals locals;
  private final Methods methods;
  private final Statics statics;
  private final TreeStack stack;
  private final Set<LabelNode> targets = new HashSet<>();

  private Decompiler(MethodNode method, Locals locals, Methods methods, TreeStack.Care care) {
    code = method.instructions;
    this.locals = locals;
    this.methods = methods;
    statics = methods.statics;
    stack = new TreeStack(locals, care);
    code.forEach(at -> targets.addAll(Locals.targets(at)));
  }

  static List<Statement> decompile(MethodNode method, Locals locals, Methods methods) {
    if (!method.tryCatchBlocks.isEmpty()) {
      throw new OutsideSubset("catches exceptions");
    }
    for (TreeStack.Care care : TreeStack.Care.values()) {
      Decompiler decompiler = new Decompiler(method, locals, methods, care);
      for (AbstractInsnNode at : method.instructions) {
        methods
            .statics
            .constant(at)
            .ifPresentOrElse(decompiler.stack::push, () -> decompiler.step(at));
      }
      if (decompiler.stack.consistent) {
        return Folding.reachable(decompiler.stack.statements);
      }
    }
    throw new IllegalStateException("paths meet with different stacks in " + method.name);
  }

  private void step(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    switch (opcode) {
      case -1 -> {
        if (targets.contains(at)) {
          stack.mark(code.indexOf(at));
        }
      }
      case I2C -> {}
      case I2B -> stack.push(Folding.binary(Operator.AND, stack.pop(), new Constant(Expr.BYTE)));
      case ILOAD, ALOAD -> stack.push(locals.at(at));
      case GETSTATIC -> stack.push(statics.read((FieldInsnNode) at));
      case ISTORE, ASTORE, PUTSTATIC -> assign(at);
      case IINC -> {
        Variable counter = locals.at(at);
        stack.emit(
            new Assign(
                counter,
                Folding.binary(Operator.ADD, counter, new Constant(((IincInsnNode) at).incr))));
      }
      case BALOAD, CALOAD -> stack.push(element(opcode == CALOAD));
      case BASTORE, CASTORE -> {
        Expr value = stack.pop();
        stack.emit(new Store(element(opcode == CASTORE), value));
      }
      case ARRAYLENGTH -> stack.push(length(stack.pop()));
      case POP -> stack.emit(new Evaluate(stack.pop(1)));
      case DUP -> {
        if (!isAssignment(at.getNext())) {
          stack.duplicate(1, 0);
        }
      }
      case DUP_X2 -> stack.duplicate(1, 2);
      case DUP2 -> stack.duplicate(2, 0);
      case IRETURN, ARETURN, RETURN -> stack.emit(new Return(stack.pop(opcode == RETURN ? 0 : 1)));
      case GOTO -> stack.jump(code.indexOf(((JumpInsnNode) at).label));
      case TABLESWITCH, LOOKUPSWITCH -> choose(at);
      case INVOKESTATIC, INVOKEVIRTUAL -> methods.call((MethodInsnNode) at, stack);
      default -> compute(at);
    }
  }

  private void compute(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    if (OPERATORS.containsKey(opcode)) {
      Expr right = stack.pop();
      stack.push(Folding.binary(OPERATORS.get(opcode), stack.pop(), right));
    } else if (opcode == IFLT || opcode == IFGE) {
      throw new OutsideSubset("tests for a negative number");
    } else if (opcode >= IFEQ && opcode <= IF_ACMPNE) {
      Expr right = opcode <= IFLE ? Folding.ZERO : stack.pop();
      Comparison comparison = Comparison.values()[(opcode - IFEQ) % Comparison.values().length];
      branch(comparison, stack.pop(), right, ((JumpInsnNode) at).label);
    } else {
      throw new OutsideSubset("uses opcode " + opcode + ", which is outside the subset");
    }
  }

  /** An assignment whose value is used again gives its variable. */
  private void assign(AbstractInsnNode at) {
    if (at instanceof FieldInsnNode field && statics.bound(field.owner, field.name).isPresent()) {
      throw new OutsideSubset("writes " + field.name + ", which the exporter has bound");
    }
    Variable target = at instanceof FieldInsnNode field ? statics.variable(field) : locals.at(at);
    stack.emit(new Assign(target, stack.pop()));
    if (at != code.getFirst() && at.getPrevious().getOpcode() == DUP) {
      stack.push(target);
    }
  }

  private static boolean isAssignment(AbstractInsnNode at) {
    return at.getOpcode() == ISTORE || at.getOpcode() == ASTORE || at.getOpcode() == PUTSTATIC;
  }

  private Load element(boolean wide) {
    Expr index = stack.pop();
    return Folding.load(stack.pop(), index, wide);
  }

  private Expr length(Expr array) {
    if (!(array instanceof Symbol symbol)) {
      throw new OutsideSubset("asks for the length of an array that is no constant field");
    }
    return new Constant(statics.table(symbol.label()).orElseThrow().elements.length);
  }

  private void choose(AbstractInsnNode at) {
    stack.duplicate(1, 0);
    Expr value = stack.pop(2).get(0);
    List<LabelNode> cases = Locals.targets(at);
    LabelNode otherwise = cases.get(cases.size() - 1);
    for (int i = 0; i < cases.size() - 1; i++) {
      int key =
          at instanceof TableSwitchInsnNode table
              ? table.min + i
              : ((LookupSwitchInsnNode) at).keys.get(i);
      if (cases.get(i) != otherwise) {
        branch(Comparison.EQUAL, value, new Constant(key), cases.get(i));
      }
    }
    stack.branch(List.of(), code.indexOf(otherwise));
    stack.jump(code.indexOf(otherwise));
  }

  private void branch(Comparison comparison, Expr left, Expr right, LabelNode target) {
    int label = code.indexOf(target);
    stack.branch(Folding.branch(comparison, left, right, label), label);
  }
}
