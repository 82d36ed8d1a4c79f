package org.nonet.export.zx81.internal.z80;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Drops lines whose results are not needed, and replaces short runs by cheaper ones. */
final class Peephole {
  private static final Set<String> SET_ZERO_FLAG =
      Set.of("and", "or", "xor", "add", "sub", "inc", "dec", "srl");

  private final Draft draft;
  private final boolean late;
  private final Liveness live;
  private final List<Instruction> result = new ArrayList<>();
  private int index;

  /** Late patterns hide moves from the allocator, so they wait until it has run. */
  Peephole(Draft draft, boolean late) {
    this.draft = draft;
    this.late = late;
    live = new Liveness(draft);
  }

  static void dropDeadLines(Draft draft) {
    for (int size = -1; size != draft.code.size(); ) {
      size = draft.code.size();
      Liveness live = new Liveness(draft);
      for (int i = size - 1; i >= 0; i--) {
        Instruction line = draft.at(i);
        boolean usesStack = line.is("push") || line.is("pop") || line.is("ld", "sp");
        if (line.isPlain()
            && !usesStack
            && !line.writesMemory()
            && live.areDeadAfter(i, line.writes)) {
          draft.code.remove(i);
        }
      }
    }
  }

  void run() {
    while (index < draft.code.size()) {
      if (!(stack()
          || forwardLoad()
          || step()
          || flags()
          || late && (words() || knownZero() || loadFirst() || shortForms()))) {
        result.add(draft.at(index++));
      }
    }
    draft.code = result;
  }

  /** A value on the stack goes straight to its register, if nothing touches that meanwhile. */
  private boolean stack() {
    if (!line(0).is("push")) {
      return false;
    }
    int length = 1;
    while (line(length).isPlain() && !line(length).is("pop") && !line(length).is("push")) {
      length++;
    }
    if (!line(length).is("pop")) {
      return false;
    }
    List<String> from = Operands.halves(line(0).first);
    List<String> to = Operands.halves(line(length).first);
    List<Instruction> lines = new ArrayList<>();
    List<Instruction> between = draft.code.subList(index + 1, index + length);
    for (int half = 0; half < 2; half++) {
      String target = to.get(half);
      if (target.equals("f") || from.get(half).equals("f")) {
        if (!live.areDeadAfter(
            index + length, target.equals("f") ? Operands.FLAGS : List.of(target))) {
          return false;
        }
      } else if (live.isLiveAfter(index + length, target)) {
        if (between.stream().anyMatch(line -> line.writes.contains(target) || line.reads(target))) {
          return false;
        }
        lines.add(Instruction.load(target, from.get(half)));
      }
    }
    lines.addAll(between);
    return replace(length + 1, lines);
  }

  /** {@code ld r,x} and then the only use of r. */
  private boolean forwardLoad() {
    Instruction load = line(0);
    Instruction use = line(1);
    String register = load.first;
    if (!load.is("ld")
        || !Operands.isRegister(register)
        || !use.second.equals(register)
        || !isDeadAfter(1, register)) {
      return false;
    }
    String source = load.second;
    boolean simple = Operands.isRegister(source) || Operands.isConstant(source);
    boolean fits =
        use.is("ld")
            ? Operands.isRegister(use.first)
                || simple && (use.first.equals("(hl)") || use.first.startsWith("@"))
            : use.isByteArithmetic() && !register.equals("a");
    return fits
        && (simple || source.equals("(hl)") || source.startsWith("@"))
        && !Operands.pointer(use.first).contains(register)
        && replace(2, List.of(new Instruction(use.op, use.first, source)));
  }

  /** Counts a register up or down where it is. */
  private boolean step() {
    String register = line(0).second;
    return line(0).is("ld", "a")
        && Operands.isRegister(register)
        && (line(1).is("inc", "a") || line(1).is("dec", "a"))
        && line(2).equals(Instruction.load(register, "a"))
        && replace(3, line(1).op + " " + register + "|ld a," + register);
  }

  /** The test for zero after an instruction that has just set that flag. */
  private boolean flags() {
    if (!SET_ZERO_FLAG.contains(line(0).op)
        || Operands.isWord(line(0).first)
        || line(0).toString().equals("or a")) {
      return false;
    }
    String value = line(0).first;
    int length = 1;
    boolean inA = value.equals("a");
    for (; line(length).is("ld"); length++) {
      if (line(length).is("ld", "a") && line(length).second.equals(value) && length == 1) {
        inA = true;
      } else if (line(length).writes.contains("a")) {
        return false;
      }
    }
    return inA
        && line(length).toString().equals("or a")
        && !live.isLiveAfter(index + length, "cf")
        && replace(length + 1, draft.code.subList(index, index + length));
  }

