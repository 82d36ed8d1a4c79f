package org.nonet.core.search;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.internal.search.BandSearch;
import org.nonet.core.internal.search.BatchLines;
import org.nonet.core.internal.search.BatchSearch;
import org.nonet.core.model.Position;

/**
 * Counts the solutions of many classic 9x9 puzzles together, which can be several times as fast as
 * {@link Search}. Add some hundreds, {@link #search}, read the results, {@link #clear} and go on.
 * Lines cost no allocation. A batch serves one thread at a time.
 *
 * <p>It uses the processor's vector instructions where the JVM allows it, by either {@code
 * --add-modules jdk.incubator.vector} or {@code --add-exports
 * java.base/jdk.internal.module=ALL-UNNAMED}. The results are the same without them.
 */
public final class Batch {
  /** The length of a line: a character of ASCII for each cell. */
  public static final int LINE = 81;

  private final BatchLines batch;
  private final BatchSearch search;

  /**
   * @param keepsSolutions whether {@link #copySolution} will be used
   */
  public Batch(int capacity, boolean keepsSolutions) {
    batch = new BatchLines(capacity, keepsSolutions);
    search = new BatchSearch(batch);
  }

  /** Returns how many puzzles it holds. */
  public int size() {
    return batch.size();
  }

  /** Tells whether it has no room for another puzzle. */
  public boolean isFull() {
    return batch.isFull();
  }

  /** Takes all the puzzles out, so that it can be filled again. */
  public void clear() {
    batch.clear();
  }

  /** Adds a line of digits, with 0 or a dot for an empty cell. Answers false to any other. */
  public boolean add(byte[] text, int offset) {
    if (isFull()) {
      throw new IllegalStateException("the batch is full");
    }
    return batch.add(text, offset);
  }

  /** Adds a position, or answers false if it is more than digits in a classic grid. */
  public boolean add(Position position) {
    return BandSearch.accepts(position.puzzle())
        && !position.puzzle().hasStartingCandidates()
        && position.openCells().filter(cell -> position.eliminated(cell) != 0).isEmpty()
        && add(position.line().getBytes(StandardCharsets.US_ASCII), 0);
  }

  /** Counts each puzzle's solutions, but no further than the limit, which is at least 1. */
  public void search(int limit, IProgressMonitor monitor) {
    if (limit < 1) {
      throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
    }
    search.run(limit, monitor);
  }

  /** Returns what the last search counted. */
  public int count(int index) {
    return batch.count(Objects.checkIndex(index, size()));
  }

  /** Writes a puzzle's line, with a dot for each empty cell. */
  public void copyLine(int index, byte[] target, int offset) {
    batch.copyLine(Objects.checkIndex(index, size()), target, offset);
  }

  /** Writes the line of a solution that the last search counted. Of several, it may be any. */
  public void copySolution(int index, byte[] target, int offset) {
    if (count(index) == 0) {
      throw new IllegalStateException("puzzle " + index + " has no solution");
    }
    batch.copySolution(index, target, offset);
  }
}
