package org.nonet.handheld.internal.desktop;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.toolkit.Words;
import org.nonet.handheld.portable.Wide;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypeReference;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableAnnotationNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeAnnotationNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes code fail as soon as a result leaves 16 bits, or a variable that is not {@link Wide} leaves
 * 8. Reading the code cannot show that; running it can.
 */
public final class RangeCheck implements Opcodes {
  static final int WIDE = 0xFFFF;

  private static final int NARROW = 0xFF;
  private static final int LONGEST_SHIFT = 15;
  private static final String MARK = Type.getDescriptor(Wide.class);

  private final Set<String> wideFields = new HashSet<>();

  private RangeCheck() {}

  /** Puts the checks into classes that use no fields but each other's. */
  public static void insert(List<ClassNode> classes) {
    RangeCheck check = new RangeCheck();
    for (ClassNode type : classes) {
      for (FieldNode field : type.fields) {
        if (isMarked(
            field.invisibleTypeAnnotations, TypeReference.newTypeReference(TypeReference.FIELD))) {
          check.wideFields.add(type.name + "." + field.name);
        }
      }
    }
    classes.forEach(type -> type.methods.forEach(check::watch));
  }

  /** The checked code calls this. */
  public static int within(int value, int limit) {
    if (value >= 0 && value <= limit) {
      return value;
    }
    String advice = "";
    if (value < 0) {
      advice = "; test before you subtract";
    } else if (limit == NARROW) {
      advice = "; mark it @Wide";
    } else if (limit == Byte.MAX_VALUE) {
      advice = "; use char in place of byte";
    }
    throw new MisuseException(
        "has the value " + value + " where 0 to " + Words.number(limit) + " fit" + advice);
  }

  static boolean isWideParameter(MethodNode method, int index) {
    return Type.getArgumentTypes(method.desc)[index].equals(Type.CHAR_TYPE)
        || isMarked(
            method.invisibleTypeAnnotations, TypeReference.newFormalParameterReference(index));
  }

  private static boolean hasWideResult(MethodNode method) {
    return method.desc.endsWith(")C")
        || isMarked(
            method.invisibleTypeAnnotations,
            TypeReference.newTypeReference(TypeReference.METHOD_RETURN));
  }

  private static boolean isMarked(@Nullable List<TypeAnnotationNode> marks, TypeReference where) {
    return marks != null
        && marks.stream()
            .anyMatch(mark -> mark.typeRef == where.getValue() && mark.desc.equals(MARK));
  }

  private void watch(MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode at : code.toArray()) {
      int opcode = at.getOpcode();
      if (opcode == ISHL || opcode == ISHR || opcode == IUSHR) {
        code.insertBefore(at, check(LONGEST_SHIFT));
      }
      if (opcode == IADD || opcode == ISUB || opcode == IMUL || opcode == ISHL) {
        code.insert(at, check(WIDE));
      } else if (opcode == I2B) {
        code.insertBefore(at, check(Byte.MAX_VALUE));
      } else if (opcode == IRETURN) {
        code.insertBefore(at, check(limit(hasWideResult(method))));
      } else if (opcode == PUTSTATIC && at instanceof FieldInsnNode to && to.desc.equals("I")) {
        code.insertBefore(at, check(limit(wideFields.contains(to.owner + "." + to.name))));
      } else if (opcode == ISTORE || opcode == IINC) {
        int slot = at instanceof IincInsnNode step ? step.var : ((VarInsnNode) at).var;
        code.insert(at, checkLocal(slot, limit(isWideLocal(method, slot, at))));
      }
    }
    Type[] parameters = Type.getArgumentTypes(method.desc);
    for (int slot = 0; slot < parameters.length && code.size() > 0; slot++) {
      if (parameters[slot].equals(Type.INT_TYPE)) {
        // Before the first line, so that a failure is put down to the caller's.
        code.insert(checkLocal(slot, limit(isWideParameter(method, slot))));
      }
    }
  }

  private static int limit(boolean isWide) {
    return isWide ? WIDE : NARROW;
  }

  private static boolean isWideLocal(MethodNode method, int slot, AbstractInsnNode store) {
    if (slot < Type.getArgumentTypes(method.desc).length) {
      return isWideParameter(method, slot);
    }
    if (method.invisibleLocalVariableAnnotations == null) {
      return false;
    }
    // A variable's range opens just after its first store.
    InsnList code = method.instructions;
    int here = code.indexOf(store);
    for (LocalVariableAnnotationNode mark : method.invisibleLocalVariableAnnotations) {
      for (int i = 0; i < mark.index.size() && mark.desc.equals(MARK); i++) {
        if (mark.index.get(i) == slot
            && code.indexOf(mark.start.get(i)) <= here + 1
            && here < code.indexOf(mark.end.get(i))) {
          return true;
        }
      }
    }
    return false;
  }

  private static InsnList checkLocal(int slot, int limit) {
    InsnList code = check(limit);
    code.insert(new VarInsnNode(ILOAD, slot));
    code.add(new VarInsnNode(ISTORE, slot));
    return code;
  }

  private static InsnList check(int limit) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(limit));
    code.add(
        new MethodInsnNode(
            INVOKESTATIC, Type.getInternalName(RangeCheck.class), "within", "(II)I"));
    return code;
  }
}
