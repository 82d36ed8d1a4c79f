package org.nonet.play.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.House;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Group;
import org.nonet.core.rule.Role;
import org.nonet.core.rule.Step;

/**
 * The next step, given away a little at a time.
 *
 * @param ruleDescription what the rule says in general
 */
public record Hint(Step step, String ruleDescription, Stage stage) implements Reply {
  /** How much has been given away. */
  public enum Stage {
    WHERE,
    RULE,
    MOVE
  }

  public Hint more() {
    return new Hint(step, ruleDescription, stage == Stage.WHERE ? Stage.RULE : Stage.MOVE);
  }

  @Override
  public String text() {
    return switch (stage) {
      case WHERE -> "Look at " + Phrases.list(houses().stream().map(House::name).toList()) + ".";
      case RULE -> (step.ruleName() + ". " + ruleDescription).strip();
      case MOVE -> step.text();
    };
  }

  /** Returns where to look: whole houses, so as not to give the cell away. */
  public CellSet area() {
    return houses().stream().map(House::cells).reduce(CellSet.EMPTY, CellSet::or);
  }

  /** Tells whether the step cannot be found on a board that shows only these marks. */
  public boolean needsMoreThan(IntUnaryOperator marks) {
    Position position = step.position();
    return needsCandidates()
        && position.openCells().stream()
            .anyMatch(cell -> (position.candidates(cell) & ~marks.applyAsInt(cell)) != 0);
  }

  /** Only a single that owes nothing to an elimination, or a stale mark, shows in the digits. */
  private boolean needsCandidates() {
    Position position = step.position();
    Position digitsAlone = position.withEliminated(new int[position.layout().cellCount()]);
    return step.placements().isEmpty()
        ? step.removals().stream().anyMatch(at -> position.isCandidate(at.cell(), at.digit()))
        : step.placements().stream().noneMatch(at -> isSingle(digitsAlone, at));
  }

  private static boolean isSingle(Position position, Candidate at) {
    CellSet places = position.cellsWith(at.digit());
    return position.candidates(at.cell()) == Digits.mask(at.digit())
        || position.layout().houses().stream()
            .anyMatch(house -> house.cells().and(places).equals(CellSet.of(at.cell())));
  }

  private List<House> houses() {
    List<House> houses = new ArrayList<>();
    for (Step.HouseRole shown : step.houses()) {
      if (shown.role() == Role.BASE) {
        houses.add(shown.house());
      }
    }
    if (houses.isEmpty()) {
      Layout layout = step.position().layout();
      List<House> boxes = layout.houses(House.Kind.BOX);
      houses.addAll(boxes.isEmpty() ? layout.houses(House.Kind.ROW) : boxes);
      CellSet focus = focus();
      houses.removeIf(house -> !house.cells().intersects(focus));
    }
    return houses;
  }

  private CellSet focus() {
    CellSet pattern =
        step.groups().stream()
            .filter(group -> group.role() == Role.BASE)
            .map(Group::cells)
            .reduce(CellSet.EMPTY, CellSet::or);
    var conclusions = step.placements().isEmpty() ? step.removals() : step.placements();
    return pattern.isEmpty() ? CellSet.of(conclusions.get(0).cell()) : pattern;
  }
}
