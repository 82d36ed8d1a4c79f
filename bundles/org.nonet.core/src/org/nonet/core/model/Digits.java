package org.nonet.core.model;

/**
 * Digits count from 1, and 0 stands for an empty cell. A set of digits is an {@code int} mask in
 * which bit <i>d</i> - 1 stands for digit <i>d</i>.
 */
public final class Digits {
  private static final String SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

  private Digits() {}

  /** A shift would wrap round, and turn 70 into 6. */
  private static int checked(int digit) {
    if (digit < 0 || digit > Layout.MAX_SIZE) {
      throw noDigit(digit);
    }
    return digit;
  }

  private static IllegalArgumentException noDigit(int digit) {
    return new IllegalArgumentException(
        digit + " is no digit; even the largest grid has only 1 to " + Layout.MAX_SIZE);
  }

  /** Returns the mask of one digit; for 0, the empty mask. */
  public static int mask(int digit) {
    return 1 << checked(digit) >>> 1;
  }

  /** Returns the mask of the digits from 1 to {@code size}. */
  public static int all(int size) {
    return (1 << checked(size)) - 1;
  }

  /** Tells whether a mask has a digit. */
  public static boolean contains(int mask, int digit) {
    return (mask & mask(digit)) != 0;
  }

  /** Returns the number of digits in a mask. */
  public static int count(int mask) {
    return Integer.bitCount(mask);
  }

  /** Returns the lowest digit of a mask, or 0 if it is empty. */
  public static int first(int mask) {
    return mask == 0 ? 0 : Integer.numberOfTrailingZeros(mask) + 1;
  }

  /** Returns the digits of a mask, lowest first. */
  public static int[] toArray(int mask) {
    int[] digits = new int[count(mask)];
    int left = mask;
    for (int i = 0; i < digits.length; i++) {
      digits[i] = first(left);
      left &= left - 1;
    }
    return digits;
  }

  /** Returns a dot for 0, then 1 to 9, then A to P. */
  public static char symbol(int digit) {
    return SYMBOLS.charAt(checked(digit));
  }

  /** Returns the symbols of a mask's digits, such as {@code 247}. */
  public static String symbols(int mask) {
    StringBuilder text = new StringBuilder();
    for (int digit : toArray(mask)) {
      text.append(symbol(digit));
    }
    return text.toString();
  }

  /** Returns the digit that a symbol of either case stands for, or 0 if it is no digit. */
  public static int parse(char symbol) {
    int digit = symbol < 128 ? Character.digit(symbol, SYMBOLS.length()) : 0;
    return Math.max(digit, 0);
  }
}
