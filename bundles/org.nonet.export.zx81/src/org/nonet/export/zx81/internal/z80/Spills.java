package org.nonet.export.zx81.internal.z80;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rewrites lines for variables that live in memory, which few Z80 instructions can reach. */
final class Spills {
  private final Draft draft;
  private final Liveness live;

  Spills(Draft draft, Liveness live) {
    this.draft = draft;
    this.live = live;
  }

  void run() {
    List<Instruction> code = new ArrayList<>();
    for (int i = 0; i < draft.code.size(); i++) {
      if (canSwap(draft.at(i), draft.at(i + 1))
          && !isFree(i + 1, "de")
          && !isFree(i + 1, "bc")
          && !isFree(i + 1, "hl")) {
        Instruction use = draft.at(++i);
        code.add(Instruction.load("a", "(" + Operands.address(use.second) + ")"));
        code.add(new Instruction(use.op, "a", draft.at(i - 1).second));
      } else {
        code.addAll(lower(i));
      }
    }
    draft.code = code;
    draft.locals.clear();
  }

  /** A can load the variable, and then take the register as the operand. */
  private static boolean canSwap(Instruction load, Instruction use) {
    return load.is("ld", "a")
        && Operands.isRegister(load.second)
        && !load.second.equals("a")
        && use.isByteArithmetic()
        && use.op.matches("and|or|xor|add")
        && Operands.isVariable(use.second);
  }

  /** Returns real instructions for a line, which has at most one variable. */
  List<Instruction> lower(int index) {
    Instruction line = draft.at(index);
    if (Operands.isVariable(line.first)) {
      return Instruction.parse(write(index, line, Operands.address(line.first)));
    }
    return Operands.isVariable(line.second)
        ? Instruction.parse(read(index, line, Operands.address(line.second)))
        : List.of(line);
  }

  private String write(int index, Instruction line, String address) {
    String memory = "(" + address + ")";
    boolean word = Operands.isWord(line.first);
    if (!line.is("ld")) {
      String change =
          word
              ? "ld hl," + memory + "|" + line.op + " hl|ld " + memory + ",hl"
              : "ld hl," + address + "|" + line.op + " (hl)";
      return borrow(index, "hl", change);
    }
    if (word || line.second.equals("a")) {
      return "ld " + memory + "," + line.second;
    }
    return live.isLiveAfter(index, "a") && isFree(index, "hl")
        ? "ld hl," + address + "|ld (hl)," + line.second
        : borrow(index, "af", "ld a," + line.second + "|ld " + memory + ",a");
  }

  private String read(int index, Instruction line, String address) {
    String memory = "(" + address + ")";
    if (line.is("ld", "a") || line.is("ld") && Operands.isPair(line.first)) {
      return "ld " + line.first + "," + memory;
    }
    if (line.is("ld", "l") && !live.isLiveAfter(index, "h")) {
      return "ld hl," + memory;
    }
    if (line.is("ld", "h") && !live.isLiveAfter(index, "l")) {
      return "ld hl,(" + Operands.plus(address, -1) + ")";
    }
    if (line.is("ld") && !live.isLiveAfter(index, "a")) {
      return "ld a," + memory + "|ld " + line.first + ",a";
    }
    List<String> pairs = Stream.of("hl", "de", "bc").filter(pair -> !isUsed(line, pair)).toList();
    String pair = pairs.stream().filter(one -> isFree(index, one)).findFirst().orElse(pairs.get(0));
    // Both bytes of a word name the same load, so that the second can be dropped.
    int half = address.endsWith("+1") && !Operands.isWord(line.second) ? 1 : 0;
    String source = Operands.isWord(line.second) ? pair : Operands.halves(pair).get(half);
    return borrow(
        index,
        pair,
        "ld "
            + pair
            + ",("
            + Operands.plus(address, -half)
            + ")|"
            + new Instruction(line.op, line.first, source));
  }

  private String borrow(int index, String pair, String lines) {
    boolean free = live.isDeadAfter(index, pair.equals("af") ? "a" : pair);
    return free ? lines : "push " + pair + "|" + lines + "|pop " + pair;
  }

  private boolean isFree(int index, String pair) {
    return live.isDeadAfter(index, pair) && !isUsed(draft.at(index), pair);
  }

  private static boolean isUsed(Instruction line, String pair) {
    return Operands.halves(pair).stream()
        .anyMatch(half -> line.reads(half) || line.writes.contains(half));
  }
}
