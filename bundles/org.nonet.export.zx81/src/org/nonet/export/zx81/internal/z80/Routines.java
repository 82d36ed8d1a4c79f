package org.nonet.export.zx81.internal.z80;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The finished routines of a program, by their labels. None may call itself. */
public final class Routines {
  private static final int WORD = 2;

  private final Map<String, List<Instruction>> routines = new LinkedHashMap<>();
  private final Map<String, Integer> depths = new HashMap<>();

  /** Adds a routine, without its own label. */
  public void add(String label, List<Instruction> code) {
    routines.put(label, new ArrayList<>(code));
  }

  /** Returns the labels. */
  public Set<String> labels() {
    return routines.keySet();
  }

  /**
   * Saves memory at some cost in time.
   *
   * @param hurried the routines whose loops must not get slower
   * @param texts the lines of each text by its label; those that move into the code are removed
   */
  public void shrink(Predicate<String> hurried, Map<String, List<Instruction>> texts) {
    new Outliner(routines, hurried).run();
    Inliner.run(routines);
    InlineTexts.run(routines, texts);
  }

  /** Returns how many lines name each label. */
  static Map<String, Long> uses(Map<String, List<Instruction>> routines) {
    return routines.values().stream()
        .flatMap(List::stream)
        .flatMap(line -> Optimizer.labelsIn(List.of(line)).stream())
        .collect(Collectors.groupingBy(label -> label, Collectors.counting()));
  }

  /** Returns all lines. A routine that ends by jumping to another runs on into it, where it can. */
  public List<Instruction> lines() {
    List<Instruction> lines = new ArrayList<>();
    Set<String> left = new LinkedHashSet<>(routines.keySet());
    List<String> callersFirst = new ArrayList<>(left);
    Collections.reverse(callersFirst);
    Set<String> followers = new HashSet<>();
    routines.values().forEach(code -> followers.add(follower(code)));
    callersFirst.sort(Comparator.comparing(followers::contains));
    for (String first : callersFirst) {
      for (String label = first; left.remove(label); ) {
        List<Instruction> code = routines.get(label);
        lines.add(new Instruction(":", "", label));
        label = follower(code);
        lines.addAll(code.subList(0, code.size() - (left.contains(label) ? 1 : 0)));
      }
    }
    return lines;
  }

  private static String follower(List<Instruction> code) {
    Instruction last = code.get(code.size() - 1);
    return last.is("jp", "") ? last.second : "";
  }

  /** Returns the most stack that a routine uses, with those it calls. The ROM's is not counted. */
  public int stackBytes(String label) {
    if (!depths.containsKey(label)) {
      int depth = 0;
      int deepest = 0;
      for (Instruction line : routines.getOrDefault(label, List.of())) {
        depth += line.is("push") ? WORD : line.is("pop") ? -WORD : 0;
        int below = line.hasTarget() ? stackBytes(line.second) + (line.is("call") ? WORD : 0) : 0;
        deepest = Math.max(deepest, depth + below);
      }
      depths.put(label, deepest);
    }
    return depths.get(label);
  }
}
