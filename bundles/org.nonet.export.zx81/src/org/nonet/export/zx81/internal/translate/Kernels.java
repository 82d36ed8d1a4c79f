package org.nonet.export.zx81.internal.translate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nonet.export.zx81.internal.z80.Instruction;
import org.nonet.export.zx81.internal.z80.Optimizer;

/**
 * Z80 bodies for the methods in which the generator spends most of its time. They use the second
 * set of registers, which translated code does not. LogicTest holds them equal to the Java.
 */
final class Kernels {
  private static final String POINT_AT_USED = "exx | add a,a | add a,low Scratch.USED | ld l,a |";
  private static final String ADD_USED =
      POINT_AT_USED + "ld a,(hl) | or e | ld e,a | inc l | ld a,(hl) | or d | ld d,a | exx |";

  /** HL' walks through the cell's houses, which lie 81 apart, and DE collects their digits. */
  private static final String OPTIONS =
      """
      ld h,high Scratch.USED
      exx | ld c,a | ld b,0 | ld hl,Layout.HOUSES | add hl,bc | ld c,81
      ld a,(hl) | add hl,bc | %1$s ld e,(hl) | inc l | ld d,(hl) | exx ; the row
      ld a,(hl) | add hl,bc | %2$s ; the column
      ld a,(hl) | %2$s ; the box
      ld a,(Layout.lastKind) | cp 4 | jr nz,~done
      add hl,bc | ld a,(hl) | cp 127 | jr z,~region | %2$s ; the diagonal, if it is on one
      ~region: | add hl,bc | ld a,(hl) | %2$s
      ~done: | exx | ld hl,(Layout.allDigits)
      ld a,l | xor e | ld l,a | ld a,h | xor d | ld h,a | ret"""
          .formatted(POINT_AT_USED, ADD_USED);

  /** HL' walks through the house. BC holds the digits seen, and DE those seen twice. */
  private static final String LONE_DIGITS =
      """
      ld d,a | ld a,(Layout.size) | call z80.multiplyBytes | ld de,Layout.CELLS | add hl,de | push hl
      ld bc,0 | ld d,b | ld e,b | ld h,high Board.CANDIDATES
      exx | pop hl | ld a,(Layout.size) | ld b,a
      ~cell: | ld a,(hl) | inc hl | exx | add a,a | add a,low Board.CANDIDATES | ld l,a
      ld a,(hl) | and c | or e | ld e,a | ld a,(hl) | or c | ld c,a | inc l
      ld a,(hl) | and b | or d | ld d,a | ld a,(hl) | or b | ld b,a
      exx | djnz ~cell
      exx | ld (Board.present),bc
      ld a,c | xor e | ld l,a | ld a,b | xor d | ld h,a | ret""";

  private static final Map<String, String> BODIES =
      Map.of("Scratch.options", OPTIONS, "Board.loneDigits", LONE_DIGITS);

  private Kernels() {}

  /** Returns the body for a method, unless it needs a field that this build has folded away. */
  static Optional<List<Instruction>> bodyOf(String label, MemoryMap memory) {
    return Optional.ofNullable(BODIES.get(label))
        .map(source -> Instruction.parse(source.replace("~", label + ".")))
        .filter(
            code ->
                Optimizer.labelsIn(code).stream()
                    .filter(name -> name.matches("[A-Z]\\w*\\.\\w+"))
                    .allMatch(memory.addresses::containsKey));
  }
}
