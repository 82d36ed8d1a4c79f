package org.nonet.handheld.internal.rules;

import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * Two lines have two places each for a digit, and a place of one, its foot, sees the foot of the
 * other. So one of the other two places, the tips, holds the digit.
 */
public final class TurbotFish {
  /** The two places for the digit in each row and column, or 0 if it has more or fewer. */
  private static final char[] PAIRS = new char[2 * Grid.MAX_SIZE];

  private static @Wide int digit;

  private TurbotFish() {}

  /** The lines are parallel, and the feet stand on one cross line. */
  public static void skyscraper() {
    for (digit = 1; digit < Grid.allDigits(); digit <<= 1) {
      notePairs();
      for (int line = 0; line < 2 * Grid.size(); line++) {
        for (@Wide int feet = PAIRS[line]; feet != 0; feet &= feet - 1) {
          if (!skyscraperOn(line, Masks.lowest(feet))) {
            return;
          }
        }
      }
    }
  }

  /** The lines are a row and a column, and the feet share a box. */
  public static void kite() {
    for (digit = 1; digit < Grid.allDigits(); digit <<= 1) {
      notePairs();
      for (int row = 0; row < Grid.size(); row++) {
        for (@Wide int feet = PAIRS[row]; feet != 0; feet &= feet - 1) {
          if (!kiteOn(row, Grid.firstCell(row, feet), tip(row, Masks.lowest(feet)))) {
            return;
          }
        }
      }
    }
  }

  private static void notePairs() {
    for (int line = 0; line < 2 * Grid.size(); line++) {
      @Wide int places = Grid.places(line, digit);
      PAIRS[line] = (char) (Masks.count(places) == 2 ? places : 0);
    }
  }

  private static int tip(int line, @Wide int foot) {
    return Grid.firstCell(line, PAIRS[line] ^ foot);
  }

  private static boolean skyscraperOn(int line, @Wide int foot) {
    for (int other = line + 1; Grid.kind(other) == Grid.kind(line); other++) {
      // Equal pairs are an X-wing.
      if ((PAIRS[other] & foot) != 0 && PAIRS[other] != PAIRS[line]) {
        int tip = tip(line, foot);
        Victims.remove(tip, tip(other, foot), tip, digit);
        Deduction.baseHouse(line);
        if (!Deduction.offer()) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean kiteOn(int row, int rowFoot, int rowTip) {
    for (int column = Grid.size(); column < 2 * Grid.size(); column++) {
      for (@Wide int feet = PAIRS[column]; feet != 0; feet &= feet - 1) {
        int foot = Grid.firstCell(column, feet);
        int tip = tip(column, Masks.lowest(feet));
        if (foot != rowFoot && areTied(rowFoot, rowTip, foot, tip)) {
          int corner = Grid.cell(Grid.house(rowTip, Grid.COLUMN), Grid.house(tip, Grid.ROW));
          Deduction.remove(corner, digit);
          Deduction.baseHouse(row);
          if (!Deduction.offer()) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Tells whether a box or a region holds both feet, and neither of two different tips. */
  private static boolean areTied(int foot, int tip, int otherFoot, int otherTip) {
    for (int kind = Grid.BOX; kind <= Grid.lastKind(); kind += Grid.REGION - Grid.BOX) {
      int house = Grid.house(foot, kind);
      if (house != Grid.NONE
          && Grid.house(otherFoot, kind) == house
          && Grid.house(tip, kind) != house
          && Grid.house(otherTip, kind) != house) {
        return tip != otherTip;
      }
    }
    return false;
  }
}
