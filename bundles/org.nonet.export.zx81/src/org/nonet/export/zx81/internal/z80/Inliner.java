package org.nonet.export.zx81.internal.z80;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Puts a routine that is called only once in the place of that call. It keeps its label. */
final class Inliner {
  private Inliner() {}

  static void run(Map<String, List<Instruction>> routines) {
    Map<String, Long> uses = Routines.uses(routines);
    for (List<Instruction> caller : List.copyOf(routines.values())) {
      for (int i = 0; i < caller.size(); i++) {
        String label = caller.get(i).second;
        if (caller.get(i).is("call", "") && routines.containsKey(label) && uses.get(label) == 1) {
          List<Instruction> body = body(label, routines);
          if (!body.isEmpty()) {
            routines.remove(label).clear();
            caller.remove(i);
            caller.addAll(i, body);
          }
        }
      }
    }
  }

  /** Returns the lines that can stand for the call, or none if they would save nothing. */
  private static List<Instruction> body(String label, Map<String, List<Instruction>> routines) {
    List<Instruction> code = routines.get(label);
    List<Instruction> body = new ArrayList<>(List.of(Instruction.of(label + ":")));
    String end = label + ".end";
    int saved = 3;
    for (int i = 0; i < code.size(); i++) {
      Instruction line = code.get(i);
      boolean isLast = i == code.size() - 1;
      if (line.is("ret")) {
        saved += isLast ? 1 : -1;
        if (!isLast) {
          body.add(new Instruction("jp", line.first, end));
        }
      } else if (!line.is("jp") || code.contains(Instruction.of(line.second + ":"))) {
        body.add(line);
      } else if (isLast) {
        body.add(new Instruction("call", "", line.second));
      } else {
        return List.of();
      }
    }
    body.add(Instruction.of(end + ":"));
    return saved > 0 ? body : List.of();
  }
}
