package org.nonet.export.zx81.internal.translate;

import java.util.List;
import java.util.Optional;
import org.nonet.export.zx81.internal.translate.Expr.Binary;
import org.nonet.export.zx81.internal.translate.Expr.Call;
import org.nonet.export.zx81.internal.translate.Expr.Constant;
import org.nonet.export.zx81.internal.translate.Expr.Load;
import org.nonet.export.zx81.internal.z80.Operands;

/** Arithmetic in HL. */
final class Words {
  /** Up to here, counting in single steps is shorter than adding. */
  static final int FEW = 3;

  private final Emitter out;

  Words(Emitter out) {
    this.out = out;
  }

  /** Leaves in HL a value that is not simple. */
  void compute(Expr value) {
    if (value instanceof Load load) {
      out.address(load);
      out.emit("ld a,(hl)|inc hl|ld h,(hl)|ld l,a");
    } else if (value instanceof Call call) {
      out.call(call.callee(), call.operands());
    } else if (value instanceof Binary binary
        && !(binary.right() instanceof Constant constant
            && withConstant(binary, constant.value()))) {
      List<Expr> sorted = Emitter.easierLast(binary.left(), binary.right());
      if (dropsLowestBit(binary)) {
        out.call(Library.signature("dropLowestBit"), List.of(binary.left()));
      } else if (binary.operator().isBitwise()) {
        bitwise(binary.operator().code, sorted.get(0), sorted.get(1));
      } else if (binary.operator() == Operator.ADD) {
        boolean fixedFirst = sorted.get(1).isFixed() && isWordVariable(sorted.get(0));
        out.emit(
            "add hl," + operands(sorted.get(fixedFirst ? 1 : 0), sorted.get(fixedFirst ? 0 : 1)));
      } else if (binary.operator() == Operator.SUBTRACT) {
        subtract(binary.left(), binary.right());
      } else {
        out.callLibrary(binary);
      }
    }
  }

  /** Knows {@code x & (x - 1)}, with which loops go through a set. */
  private static boolean dropsLowestBit(Binary binary) {
    return binary.operator() == Operator.AND
        && !binary.calls()
        && binary.right().equals(new Binary(Operator.ADD, binary.left(), new Constant(-1)));
  }

  /** Sets the flags as well. */
  void subtract(Expr left, Expr right) {
    out.emit("or a|sbc hl," + operands(left, right));
  }

  /** Puts one value into HL, and returns the name of a word with the other. */
  private String operands(Expr left, Expr right) {
    if (isWordVariable(right)) {
      out.into("hl", left);
      return Emitter.word(right);
    }
    out.into(List.of("hl", "de"), List.of(left, right));
    return "de";
  }

  private void bitwise(String instruction, Expr left, Expr right) {
    List<String> halves = Emitter.isSimple(right) ? Emitter.halves(right) : Operands.halves("de");
    if (Emitter.isSimple(right)) {
      out.into("hl", left);
    } else {
      operands(left, right);
    }
    for (int i = 0; i < 2; i++) {
      String half = Operands.halves("hl").get(i);
      if (!halves.get(i).equals(instruction.equals("and") ? "255" : "0")) {
        out.emit("ld a,%1$s|%2$s %3$s|ld %1$s,a".formatted(half, instruction, halves.get(i)));
      }
    }
  }

  private boolean withConstant(Binary binary, int constant) {
    boolean whole = constant >= Byte.SIZE;
    int bits = whole ? constant - Byte.SIZE : constant;
    Optional<String> lines =
        switch (binary.operator()) {
          case ADD ->
              Math.abs(constant) <= FEW ? Optional.of(steps("hl", constant)) : Optional.empty();
          case MULTIPLY ->
              Optional.of("ld d,h|ld e,l|" + Bytes.times(constant, "add hl,hl|", "add hl,de|"));
          case SHIFT_LEFT ->
              Optional.of((whole ? "ld h,l|ld l,0|" : "") + "add hl,hl|".repeat(bits));
          case SHIFT_RIGHT ->
              Optional.of(
                  whole ? "ld l,h|ld h,0|" + "srl l|".repeat(bits) : "srl h|rr l|".repeat(bits));
          default -> Optional.empty();
        };
    if (lines.isPresent()) {
      out.into("hl", binary.left());
      out.emit(lines.get());
    }
    return lines.isPresent();
  }

  static String steps(String operand, int count) {
    return ((count < 0 ? "dec " : "inc ") + operand + "|").repeat(Math.abs(count));
  }

  private static boolean isWordVariable(Expr value) {
    return Emitter.isSimple(value) && value.isWide() && !value.isFixed();
  }
}