  private boolean words() {
    Instruction first = line(0);
    String copied = copiedPair(0);
    String target = copied.isEmpty() ? "" : Operands.pairOf(first.first);
    if ((copied + target).matches("dehl|hlde") && isDeadAfter(1, copied)) {
      return replace(2, "ex de,hl");
    }
    if (first.is("ld") && Operands.isPair(first.first)) {
      if (copiedPair(1).equals(first.first) && isDeadAfter(2, first.first)) {
        return replace(3, "ld " + Operands.pairOf(line(1).first) + "," + first.second);
      }
      if (first.is("ld", "hl") && line(1).is("ex") && isDeadAfter(1, "hl")) {
        return replace(2, "ld de," + first.second);
      }
    }
    if (!copied.isEmpty()
        && line(2).is("ld")
        && line(2).second.equals(target)
        && isDeadAfter(2, target)) {
      return replace(3, List.of(Instruction.load(line(2).first, copied)));
    }
    if (!copied.isEmpty() && line(2).is("push", target) && isDeadAfter(2, target)) {
      return replace(3, "push " + copied);
    }
    if (loadsOnePair(0) && Operands.isNumber(first.second) && Operands.isNumber(line(1).second)) {
      String pair = Operands.pairOf(first.first);
      int high = pair.startsWith(first.first) ? 0 : 1;
      int value =
          Integer.parseInt(line(high).second) << 8 | Integer.parseInt(line(1 - high).second);
      return replace(2, "ld " + pair + "," + value);
    }
    return first.is("ex") && line(1).is("ex") && replace(2, "");
  }

  /** Where a jump on what A holds is not taken, A may be known to be 0. */
  private boolean knownZero() {
    return line(0).isByteArithmetic()
        && SET_ZERO_FLAG.contains(line(0).op)
        && line(1).is("jp", "nz")
        && loadIn(2).equals(Instruction.load("a", "0"))
        && replace(3, List.of(line(0), line(1)));
  }

  /**
   * A load that a jump skips can come before the jump, if the other path has no use for its place.
   */
  private boolean loadFirst() {
    Instruction jump = line(0);
    Instruction load = loadIn(1);
    Instruction exit = line(2);
    if (!jump.is("jp")
        || jump.ends()
        || !load.is("ld")
        || !Operands.isConstant(load.second)
        || load.writesMemory()
        || !exit.ends()) {
      return false;
    }
    for (int offset = 3; index + offset < draft.code.size() && line(offset).isLabel(); offset++) {
      if (line(offset).second.equals(jump.second) && isDeadAfter(offset, load.first)) {
        return replace(
            3, List.of(load, new Instruction(exit.op, Operands.opposite(jump.first), exit.second)));
      }
    }
    return false;
  }

  /** Returns a line, with {@code xor a} as the load that it may stand for. */
  private Instruction loadIn(int offset) {
    return line(offset).toString().equals("xor a")
            && live.areDeadAfter(index + offset, Operands.FLAGS)
        ? Instruction.load("a", "0")
        : line(offset);
  }

  private boolean shortForms() {
    if (line(0).toString().equals("ld a,0") && live.areDeadAfter(index, Operands.FLAGS)) {
      return replace(1, "xor a");
    }
    if (line(0).toString().equals("cp 1") && live.areDeadAfter(index, List.of("a", "cf"))) {
      return replace(1, "dec a");
    }
    return line(0).is("pop")
        && line(1).is("push", line(0).first)
        && isDeadAfter(1, line(0).first)
        && replace(2, "");
  }

  /** Returns the pair that two lines copy into another, or nothing. */
  private String copiedPair(int offset) {
    Instruction one = line(offset);
    Instruction other = line(offset + 1);
    if (loadsOnePair(offset)) {
      boolean highFirst = Operands.pairOf(one.first).startsWith(one.first);
      String source = highFirst ? one.second + other.second : other.second + one.second;
      return Operands.PAIRS.contains(source) ? source : "";
    }
    return "";
  }

  private boolean loadsOnePair(int offset) {
    String one = line(offset).first;
    String other = line(offset + 1).first;
    return line(offset).is("ld")
        && line(offset + 1).is("ld")
        && (Operands.isPair(one + other) || Operands.isPair(other + one));
  }

  private Instruction line(int offset) {
    return draft.at(index + offset);
  }

  private boolean isDeadAfter(int offset, String operand) {
    return live.isDeadAfter(index + offset, operand);
  }

  private boolean replace(int count, String source) {
    return replace(count, Instruction.parse(source));
  }

  private boolean replace(int count, List<Instruction> lines) {
    result.addAll(lines);
    index += count;
    return true;
  }
}
