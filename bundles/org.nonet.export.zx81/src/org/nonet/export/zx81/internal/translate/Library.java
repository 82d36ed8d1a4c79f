package org.nonet.export.zx81.internal.translate;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.nonet.export.zx81.internal.z80.Contract;
import org.nonet.export.zx81.internal.z80.Instruction;
import org.nonet.export.zx81.internal.z80.Optimizer;
import org.nonet.export.zx81.internal.z80.Routines;

/** The routines that are written in Z80, and the two of the ROM. */
final class Library {
  static final Map<String, Integer> ROM =
      new TreeMap<>(Map.of("rom.fast", 0x0F23, "rom.slow", 0x0F2B));

  private record Entry(Signature signature, List<Instruction> code) {}

  private static final Map<String, Entry> ENTRIES = new LinkedHashMap<>();

  // Each comes after those that it uses.
  static {
    add(
        "fill",
        "hl de a",
        "",
        """
        ld (hl),a | dec de | ld a,d | or e | ret z
        ld b,d | ld c,e | ld d,h | ld e,l | inc de | ldir | ret""");
    add("copy", "hl de bc", "", "ldir | ret");
    add(
        "multiply",
        "hl a",
        "hl",
        """
        ex de,hl | ld hl,0
        ~bit: | srl a | jr nc,~next | add hl,de
        ~next: | ret z | sla e | rl d | jr ~bit""");
    add("multiplyBytes", "d a", "hl", "ld l,d | ld h,0 | jp z80.multiply");
    add(
        "multiplyWords",
        "hl de",
        "hl",
        """
        ld a,d | or a | jr z,~small | ex de,hl ; the product fits, so one factor is a byte
        ~small: | ld a,e | jp z80.multiply""");
    add(
        "remainderBytes",
        "a d",
        "a",
        """
        ld e,255 ; becomes the quotient
        ~again: | inc e | sub d | jr nc,~again | add a,d | ret""");
    add("divideBytes", "a d", "a", "call z80.remainderBytes | ld a,e | ret");
    add(
        "remainder",
        "hl de",
        "hl",
        """
        ld a,h | ld c,l | ld hl,0 | ld b,16 ; A and C become the quotient
        ~bit: | sla c | rla | adc hl,hl | sbc hl,de | jr nc,~fits | add hl,de | dec c
        ~fits: | inc c | djnz ~bit | ret""");
    add("divide", "hl de", "hl", "call z80.remainder | ld h,a | ld l,c | ret");
    add(
        "dropLowestBit",
        "hl",
        "hl",
        "ld a,l | dec a | and l | inc l | dec l | ld l,a | ret nz | ld a,h | dec a | and h | ld h,a | ret");
    add("shiftLeft", "hl a", "hl", "~bit: | sub 1 | ret c | add hl,hl | jr ~bit");
    add("shiftRight", "hl a", "hl", "~bit: | sub 1 | ret c | srl h | rr l | jr ~bit");
  }

  private Library() {}

  private static void add(String name, String arguments, String result, String source) {
    String label = "z80." + name;
    Signature signature =
        new Signature(label, List.of(arguments.split(" ")), result, result.isEmpty());
    ENTRIES.put(label, new Entry(signature, Instruction.parse(source.replace("~", label + "."))));
  }

  static Signature signature(String name) {
    return ROM.containsKey("rom." + name)
        ? new Signature("rom." + name, List.of(), "", true)
        : ENTRIES.get("z80." + name).signature;
  }

  static Map<String, Contract> contracts() {
    Map<String, Contract> contracts = new HashMap<>();
    ROM.keySet().forEach(label -> contracts.put(label, Contract.CHANGES_ALL));
    ENTRIES.forEach(
        (label, entry) ->
            contracts.put(label, Contract.of(entry.signature.registers(), entry.code, contracts)));
    return contracts;
  }

  /** Adds the routines that some code needs. */
  static void link(List<Instruction> user, Routines routines) {
    for (String label : Optimizer.labelsIn(user)) {
      if (ENTRIES.containsKey(label) && !routines.labels().contains(label)) {
        routines.add(label, ENTRIES.get(label).code);
        link(ENTRIES.get(label).code, routines);
      }
    }
  }
}
