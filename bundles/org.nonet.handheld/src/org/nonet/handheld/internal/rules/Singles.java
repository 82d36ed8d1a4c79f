package org.nonet.handheld.internal.rules;

import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/** The rules that place a digit. */
public final class Singles {
  private Singles() {}

  public static void fullHouse() {
    for (int house = 0; house < Grid.houseCount(); house++) {
      @Wide int open = Grid.places(house, Grid.allDigits());
      if (Masks.count(open) == 1) {
        int cell = Grid.firstCell(house, open);
        if (!offer(house, cell, Grid.candidates(cell))) {
          return;
        }
      }
    }
  }

  public static void naked() {
    for (int cell = 0; cell < Grid.cellCount(); cell++) {
      @Wide int candidates = Grid.candidates(cell);
      if (candidates != 0 && (candidates & (candidates - 1)) == 0) {
        Deduction.place(cell, Masks.first(candidates));
        if (!Deduction.offer()) {
          return;
        }
      }
    }
  }

  public static void hidden() {
    for (int house = 0; house < Grid.houseCount(); house++) {
      if (!hiddenIn(house)) {
        return;
      }
    }
  }

  public static void hiddenBoxesFirst() {
    for (int house = 0; house < Grid.houseCount(); house++) {
      if (Grid.kind(house) == Grid.BOX && !hiddenIn(house)) {
        return;
      }
    }
    for (int house = 0; house < Grid.houseCount(); house++) {
      if (Grid.kind(house) != Grid.BOX && !hiddenIn(house)) {
        return;
      }
    }
  }

  private static boolean hiddenIn(int house) {
    for (@Wide int lone = Grid.digitsWithOnePlace(house); lone != 0; lone &= lone - 1) {
      if (!offer(house, Grid.firstCell(house, Grid.places(house, Masks.lowest(lone))), lone)) {
        return false;
      }
    }
    return true;
  }

  /** Places the lowest of some digits. */
  private static boolean offer(int house, int cell, @Wide int digits) {
    Deduction.place(cell, Masks.first(digits));
    Deduction.baseHouse(house);
    return Deduction.offer();
  }
}
