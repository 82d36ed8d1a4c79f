package org.nonet.handheld.internal.desktop;

import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The Java that both machines run. Each objection says what to write instead; none is "". */
final class Subset implements Opcodes {
  static final String RECURSION =
      "A portable method cannot call itself, even through others. Use a loop, with a static array"
          + " as its stack.";

  private static final String OBJECTS =
      "The machines have no objects. Use static methods, and static fields or arrays.";
  private static final String TEXT =
      "A portable rule has no text and cannot print. Nonet words its steps from what it shows with"
          + " Deduction.";
  private static final String NEGATIVE =
      "Portable numbers are never negative. Use Grid.NONE for -1, and Masks.without(a, b) for a & ~b.";
  private static final String SIGN_TEST =
      "Portable numbers are never negative, so this test is always the same. To count down, use"
          + " for (int left = n; left != 0; left--).";
  private static final String TYPES =
      "The machines have only int, char, byte and boolean. Use int, or @Wide int for up to 65,535.";
  private static final String ARRAYS =
      "A portable array is a static final field of constant length. Use byte[] for 0 to 127, char[]"
          + " for up to 65,535, and row * length + column for a table.";
  private static final String EXCEPTIONS =
      "The machines have no exceptions and no threads. Test with if, and return.";
  private static final String INITIALISER =
      "A static field can start only with constants. Compute its value in find().";

  private static final String VALUE = "([ZIBC]|\\[[ZBC])";
  private static final int MOST_PARAMETERS = 4;
  private static final int MOST_WIDE_PARAMETERS = 3;

  private Subset() {}

  /** Objects to a method or field that is no part of the rule's own code. */
  static String foreign(String owner, String member, boolean isInherited) {
    String type = owner.replaceFirst(".*[/$]", "");
    String advice =
        switch (type) {
          case "Integer", "Digits", "Bits" -> "Use Masks.count, Masks.first and Masks.of.";
          case "Math" -> "Write it out, as in a < b ? a : b.";
          case "Arrays", "System" -> "Use a loop.";
          default -> "Use Grid, Deduction, Masks and static methods of your own.";
        };
    if (type.equals("System") && member.matches("out|err")) {
      return TEXT;
    }
    return isInherited
        ? "The machines have no inheritance. Name the class that declares " + member + "."
        : "The machines lack " + type + "." + member + ". " + advice;
  }

  static String objectionTo(FieldNode field, FieldInsnNode access) {
    if (!field.desc.matches(VALUE)) {
      return objectionToType(field.desc);
    }
    boolean isArray = access.desc.startsWith("[");
    return isArray && (field.access & ACC_FINAL) == 0 ? ARRAYS : "";
  }

  /** Looks at how a method is called, and not at its code. */
  static String objectionTo(MethodNode method) {
    if ((method.access & ACC_NATIVE) != 0) {
      return "The machines have no native methods. Give " + method.name + " a body.";
    }
    Type[] parameters = Type.getArgumentTypes(method.desc);
    int wide = 0;
    for (int index = 0; index < parameters.length; index++) {
      String type = parameters[index].getDescriptor();
      if (!type.matches(VALUE)) {
        return objectionToType(type);
      }
      wide += type.startsWith("[") || RangeCheck.isWideParameter(method, index) ? 1 : 0;
    }
    if (parameters.length > MOST_PARAMETERS || wide > MOST_WIDE_PARAMETERS) {
      return "A portable method has at most four parameters, of which three may be @Wide, char or"
          + " arrays. Keep the others in static fields.";
    }
    String result = Type.getReturnType(method.desc).getDescriptor();
    return result.equals("V") || result.matches(VALUE) ? "" : objectionToType(result);
  }

  private static String objectionToType(String descriptor) {
    if (descriptor.equals("Ljava/lang/String;")) {
      return TEXT;
    }
    return descriptor.startsWith("[") ? ARRAYS : descriptor.startsWith("L") ? OBJECTS : TYPES;
  }

