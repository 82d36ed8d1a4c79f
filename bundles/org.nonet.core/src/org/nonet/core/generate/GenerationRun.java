package org.nonet.core.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.model.Puzzle;
import org.nonet.core.work.Cancellation;
import org.nonet.core.work.Feed;
import org.nonet.core.work.ParallelMap;

/**
 * Makes the first puzzles of a seed's series on several threads. Any thread may watch it, and what
 * it has found outlasts a cancel or a failure.
 */
public final class GenerationRun {
  private final Generation generation;
  private final long seed;
  private final int count;
  private final List<Puzzle> found = Collections.synchronizedList(new ArrayList<>());

  /** Prepares to make so many puzzles. The same seed gives the same puzzles. */
  public GenerationRun(Generation generation, long seed, int count) {
    this.generation = generation;
    this.seed = seed;
    this.count = count;
  }

  /**
   * Returns when all are found, or throws what {@link Generation#make} threw.
   *
   * @param listener follows the populations of one of the threads
   */
  public void run(int threads, FitnessListener listener, IProgressMonitor monitor)
      throws Exception {
    AtomicReference<@Nullable Thread> followed = new AtomicReference<>();
    FitnessListener ofOneThread =
        (number, best, mean) -> {
          followed.compareAndSet(null, Thread.currentThread());
          if (followed.get() == Thread.currentThread()) {
            listener.evolved(number, best, mean);
          }
        };
    ParallelMap.Task<Integer, Puzzle, Exception> task =
        (index, results, stop) -> results.accept(generation.make(seed, index, ofOneThread, stop));
    Feed<Integer, Exception> indices = Feed.of(IntStream.range(0, count).iterator());
    try (ParallelMap<Puzzle, Exception> map =
        new ParallelMap<>(indices, task, Exception.class, threads, 512)) {
      try {
        while (!map.isDone()) {
          Cancellation.check(monitor);
          found.addAll(map.next());
        }
      } finally {
        found.addAll(map.stop());
      }
    }
  }

  /** Returns the seed with which the run can be repeated. */
  public long seed() {
    return seed;
  }

  /** Returns how many puzzles were asked for. */
  public int wanted() {
    return count;
  }

  /** Returns how many puzzles there are so far. */
  public int foundCount() {
    return found.size();
  }

  /** Returns the puzzles so far, in the seed's order. */
  public List<Puzzle> found() {
    return List.copyOf(found);
  }

  /** Returns the puzzle that was found last, if there is one. */
  public Optional<Puzzle> latest() {
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(found.size() - 1));
  }
}
