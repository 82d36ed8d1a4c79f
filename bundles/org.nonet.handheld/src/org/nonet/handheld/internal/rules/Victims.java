package org.nonet.handheld.internal.rules;

import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Wide;

/** The candidates that see every place of which one must hold their digit. */
final class Victims {
  private Victims() {}

  /** Takes three places; where there are only two, name one twice. */
  static void remove(int first, int second, int third, @Wide int digit) {
    for (int cell = 0; cell < Grid.cellCount(); cell++) {
      if ((Grid.candidates(cell) & digit) != 0
          && Grid.sees(cell, first)
          && Grid.sees(cell, second)
          && Grid.sees(cell, third)) {
        Deduction.remove(cell, digit);
      }
    }
  }
}
