package org.nonet.handheld.internal.rules;

import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/** Where one house confines a digit to its overlap with another, the rest of that one loses it. */
public final class LockedCandidates {
  private LockedCandidates() {}

  /** From boxes and regions: into all rows first, then all columns, and so on. */
  public static void pointing() {
    for (int kind = Grid.ROW; kind <= Grid.lastKind(); kind++) {
      if (!scan(false, kind, kind)) {
        return;
      }
    }
  }

  /** From rows, columns and diagonals. Two lines share too few cells to confine a digit. */
  public static void claiming() {
    scan(true, Grid.BOX, Grid.lastKind());
  }

  private static boolean scan(boolean fromLines, int firstKind, int lastKind) {
    for (int source = 0; source < Grid.houseCount(); source++) {
      int sourceKind = Grid.kind(source);
      if (fromLines == (sourceKind == Grid.BOX || sourceKind == Grid.REGION)) {
        continue;
      }
      for (@Wide int left = Grid.digitsWithSeveralPlaces(source); left != 0; left &= left - 1) {
        for (int kind = firstKind; kind <= lastKind; kind++) {
          if (kind != sourceKind && !confine(source, kind, Masks.lowest(left))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** If one house of a kind holds all the source's places for a digit, clears the rest of it. */
  private static boolean confine(int source, int kind, @Wide int digit) {
    @Wide int places = Grid.places(source, digit);
    int target = Grid.house(Grid.firstCell(source, places), kind);
    if (target == Grid.NONE) {
      return true;
    }
    while ((places &= places - 1) != 0) {
      if (Grid.house(Grid.firstCell(source, places), kind) != target) {
        return true;
      }
    }
    for (places = Grid.places(target, digit); places != 0; places &= places - 1) {
      int cell = Grid.firstCell(target, places);
      if (Grid.house(cell, Grid.kind(source)) != source) {
        Deduction.remove(cell, digit);
      }
    }
    Deduction.baseHouse(source);
    return Deduction.offer();
  }
}
