package org.nonet.core.toolkit;

import java.util.ArrayList;
import java.util.List;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.House;
import org.nonet.core.model.House.Kind;
import org.nonet.core.model.Position;

/** A conjugate pair: the only two places of a digit in a house, read from one to the other. */
public record ConjugatePair(House house, int from, int to) {
  /** Returns a digit's pairs house by house, each forwards and then backwards. */
  public static List<ConjugatePair> all(Position position, int digit) {
    List<ConjugatePair> pairs = new ArrayList<>();
    CellSet cells = position.cellsWith(digit);
    for (House house : cells.isEmpty() ? List.<House>of() : position.layout().houses()) {
      CellSet places = cells.and(house.cells());
      if (places.size() == 2) {
        int first = places.first();
        int second = places.next(first);
        pairs.add(new ConjugatePair(house, first, second));
        pairs.add(new ConjugatePair(house, second, first));
      }
    }
    return pairs;
  }

  /** Tells whether its house is of this kind. */
  public boolean isIn(Kind kind) {
    return house.kind() == kind;
  }

  /** Tells whether a cell is one of its two places. */
  public boolean has(int cell) {
    return cell == from || cell == to;
  }
}
