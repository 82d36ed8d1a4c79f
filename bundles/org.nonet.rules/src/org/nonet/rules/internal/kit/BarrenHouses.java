package org.nonet.rules.internal.kit;

import java.util.BitSet;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.House;
import org.nonet.core.model.Position;

/** The memory of a rule that finds its patterns within one house. Most houses stay the same. */
public final class BarrenHouses {
  private final Changes changes = new Changes();
  private final BitSet barren = new BitSet();

  /** Starts a run of the rule. */
  public void moveTo(Position position) {
    CellSet changed = changes.until(position);
    for (House house : position.layout().houses()) {
      if (changed.intersects(house.cells())) {
        barren.clear(house.index());
      }
    }
  }

  public boolean isWorthSearching(House house) {
    return !barren.get(house.index());
  }

  /** Notes whether a house holds no pattern, with or without an effect. */
  public void note(House house, boolean isBarren) {
    barren.set(house.index(), isBarren);
  }
}
