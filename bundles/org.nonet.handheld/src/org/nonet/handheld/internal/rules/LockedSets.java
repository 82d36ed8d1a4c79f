package org.nonet.handheld.internal.rules;

import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/**
 * The rules in which <i>n</i> items have only <i>n</i> choices between them. Cells and their digits
 * make a naked subset, digits and their cells a hidden one, and lines and their crossings a fish.
 */
public final class LockedSets {
  private static final int MAX_SET = 4;

  /** Each item's choices, or 0 if it takes no part. */
  private static final char[] CHOICES = new char[Grid.MAX_SIZE];

  private static final byte[] PICKED = new byte[MAX_SET];

  /** At index <i>i</i>, all the choices of the first <i>i</i> picked items. */
  private static final char[] POOLED = new char[MAX_SET + 1];

  private static int setSize;
  private static int pickedCount;
  private static int nextItem;

  /** The items of the set that {@link #nextSet} found, and their choices. */
  private static @Wide int items;

  private static @Wide int choices;

  private LockedSets() {}

  public static void naked(int size) {
    setSize = size;
    for (int house = 0; house < Grid.houseCount(); house++) {
      for (int item = 0; item < Grid.size(); item++) {
        list(item, Grid.candidates(Grid.cell(house, item)));
      }
      while (nextSet()) {
        removeFromRest(house, items, choices);
        if (!offerIn(house)) {
          return;
        }
      }
    }
  }

  public static void hidden(int size) {
    setSize = size;
    for (int house = 0; house < Grid.houseCount(); house++) {
      for (int item = 0; item < Grid.size(); item++) {
        list(item, Grid.places(house, Masks.of(item + 1)));
      }
      while (nextSet()) {
        removeFromRest(house, Grid.allDigits() ^ choices, Grid.allDigits() ^ items);
        if (!offerIn(house)) {
          return;
        }
      }
    }
  }

  /** On rows, then on columns. */
  public static void fish(int size) {
    setSize = size;
    for (int firstBase = 0; firstBase <= Grid.size(); firstBase += Grid.size()) {
      for (@Wide int digit = 1; digit < Grid.allDigits(); digit <<= 1) {
        for (int line = 0; line < Grid.size(); line++) {
          list(line, Grid.places(firstBase + line, digit));
        }
        while (nextSet()) {
          for (; choices != 0; choices &= choices - 1) {
            removeFromRest(Grid.size() - firstBase + Masks.first(choices) - 1, items, digit);
          }
          if (!offerIn(firstBase + PICKED[0])) {
            return;
          }
        }
      }
    }
  }

  /** Sets an item's choices, and starts the search afresh. */
  private static void list(int item, @Wide int itsChoices) {
    int count = Masks.count(itsChoices);
    CHOICES[item] = (char) (count == 1 || count > setSize ? 0 : itsChoices);
    pickedCount = 0;
    nextItem = 0;
  }

  /** Picks the next locked set in dictionary order, if there is one. */
  private static boolean nextSet() {
    while (pickedCount != 0 || nextItem != Grid.size()) {
      if (pickedCount == setSize || nextItem == Grid.size()) {
        nextItem = PICKED[--pickedCount] + 1;
        continue;
      }
      int item = nextItem++;
      choices = CHOICES[item];
      if (choices == 0) {
        continue;
      }
      choices |= POOLED[pickedCount];
      if (Masks.count(choices) <= setSize) {
        PICKED[pickedCount++] = (byte) item;
        POOLED[pickedCount] = (char) choices;
        if (pickedCount == setSize) {
          items = 0;
          for (int i = 0; i < setSize; i++) {
            items |= Masks.of(PICKED[i] + 1);
          }
          return true;
        }
      }
    }
    return false;
  }

  /** Removes digits from a house, but for the cells at some of its places. */
  private static void removeFromRest(int house, @Wide int spared, @Wide int digits) {
    @Wide int places = Masks.without(Grid.places(house, digits), spared);
    for (; places != 0; places &= places - 1) {
      Deduction.remove(Grid.firstCell(house, places), digits);
    }
  }

  private static boolean offerIn(int house) {
    Deduction.baseHouse(house);
    return Deduction.offer();
  }
}
