package org.nonet.rules.internal;

import org.nonet.core.model.CellSet;
import org.nonet.core.model.House;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.core.rule.Step;
import org.nonet.rules.internal.kit.BarrenHouses;
import org.nonet.rules.internal.kit.Indices;

/** A rule that looks, house by house, for <i>n</i> cells that are tied to <i>n</i> digits. */
abstract class Subset implements Rule {
  private final int size;
  private final BarrenHouses barren = new BarrenHouses();

  Subset(int size) {
    this.size = size;
  }

  @Override
  public void find(Position position, RuleContext context) {
    barren.moveTo(position);
    for (House house : position.layout().houses()) {
      if (barren.isWorthSearching(house)
          && (context.monitor().isCanceled() || !scan(position, context, house))) {
        return;
      }
    }
  }

  private boolean scan(Position position, RuleContext context, House house) {
    barren.note(house, true);
    int[] open = position.openCells().and(house.cells()).toArray();
    if (open.length <= size) {
      return true;
    }
    int[] candidates = new int[open.length];
    for (int i = 0; i < open.length; i++) {
      candidates[i] = position.candidates(open[i]);
    }
    return find(
        candidates,
        position.layout().size(),
        (cells, digits) -> {
          barren.note(house, false);
          return context.offer(step(position, context, house, Indices.pick(open, cells), digits));
        });
  }

  final int size() {
    return size;
  }

  /** Hands over each subset as a mask of indices and one of digits, while more are wanted. */
  abstract boolean find(int[] candidates, int digitCount, LockedSets.Receiver receiver);

  abstract Step.Builder step(
      Position position, RuleContext context, House house, CellSet cells, int digits);
}
