package org.nonet.core.toolkit;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable set of candidates, by their numbers in one {@link Candidates}, which supplies the
 * first sets. Sets of different positions do not mix.
 */
public final class CandidateSet {
  final long[] words;

  CandidateSet(long[] words) {
    this.words = words;
  }

  /** Returns the candidates that are in both sets. */
  public CandidateSet and(CandidateSet other) {
    return new CandidateSet(Bits.common(words, other.words));
  }

  /** Returns the candidates that are in either set. */
  public CandidateSet or(CandidateSet other) {
    long[] either = words.clone();
    Bits.addAll(either, other.words);
    return new CandidateSet(either);
  }

  /** Returns the candidates that are not in the other set. */
  public CandidateSet minus(CandidateSet other) {
    long[] rest = words.clone();
    Bits.removeAll(rest, other.words);
    return new CandidateSet(rest);
  }

  /** Tells whether every candidate of another set is in this one. */
  public boolean containsAll(CandidateSet other) {
    return Bits.containsAll(words, other.words);
  }

  /** Tells whether the two sets share a candidate. */
  public boolean intersects(CandidateSet other) {
    return Bits.intersect(words, other.words);
  }

  /** Tells whether the set has no candidate. */
  public boolean isEmpty() {
    return Bits.isEmpty(words);
  }

  /** Returns the numbers, lowest first. */
  public int[] toArray() {
    return Bits.toArray(words);
  }

  /** Returns one word of the set as {@link Bits}, for a search that follows 64 at a time. */
  public long word(int index) {
    return words[index];
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof CandidateSet other && Arrays.equals(words, other.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
