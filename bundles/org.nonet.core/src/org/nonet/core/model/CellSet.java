package org.nonet.core.model;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** An immutable set of cells. It iterates in reading order. */
public final class CellSet implements Iterable<Integer> {
  private static final long[] NO_WORDS = {};

  /** The set without cells. */
  public static final CellSet EMPTY = new CellSet(0, 0, NO_WORDS);

  // Two fields hold every layout up to 11x11, so that sets on a 9x9 need no array.
  private final long low;
  private final long high;
  // Never ends in a zero word, so equal sets have equal arrays.
  private final long[] rest;

  private CellSet(long low, long high, long[] rest) {
    this.low = low;
    this.high = high;
    this.rest = rest;
  }

  /** Returns the set of one cell. */
  public static CellSet of(int cell) {
    return cell >>> 7 == 0
        ? new CellSet(cell < 64 ? 1L << cell : 0, cell < 64 ? 0 : 1L << cell, NO_WORDS)
        : of(new int[] {cell});
  }

  /** Returns the set of these cells. */
  public static CellSet of(int... cells) {
    int highest = 0;
    for (int cell : cells) {
      if (cell < 0) {
        throw new IllegalArgumentException("There is no cell " + cell);
      }
      highest = Math.max(highest, cell);
    }
    long[] words = wordsFor(highest + 1);
    for (int cell : cells) {
      words[cell >> 6] |= 1L << cell;
    }
    return ofWords(words);
  }

  static long[] wordsFor(int cellCount) {
    return new long[Math.max(2, (cellCount + 63) >> 6)];
  }

  static CellSet ofWords(long[] words) {
    int end = words.length;
    while (end > 2 && words[end - 1] == 0) {
      end--;
    }
    return new CellSet(words[0], words[1], end == 2 ? NO_WORDS : Arrays.copyOfRange(words, 2, end));
  }

  /** Tells whether a cell is in the set. */
  public boolean contains(int cell) {
    return cell >= 0 && (word(cell >> 6) >>> cell & 1) != 0;
  }

  /** Tells whether every cell of another set is in this one. */
  public boolean containsAll(CellSet other) {
    return other.rest.length == 0
        ? (other.low & ~low | other.high & ~high) == 0
        : other.minus(this).isEmpty();
  }

  /** Tells whether the two sets share a cell. */
  public boolean intersects(CellSet other) {
    return (low & other.low | high & other.high) != 0 || rest.length > 0 && !and(other).isEmpty();
  }

  /** Tells whether the set has no cell. */
  public boolean isEmpty() {
    return (low | high) == 0 && rest.length == 0;
  }

  /** Returns the number of cells. */
  public int size() {
    int size = Long.bitCount(low) + Long.bitCount(high);
    for (long word : rest) {
      size += Long.bitCount(word);
    }
    return size;
  }

  /** Returns the cells that are in both sets. */
  public CellSet and(CellSet other) {
    if (rest.length == 0 || other.rest.length == 0) {
      return new CellSet(low & other.low, high & other.high, NO_WORDS);
    }
    long[] words = new long[wordCount()];
    for (int i = 0; i < words.length; i++) {
      words[i] = word(i) & other.word(i);
    }
    return ofWords(words);
  }

  /** Returns the cells that are in either set. */
  public CellSet or(CellSet other) {
    if (other.rest.length == 0) {
      return new CellSet(low | other.low, high | other.high, rest);
    }
    long[] words = new long[Math.max(wordCount(), other.wordCount())];
    for (int i = 0; i < words.length; i++) {
      words[i] = word(i) | other.word(i);
    }
    return ofWords(words);
  }

  /** Returns the cells that are not in the other set. */
  public CellSet minus(CellSet other) {
    if (rest.length == 0 || other.rest.length == 0) {
      return new CellSet(low & ~other.low, high & ~other.high, rest);
    }
    long[] words = new long[wordCount()];
    for (int i = 0; i < words.length; i++) {
      words[i] = word(i) & ~other.word(i);
    }
    return ofWords(words);
  }

  /** Returns this set and one more cell. */
  public CellSet with(int cell) {
    return or(of(cell));
  }

  /** Returns this set without a cell. */
  public CellSet without(int cell) {
    return minus(of(cell));
  }

  /** Returns the cells that pass a test. */
  public CellSet filter(IntPredicate test) {
    long[] words = new long[wordCount()];
    for (int cell = first(); cell >= 0; cell = next(cell)) {
      if (test.test(cell)) {
        words[cell >> 6] |= 1L << cell;
      }
    }
    return ofWords(words);
  }

  /** Returns the first cell, or -1 if the set is empty. */
  public int first() {
    return next(-1);
  }

  /** Returns the first cell after the given one, or -1 if there is none. */
  public int next(int cell) {
    int from = cell + 1;
    if (from < 64 && low >>> from != 0) {
      return from + Long.numberOfTrailingZeros(low >>> from);
    }
    from = Math.max(from, 64);
    if (from < 128 && high >>> from != 0) {
      return from + Long.numberOfTrailingZeros(high >>> from);
    }
    return rest.length == 0 ? -1 : firstOfRest(Math.max(from, 128));
  }

  private int firstOfRest(int from) {
    long wanted = -1L << from;
    for (int i = from >> 6; i < wordCount(); i++) {
      long bits = word(i) & wanted;
      if (bits != 0) {
        return (i << 6) + Long.numberOfTrailingZeros(bits);
      }
      wanted = -1L;
    }
    return -1;
  }

  /** Returns the cells in reading order. */
  public int[] toArray() {
    int[] cells = new int[size()];
    int cell = -1;
    for (int i = 0; i < cells.length; i++) {
      cell = next(cell);
      cells[i] = cell;
    }
    return cells;
  }

  /** Returns the cells in reading order. */
  public IntStream stream() {
    return Arrays.stream(toArray());
  }

  @Override
  public Iterator<Integer> iterator() {
    return new Iterator<>() {
      private int ahead = first();

      @Override
      public boolean hasNext() {
        return ahead >= 0;
      }

      @Override
      public Integer next() {
        int cell = ahead;
        if (cell < 0) {
          throw new NoSuchElementException();
        }
        ahead = CellSet.this.next(cell);
        return cell;
      }
    };
  }

  private int wordCount() {
    return 2 + rest.length;
  }

  private long word(int index) {
    if (index < 2) {
      return index == 0 ? low : high;
    }
    return index < wordCount() ? rest[index - 2] : 0;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof CellSet other
        && low == other.low
        && high == other.high
        && Arrays.equals(rest, other.rest);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * Long.hashCode(low) + Long.hashCode(high)) + Arrays.hashCode(rest);
  }

  @Override
  public String toString() {
    return Arrays.toString(toArray());
  }
}
