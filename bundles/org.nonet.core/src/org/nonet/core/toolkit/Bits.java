package org.nonet.core.toolkit;

/**
 * Sets of small numbers as bare words, for the inner loops of a search, where a {@link
 * java.util.BitSet} is too slow. Bit <i>i</i> of word <i>w</i> stands for 64<i>w</i> + <i>i</i>.
 * Sets that meet in one call have the same length, and a method that returns nothing changes the
 * first.
 */
public final class Bits {
  private Bits() {}

  /** Returns an empty set with room for the numbers below {@code size}. */
  public static long[] none(int size) {
    return new long[(size + 63) >> 6];
  }

  /** Returns so many empty sets. Java makes {@code new long[n][m]} by a far slower way. */
  public static long[][] table(int count, int size) {
    long[][] sets = new long[count][];
    for (int i = 0; i < count; i++) {
      sets[i] = none(size);
    }
    return sets;
  }

  /**
   * Returns so many empty sets, laid out by word and then by set. A loop over many sets then needs
   * no inner one over their few words.
   */
  public static long[][] columns(int count, int size) {
    long[][] columns = new long[(size + 63) >> 6][];
    for (int word = 0; word < columns.length; word++) {
      columns[word] = new long[count];
    }
    return columns;
  }

  /** Tells whether one of the sets in {@link #columns} has a member. */
  public static boolean has(long[][] columns, int set, int bit) {
    return (columns[bit >> 6][set] >>> bit & 1) != 0;
  }

  /** Adds a bit to one of many sets that are stored word by word. */
  public static void add(long[][] columns, int set, int bit) {
    columns[bit >> 6][set] |= 1L << bit;
  }

  /** Returns the lowest member among some bits of the word at an index. */
  static int lowest(int word, long bits) {
    return (word << 6) + Long.numberOfTrailingZeros(bits);
  }

  /** Tells whether a set has a bit. */
  public static boolean has(long[] set, int bit) {
    return (set[bit >> 6] >>> bit & 1) != 0;
  }

  /** Adds a bit to a set. */
  public static void add(long[] set, int bit) {
    set[bit >> 6] |= 1L << bit;
  }

  /** Takes a bit out of a set. */
  public static void remove(long[] set, int bit) {
    set[bit >> 6] &= ~(1L << bit);
  }

  /** Adds the other set's bits to the first. */
  public static void addAll(long[] set, long[] other) {
    for (int i = 0; i < set.length; i++) {
      set[i] |= other[i];
    }
  }

  /** Takes the other set's bits out of the first. */
  public static void removeAll(long[] set, long[] other) {
    for (int i = 0; i < set.length; i++) {
      set[i] &= ~other[i];
    }
  }

  /** Keeps in the first set only the bits that the other has too. */
  public static void retain(long[] set, long[] other) {
    for (int i = 0; i < set.length; i++) {
      set[i] &= other[i];
    }
  }

  /** Keeps only what was not known, adds that to the known, and tells whether there is any. */
  static boolean keepNew(long[] set, long[] known) {
    long any = 0;
    for (int i = 0; i < set.length; i++) {
      set[i] &= ~known[i];
      known[i] |= set[i];
      any |= set[i];
    }
    return any != 0;
  }

  /** Returns a new set of all that it lacks, up to the end of its last word. */
  public static long[] complement(long[] set) {
    long[] others = new long[set.length];
    for (int i = 0; i < set.length; i++) {
      others[i] = ~set[i];
    }
    return others;
  }

  /** Returns a new set of what both hold. */
  public static long[] common(long[] one, long[] other) {
    long[] both = one.clone();
    retain(both, other);
    return both;
  }

  /** Tells whether two sets share a bit. */
  public static boolean intersect(long[] one, long[] other) {
    for (int i = 0; i < one.length; i++) {
      if ((one[i] & other[i]) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether the first set has every bit of the other. */
  public static boolean containsAll(long[] set, long[] other) {
    for (int i = 0; i < set.length; i++) {
      if ((other[i] & ~set[i]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether a set has no bit. */
  public static boolean isEmpty(long[] set) {
    return !intersect(set, set);
  }

  /** Returns the number of bits in a set. */
  public static int count(long[] set) {
    int count = 0;
    for (long word : set) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Returns the lowest member, or -1. */
  public static int first(long[] set) {
    return next(set, -1);
  }

  /** Returns the lowest member above the given number, or -1. */
  public static int next(long[] set, int bit) {
    long wanted = -1L << (bit + 1);
    for (int i = (bit + 1) >> 6; i < set.length; i++) {
      long word = set[i] & wanted;
      if (word != 0) {
        return lowest(i, word);
      }
      wanted = -1L;
    }
    return -1;
  }

  /** Returns a set's bits in rising order. */
  public static int[] toArray(long[] set) {
    int[] members = new int[count(set)];
    int filled = 0;
    for (int i = 0; i < set.length; i++) {
      for (long word = set[i]; word != 0; word &= word - 1) {
        members[filled++] = lowest(i, word);
      }
    }
    return members;
  }
}
