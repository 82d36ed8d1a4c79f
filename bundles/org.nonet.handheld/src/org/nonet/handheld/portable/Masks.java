package org.nonet.handheld.portable;

/**
 * Sets of up to nine digits or places. The lowest bit stands for the digit 1, or the first place.
 */
public final class Masks {
  private static final char[] OF_DIGIT = {0, 1, 2, 4, 8, 16, 32, 64, 128, 256};

  private Masks() {}

  /** Returns the set of one digit, or the empty set for 0. */
  public static @Wide int of(int digit) {
    return OF_DIGIT[digit];
  }

  /** Returns the lowest digit of a set that is not empty. */
  public static int first(@Wide int mask) {
    int digit = 1;
    while ((mask & OF_DIGIT[digit]) == 0) {
      digit++;
    }
    return digit;
  }

  /** Returns the size of a set. */
  public static int count(@Wide int mask) {
    int count = 0;
    for (; mask != 0; mask &= mask - 1) {
      count++;
    }
    return count;
  }

  /** Returns the set of the lowest digit of a set that is not empty. */
  public static @Wide int lowest(@Wide int mask) {
    return mask ^ (mask & (mask - 1));
  }

  /** Stands in for {@code mask & ~unwanted}, which passes through a negative value. */
  public static @Wide int without(@Wide int mask, @Wide int unwanted) {
    return mask ^ (mask & unwanted);
  }
}
