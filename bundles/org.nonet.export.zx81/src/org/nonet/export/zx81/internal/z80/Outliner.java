package org.nonet.export.zx81.internal.z80;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;

/** Makes a routine of each run of instructions that occurs often enough to pay for the calls. */
final class Outliner {
  private static final int LONGEST = 16;
  private static final int CALL = 3;

  private record Site(List<Instruction> code, int start) {}

  private final Map<String, List<Instruction>> routines;
  private final Set<Instruction> untouchable = Collections.newSetFromMap(new IdentityHashMap<>());
  private int count;

  Outliner(Map<String, List<Instruction>> routines, Predicate<String> hurried) {
    this.routines = routines;
    routines.forEach(
        (label, code) -> {
          if (hurried.test(label)) {
            untouchable.addAll(code);
          }
        });
  }

  /** The calls of one round can be part of the runs of the next. */
  void run() {
    for (int before = -1; before != count; ) {
      before = count;
      runOnce();
    }
  }

  private void runOnce() {
    List<Map.Entry<List<Instruction>, List<Site>>> runs =
        new ArrayList<>(repeatedRuns().entrySet());
    Map<List<Instruction>, Integer> savings = new HashMap<>();
    runs.forEach(run -> savings.put(run.getKey(), saving(run.getKey(), run.getValue().size())));
    runs.removeIf(run -> savings.get(run.getKey()) <= 0);
    // Each replacement can only lower the others' savings, so a run that still leads is the best.
    Comparator<Map.Entry<List<Instruction>, List<Site>>> order =
        Comparator.comparing(run -> -savings.get(run.getKey()));
    PriorityQueue<Map.Entry<List<Instruction>, List<Site>>> queue = new PriorityQueue<>(order);
    queue.addAll(runs);
    while (!queue.isEmpty()) {
      Map.Entry<List<Instruction>, List<Site>> run = queue.remove();
      List<Site> sites = intact(run.getKey(), run.getValue());
      int saving = saving(run.getKey(), sites.size());
      if (saving == savings.get(run.getKey())) {
        outline(run.getKey(), sites);
      } else if (saving > 0) {
        savings.put(run.getKey(), saving);
        queue.add(run);
      }
    }
    routines.values().forEach(code -> code.removeIf(Outliner::isGap));
  }

  private Map<List<Instruction>, List<Site>> repeatedRuns() {
    Map<List<Instruction>, List<Site>> runs = new LinkedHashMap<>();
    for (List<Instruction> code : routines.values()) {
      for (int start = 0; start < code.size(); start++) {
        int pushed = 0;
        for (int end = start;
            end < Math.min(code.size(), start + LONGEST) && isMovable(code.get(end));
            end++) {
          Instruction line = code.get(end);
          pushed += line.is("push") ? 1 : line.is("pop") ? -1 : 0;
          if (pushed == 0 && end > start) {
            runs.computeIfAbsent(
                    List.copyOf(code.subList(start, end + 1)), run -> new ArrayList<>())
                .add(new Site(code, start));
          }
          if (pushed < 0 || line.ends()) {
            break;
          }
        }
      }
    }
    runs.values().removeIf(sites -> sites.size() < 2);
    return runs;
  }

  private boolean isMovable(Instruction line) {
    boolean leaves = line.is("ret", "") || line.is("jp", "") && routines.containsKey(line.second);
    return !untouchable.contains(line) && (line.isPlain() || line.is("call") || leaves);
  }

  /** Returns the sites that earlier replacements have left whole, and that do not overlap. */
  private static List<Site> intact(List<Instruction> run, List<Site> sites) {
    List<Site> intact = new ArrayList<>();
    Site last = new Site(List.of(), 0);
    for (Site site : sites) {
      if ((site.code != last.code || site.start >= last.start + run.size())
          && site.code.subList(site.start, site.start + run.size()).equals(run)) {
        intact.add(site);
        last = site;
      }
    }
    return intact;
  }

  private static int saving(List<Instruction> run, int sites) {
    return sites * (Encoder.size(run) - CALL) - Encoder.size(asRoutine(run));
  }

  private static List<Instruction> asRoutine(List<Instruction> run) {
    List<Instruction> code = new ArrayList<>(run);
    Instruction last = run.get(run.size() - 1);
    if (last.is("call", "")) {
      code.set(run.size() - 1, new Instruction("jp", "", last.second));
    } else if (!last.ends()) {
      code.add(Instruction.of("ret"));
    }
    return code;
  }

  /** Leaves gaps behind, so that the other sites keep their positions. */
  private void outline(List<Instruction> run, List<Site> sites) {
    String label = "shared." + ++count;
    routines.put(label, asRoutine(run));
    for (Site site : sites) {
      Collections.fill(site.code.subList(site.start, site.start + run.size()), Instruction.of(":"));
      site.code.set(
          site.start, new Instruction(run.get(run.size() - 1).ends() ? "jp" : "call", "", label));
    }
  }

  private static boolean isGap(Instruction line) {
    return line.isLabel() && line.second.isEmpty();
  }
}
