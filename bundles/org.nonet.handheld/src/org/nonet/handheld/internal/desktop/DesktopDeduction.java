package org.nonet.handheld.internal.desktop;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.House;
import org.nonet.core.model.Layout;
import org.nonet.core.rule.Group;
import org.nonet.core.rule.Link;
import org.nonet.core.rule.Role;
import org.nonet.core.rule.Step;
import org.nonet.core.toolkit.Words;

/**
 * Stands in for each method of {@link Deduction} on the desktop, and makes a {@link Step} of it.
 */
public final class DesktopDeduction {
  private final List<Candidate> placements = new ArrayList<>();
  private final Set<Group> groups = new LinkedHashSet<>();
  private final Set<Link> links = new LinkedHashSet<>();
  private final Map<House, Role> houses = new LinkedHashMap<>();
  private CellSet victims = CellSet.EMPTY;

  DesktopDeduction() {}

  public static void place(int cell, int digit) {
    DesktopRun run = DesktopRun.current();
    Candidate placement =
        new Candidate(run.cell(cell), run.within("digit", digit, 1, run.layout.size()));
    if (!run.position.isOpen(cell)) {
      throw new MisuseException(
          "places a digit in " + run.layout.cellName(cell) + ", which is filled");
    }
    run.deduction.placements.add(placement);
    run.deduction.requireOneKind();
  }

  public static void remove(int cell, int digits) {
    DesktopRun run = DesktopRun.current();
    if ((run.candidates[run.cell(cell)] & digits) != 0 && run.wantsMore) {
      run.candidates[cell] &= ~digits;
      run.deduction.victims = run.deduction.victims.with(cell);
      run.deduction.requireOneKind();
    }
  }

  public static void baseHouse(int house) {
    DesktopRun run = DesktopRun.current();
    run.deduction.houses.put(run.house(house), Role.BASE);
  }

  public static void coverHouse(int house) {
    DesktopRun run = DesktopRun.current();
    run.deduction.houses.put(run.house(house), Role.COVER);
  }

  public static void base(int cell, int digits) {
    DesktopRun.current().deduction.groups.add(group(Role.BASE, cell, digits));
  }

  public static void cover(int cell, int digits) {
    DesktopRun.current().deduction.groups.add(group(Role.COVER, cell, digits));
  }

  public static void link(int from, int to, int digits, boolean strong) {
    Link link =
        new Link(
            group(strong ? Role.OFF : Role.ON, from, digits),
            group(strong ? Role.ON : Role.OFF, to, digits),
            strong);
    DesktopRun.current().deduction.links.add(link);
  }

  public static boolean offer() {
    DesktopRun run = DesktopRun.current();
    DesktopDeduction done = run.deduction;
    run.deduction = new DesktopDeduction();
    if (run.wantsMore && !(done.placements.isEmpty() && done.victims.isEmpty())) {
      run.offer(done.step(run));
    }
    done.victims.forEach(cell -> run.candidates[cell] = run.position.candidates(cell));
    return run.wantsMore;
  }

  private static Group group(Role role, int cell, int digits) {
    DesktopRun run = DesktopRun.current();
    return new Group(role, CellSet.of(run.cell(cell)), digits & Digits.all(run.layout.size()));
  }

  private void requireOneKind() {
    if (placements.size() + (victims.isEmpty() ? 0 : 1) > 1) {
      throw new MisuseException(
          "adds to a step that places a digit; a step places one, or else removes candidates");
    }
  }

  private Step.Builder step(DesktopRun run) {
    Step.Builder step = run.context.step();
    placements.forEach(placement -> step.place(placement.cell(), placement.digit()));
    for (int cell : victims) {
      step.removeAll(CellSet.of(cell), run.position.candidates(cell) ^ run.candidates[cell]);
    }
    houses.forEach((house, role) -> step.show(role, house));
    groups.forEach(step::show);
    links.forEach(step::link);
    Layout layout = run.layout;
    return houses.isEmpty() && groups.isEmpty() ? step : step.because(() -> reason(layout));
  }

  /** Portable code has no text, so the sentence tells where the pattern lies. */
  private String reason(Layout layout) {
    List<String> parts = new ArrayList<>();
    if (!houses.isEmpty()) {
      parts.add("lies in " + Words.houses(List.copyOf(houses.keySet())));
    }
    CellSet cells = groups.stream().map(Group::cells).reduce(CellSet.EMPTY, CellSet::or);
    int digits = groups.stream().mapToInt(Group::digits).reduce(0, (one, other) -> one | other);
    if (!cells.isEmpty()) {
      parts.add(
          "uses "
              + (digits == 0 ? "" : Words.digits(digits) + " in ")
              + Words.allOf(layout, cells));
    }
    return "The pattern " + String.join(", and ", parts);
  }
}
