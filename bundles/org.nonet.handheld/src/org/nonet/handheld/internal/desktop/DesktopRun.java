package org.nonet.handheld.internal.desktop;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.model.House;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleContext;
import org.nonet.core.rule.Step;

/** One search by a portable rule. Its API is static, so the thread holds the state. */
public final class DesktopRun {
  /** A ZX81 would take several minutes over so many. */
  private static final int MOST_TURNS = 3_000_000;

  /** What an offered step counts for, lest an endless rule fill the memory with them. */
  private static final int TURNS_PER_STEP = 200;

  private static final ThreadLocal<@Nullable DesktopRun> CURRENT = new ThreadLocal<>();

  final Position position;
  final Layout layout;
  final RuleContext context;

  /** The position's candidates, less those that the step so far removes. */
  final int[] candidates;

  DesktopDeduction deduction = new DesktopDeduction();
  boolean wantsMore = true;

  private final int[] @Nullable [] houses;
  private int turns;

  private DesktopRun(Position position, RuleContext context) {
    this.position = position;
    this.context = context;
    layout = position.layout();
    candidates = new int[layout.cellCount()];
    Arrays.setAll(candidates, position::candidates);
    houses = new int[layout.houses().size()][];
  }

  static void begin(Position position, RuleContext context) {
    CURRENT.set(new DesktopRun(position, context));
  }

  static void end() {
    CURRENT.remove();
  }

  static DesktopRun current() {
    return Objects.requireNonNull(CURRENT.get());
  }

  /** The rule's code calls this at each branch and each call. */
  public static void turn() {
    current().spend(1);
  }

  /** Hands a step over, and notes whether more are wanted. */
  void offer(Step.Builder step) {
    spend(TURNS_PER_STEP);
    wantsMore = context.offer(step);
  }

  private void spend(int more) {
    turns += more;
    if (turns > MOST_TURNS) {
      throw new MisuseException("does not return, or takes far too long for a small machine");
    }
  }

  int cell(int cell) {
    return within("cell", cell, 0, candidates.length - 1);
  }

  House house(int house) {
    return layout.houses().get(within("house", house, 0, houses.length - 1));
  }

  int[] cellsOf(int house) {
    House checked = house(house);
    int[] cells = houses[house];
    if (cells == null) {
      cells = checked.cells().toArray();
      houses[house] = cells;
    }
    return cells;
  }

  /** A machine would read whatever lies behind its table. */
  int within(String what, int value, int first, int last) {
    if (value < first || value > last) {
      throw new MisuseException(
          "names the %s %s, and the layout '%s' has only %s to %s"
              .formatted(what, value, layout.id(), first, last));
    }
    return value;
  }
}
