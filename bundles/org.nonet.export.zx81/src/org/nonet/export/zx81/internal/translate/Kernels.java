package org.nonet.export.zx81.internal.translate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.nonet.export.zx81.internal.translate.Expr.Symbol;
import org.nonet.export.zx81.internal.z80.Instruction;
import org.nonet.export.zx81.internal.z80.Optimizer;

/**
 * Z80 bodies for the methods in which the generator and the rules spend most of their time. They
 * use the second set of registers, which translated code does not. LogicTest holds them equal to
 * the Java.
 */
final class Kernels {
  /** Short for the lines that point L at the word with the index A in an array. */
  private static final Pattern INDEX = Pattern.compile("index (\\S+)");

  /** HL' walks through the cell's houses, which lie 81 apart, and B' counts them. */
  private static final String HOUSES =
      """
      exx | ld e,a | ld d,0 | ld hl,Layout.HOUSES | add hl,de | ld e,81
      ld a,(Layout.lastKind) | ld b,a | inc b
      ~house: | ld a,(hl) | add hl,de | exx | cp 127 | jr z,~next
      %s
      ~next: | exx | djnz ~house | exx
      """;

  /** HL' walks through the house's cells, and B' counts them. */
  private static final String CELLS =
      """
      exx | ld l,a | ld h,0 | ld e,l | ld d,h | add hl,hl | add hl,hl | add hl,hl | add hl,de
      ld de,Layout.CELLS | add hl,de | ld a,(Layout.size) | ld b,a
      ~cell: | ld a,(hl) | inc hl | exx
      %s
      exx | djnz ~cell | exx
      """;

  private static final String NARROW_DE =
      "index Scratch.MISSING | ld a,(hl) | and e | ld e,a | inc l | ld a,(hl) | and d | ld d,a";

  private static final String OPTIONS =
      "ld de,(Layout.allDigits) | ld h,high Scratch.MISSING |"
          + HOUSES.formatted(NARROW_DE)
          + "ex de,hl | ret";

  /** A digit changes only one byte of a mask: D says which, and E how. */
  private static final String TOGGLE =
      """
      ld c,a | ld d,h | ld a,l | or h | ld e,a
      ld a,c | index Board.CANDIDATES | ld h,high Board.CANDIDATES | xor a | ld (hl),a | inc l | ld (hl),a
      ld a,c | add a,a | add a,d | add a,low Scratch.HELD | ld l,a | ld h,high Scratch.HELD
      ld a,(hl) | xor e | ld (hl),a
      ld a,low Scratch.MISSING | add a,d | ld d,a | ld h,high Scratch.MISSING | ld a,c
      """
          + HOUSES.formatted("add a,a | add a,d | ld l,a | ld a,(hl) | xor e | ld (hl),a")
          + "ret";

  /** C is the cell and B counts down. Only the 8×8, for which E is 4, needs the general way. */
  private static final String SWEEP =
      """
      ld c,a | index Scratch.HELD | ld h,high Scratch.HELD
      ld a,(Layout.lastKind) | ld e,a | ld a,(Layout.cellCount) | sub c | ld b,a | jr z,~done
      ~cell: | ld a,(hl) | inc l | or (hl) | jr z,~empty
      ~next: | inc l | inc c | djnz ~cell
      ~done: | ld a,c | ret
      ~empty: | ld a,e | cp 4 | ld a,c | jr z,~general
      exx | ld e,a | ld d,0 | ld hl,Layout.HOUSES | add hl,de | ld e,81
      ld a,(hl) | add hl,de | ld b,(hl) | add hl,de | ld c,(hl) | ld h,high Scratch.MISSING
      index Scratch.MISSING | ld e,(hl) | inc l | ld d,(hl)
      ld a,b | %1$s | ld a,c | %1$s | exx
      ~note: | ld a,c | exx | index Board.CANDIDATES | ld h,high Board.CANDIDATES
      ld (hl),e | inc l | ld (hl),d
      ld a,e | add a,d | dec a | and e | exx | jr nz,~next | jr ~done ; E and E-1, or beside a 9 all E
      ~general: | push hl | push de | push bc | call Scratch.options | push hl | exx | pop de | exx
      pop bc | pop de | pop hl | jr ~note"""
          .formatted(NARROW_DE);

