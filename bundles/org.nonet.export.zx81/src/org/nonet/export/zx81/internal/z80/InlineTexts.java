package org.nonet.export.zx81.internal.z80;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves a text that is named only once behind the call that takes it, which then needs no address.
 */
final class InlineTexts {
  /** Points HL behind the length at the return address, and moves that past the text. */
  private static final String ENTRY =
      "pop hl | push hl | exx | pop hl | ld e,(hl) | ld d,0 | add hl,de | inc hl | push hl | exx | inc hl | jp ";

  /** Fewer calls would not pay for the entry. */
  private static final int FEWEST_CALLS = 8;

  private record Site(List<Instruction> code, Instruction load) {}

  private InlineTexts() {}

  /** Takes the lines of each text by its label, and removes those that it has moved. */
  static void run(Map<String, List<Instruction>> routines, Map<String, List<Instruction>> texts) {
    Map<String, Long> uses = Routines.uses(routines);
    Map<String, List<Site>> byCallee = new LinkedHashMap<>();
    for (List<Instruction> code : routines.values()) {
      for (int i = 1; i < code.size(); i++) {
        Instruction load = code.get(i - 1);
        Instruction call = code.get(i);
        if (load.is("ld", "hl")
            && texts.containsKey(load.second)
            && uses.get(load.second) == 1
            && (call.is("call", "") || call.is("jp", ""))
            && routines.containsKey(call.second)) {
          byCallee
              .computeIfAbsent(call.second, callee -> new ArrayList<>())
              .add(new Site(code, load));
        }
      }
    }
    byCallee.forEach(
        (callee, sites) -> {
          if (sites.size() >= FEWEST_CALLS) {
            routines.put(callee + ".inline", Instruction.parse(ENTRY + callee));
            sites.forEach(site -> move(site, texts.remove(site.load.second)));
          }
        });
  }

  private static void move(Site site, List<Instruction> text) {
    int at = site.code.indexOf(site.load);
    Instruction call = site.code.remove(at + 1);
    site.code.set(at, new Instruction("call", "", call.second + ".inline"));
    if (call.ends()) {
      site.code.add(at + 1, Instruction.of("ret"));
    }
    site.code.addAll(at + 1, text);
  }
}