  static String objectionTo(AbstractInsnNode at, MethodNode method) {
    if (method.tryCatchBlocks.stream().anyMatch(block -> firstAfter(block.start) == at)
        || (method.access & ACC_SYNCHRONIZED) != 0
            && firstAfter(method.instructions.getFirst()) == at) {
      return EXCEPTIONS;
    }
    String objection = objectionToOperation(at);
    if (!objection.isEmpty()) {
      return objection;
    }
    int opcode = at.getOpcode();
    if (method.name.equals("<clinit>")) {
      return isConstant(at)
              || Set.of(DUP, NEWARRAY, BASTORE, CASTORE, PUTSTATIC, RETURN).contains(opcode)
          ? ""
          : INITIALISER;
    }
    return opcode == NEWARRAY ? ARRAYS : "";
  }

  private static String objectionToOperation(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    return switch (opcode) {
      case ICONST_M1 -> NEGATIVE;
      case INEG -> "Portable numbers are never negative. Use Masks.lowest(a) for a & -a.";
      case BIPUSH, SIPUSH -> objectionToConstant(((IntInsnNode) at).operand);
      case LDC -> objectionToConstant(((LdcInsnNode) at).cst);
      case IFLT, IFGE -> SIGN_TEST;
      case NEWARRAY ->
          Set.of(T_BOOLEAN, T_BYTE, T_CHAR).contains(((IntInsnNode) at).operand) ? "" : ARRAYS;
      case ARRAYLENGTH ->
          at.getPrevious().getOpcode() == GETSTATIC
              ? ""
              : "A portable rule has no for-each loop, and an array parameter no length. Count with an"
                  + " index, as in for (int i = 0; i < TABLE.length; i++).";
      case ANEWARRAY, MULTIANEWARRAY, AALOAD, AASTORE, IALOAD, IASTORE, SALOAD, SASTORE -> ARRAYS;
      case ATHROW, MONITORENTER, MONITOREXIT -> EXCEPTIONS;
      case INVOKEDYNAMIC ->
          "The machines have no lambdas and cannot join strings. Call a static method instead.";
      case NEW,
          GETFIELD,
          PUTFIELD,
          CHECKCAST,
          INSTANCEOF,
          ACONST_NULL,
          IFNULL,
          IFNONNULL,
          IF_ACMPEQ,
          IF_ACMPNE,
          INVOKEVIRTUAL,
          INVOKESPECIAL,
          INVOKEINTERFACE ->
          OBJECTS;
      case NOP,
          ILOAD,
          ALOAD,
          ISTORE,
          ASTORE,
          BALOAD,
          CALOAD,
          BASTORE,
          CASTORE,
          POP,
          DUP,
          DUP_X2,
          DUP2,
          IADD,
          ISUB,
          IMUL,
          IDIV,
          IREM,
          ISHL,
          ISHR,
          IUSHR,
          IAND,
          IOR,
          IXOR,
          IINC,
          I2B,
          I2C,
          GOTO,
          TABLESWITCH,
          LOOKUPSWITCH,
          IRETURN,
          ARETURN,
          RETURN,
          GETSTATIC,
          PUTSTATIC,
          INVOKESTATIC ->
          "";
      default -> isConstant(at) || opcode >= IFEQ && opcode <= IF_ICMPLE ? "" : TYPES;
    };
  }

  private static String objectionToConstant(Object constant) {
    if (constant instanceof Integer value) {
      return value < 0
          ? NEGATIVE
          : value > RangeCheck.WIDE ? "A portable number is at most 65,535. Split it in two." : "";
    }
    return constant instanceof String ? TEXT : constant instanceof Number ? TYPES : OBJECTS;
  }

  private static boolean isConstant(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    return opcode >= ICONST_0 && opcode <= ICONST_5 || opcode >= BIPUSH && opcode <= LDC;
  }

  /** Returns the first real instruction from a label on. */
  private static AbstractInsnNode firstAfter(AbstractInsnNode label) {
    AbstractInsnNode at = label;
    while (at.getOpcode() < 0) {
      at = at.getNext();
    }
    return at;
  }
}