  /** C holds the digits seen and E those seen twice, but for the 9s, which B counts. */
  private static final String LONE_DIGITS =
      "ld bc,0 | ld e,b | ld h,high Board.CANDIDATES |"
          + CELLS.formatted(
              """
              index Board.CANDIDATES | ld d,(hl) | ld a,d | and c | or e | ld e,a
              ld a,d | or c | ld c,a | inc l | ld a,(hl) | add a,b | ld b,a""")
          + """
          ld a,c | xor e | ld l,a | ld h,b | ld a,b | cp 2 | jr c,~done | ld h,0 | ld b,1
          ~done: | ld (Board.present),bc | ret""";

  /** Each place enters BC at the top. They all leave it there for the bottom of HL. */
  private static final String PLACES =
      "ex de,hl | ld bc,0 | ld h,high Board.CANDIDATES |"
          + CELLS.formatted(
              """
              index Board.CANDIDATES | ld a,(hl) | and e | jr nz,~found
              inc l | ld a,(hl) | and d
              ~found: | add a,255 | rr b | rr c""")
          + """
          ld h,b | ld l,c | ld a,(Layout.size) | ld b,a | xor a
          ~align: | add hl,hl | rla | djnz ~align
          ld l,a | ld h,b | rl h | ret""";

  private static final String KEEP_ONLY =
      "ex de,hl |"
          + CELLS.formatted(
              """
              ld c,a | index Board.CANDIDATES | ld h,high Board.CANDIDATES | %1$s
              ld a,c | index Board.MARKS | ld h,high Board.MARKS | %1$s"""
                  .formatted(
                      "ld a,(hl) | and e | ld (hl),a | inc l | ld a,(hl) | and d | ld (hl),a"))
          + "ret";

  private static final String HOUSE =
      """
      ld hl,Layout.HOUSES-81 | ld b,d | inc b | ld de,81
      ~kind: | add hl,de | djnz ~kind
      ld e,a | add hl,de | ld a,(hl) | ret""";

  /** L counts the bits of the low byte, and then those of the high one. */
  private static final String COUNT =
      """
      ld a,l | ld l,0 | or a | jr z,~high
      ~bit: | inc l | ld e,a | dec a | and e | jr nz,~bit
      ~high: | or h | ld h,0 | jr nz,~bit
      ld a,l | ret""";

  /** HL and DE walk through the houses of the two cells, and change places at each step. */
  private static final String SEES =
      """
      ld c,d | sub d | ret z
      add a,d | ld hl,Layout.HOUSES | ld b,0 | add hl,bc | ex de,hl
      ld c,a | ld hl,Layout.HOUSES | add hl,bc | ld a,(Layout.lastKind) | ld c,81
      exx | ld b,a | inc b
      ~kind: | exx | ld a,(de) | cp (hl) | jr nz,~next | cp 127 | ld a,1 | ret nz
      ~next: | add hl,bc | ex de,hl | add hl,bc | exx | djnz ~kind
      exx | xor a | ret""";

  private static final Map<String, String> BODIES =
      Map.of(
          "Grid.house", HOUSE,
          "Masks.count", COUNT,
          "Scratch.options", OPTIONS,
          "Scratch.toggle", TOGGLE,
          "Scratch.sweep", SWEEP,
          "Board.loneDigits", LONE_DIGITS,
          "Board.keepOnly", KEEP_ONLY,
          "Grid.places", PLACES,
          "Grid.sees", SEES,
          "Masks.first", "xor a | ~bit: | inc a | srl h | rr l | jr nc,~bit | ret");

  private Kernels() {}

  /** Returns the body for a method, unless it needs a field that this build has folded away. */
  static Optional<List<Instruction>> bodyOf(String label, MemoryMap memory) {
    return Optional.ofNullable(BODIES.get(label))
        .map(source -> INDEX.matcher(source).replaceAll("add a,a | add a,low $1 | ld l,a"))
        .map(source -> Instruction.parse(source.replace("~", label + ".")))
        .filter(
            code ->
                Optimizer.labelsIn(code).stream()
                    .filter(name -> name.matches("[A-Z]\\w*\\.\\w+") && !BODIES.containsKey(name))
                    .allMatch(memory.addresses::containsKey))
        .map(code -> code.stream().filter(line -> !addsNothing(line, memory)).toList());
  }

  private static boolean addsNothing(Instruction line, MemoryMap memory) {
    String[] parts = line.toString().split("add a,low ");
    return parts.length == 2 && memory.startsPage(new Symbol(parts[1], 0));
  }
}
