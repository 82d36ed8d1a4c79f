package org.nonet.handheld.internal.rules;

import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * The XY-wing and the XYZ-wing. A pivot with the candidates XY, or XYZ, sees pincers with XZ and
 * YZ. One of the cells must be Z, so the cells that see each place for it lose it.
 */
public final class Wings {
  private Wings() {}

  /** Takes the number of the pivot's candidates. */
  public static void find(int size) {
    for (int pivot = 0; pivot < Grid.cellCount(); pivot++) {
      if (Masks.count(Grid.candidates(pivot)) == size && !around(pivot, size)) {
        return;
      }
    }
  }

  private static boolean around(int pivot, int size) {
    @Wide int own = Grid.candidates(pivot);
    for (int first = 0; first < Grid.cellCount(); first++) {
      @Wide int one = Grid.candidates(first);
      if (Masks.count(one) != 2 || Masks.count(own ^ one) != 4 - size || !Grid.sees(pivot, first)) {
        continue;
      }
      @Wide int all = own | one;
      for (int second = first; second < Grid.cellCount(); second++) {
        @Wide int other = Grid.candidates(second);
        // In either wing, any two of the three cells hold all three digits.
        if (other != 0
            && (other | one) == all
            && (other | own) == all
            && Masks.count(other) == 2
            && Grid.sees(pivot, second)) {
          Victims.remove(first, second, size == 2 ? first : pivot, one & other);
          Deduction.base(pivot, own);
          if (!Deduction.offer()) {
            return false;
          }
        }
      }
    }
    return true;
  }
}
