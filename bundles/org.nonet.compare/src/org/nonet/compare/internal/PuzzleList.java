package org.nonet.compare.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.nonet.core.format.Entry;
import org.nonet.core.format.EntryReader;
import org.nonet.core.format.InputProblem;
import org.nonet.core.format.PuzzleInput;
import org.nonet.core.internal.files.FileErrors;

/** The puzzles of a file, and what could not be read in it. */
public record PuzzleList(String source, List<Entry> entries, List<InputProblem> problems) {
  /** Reads up to a number of puzzles. Throws with file, line and cause if there is none. */
  public static PuzzleList read(Path file, PuzzleInput input, int limit, IProgressMonitor monitor)
      throws IOException {
    String name = String.valueOf(file.getFileName());
    List<Entry> entries = new ArrayList<>();
    List<InputProblem> problems = new ArrayList<>();
    try (InputStream in = FileErrors.open(file);
        EntryReader reader = input.open(name, in, problems::add)) {
      for (Entry next = reader.next();
          next != null;
          next = entries.size() < limit ? reader.next() : null) {
        if (monitor.isCanceled()) {
          throw new OperationCanceledException();
        }
        entries.add(next);
      }
    }
    if (entries.isEmpty()) {
      throw new IOException(
          problems.isEmpty() ? name + ": there is no puzzle in it" : problems.get(0).message());
    }
    return new PuzzleList(name, entries, problems);
  }

  /**
   * Adds the puzzles to a contest, on several threads, and returns them in order. If it is
   * cancelled, it returns those that were done.
   *
   * @param progress hears how many are done, on the calling thread
   */
  public List<Pairing> run(
      Contest contest, int threads, IntConsumer progress, IProgressMonitor monitor)
      throws InterruptedException {
    IProgressMonitor stop = new NullProgressMonitor();
    AtomicInteger taken = new AtomicInteger();
    Map<Integer, Pairing> done = new ConcurrentHashMap<>();
    AtomicReference<Optional<Throwable>> failure = new AtomicReference<>(Optional.empty());
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    for (int i = 0; i < threads; i++) {
      pool.execute(
          () -> {
            try {
              for (int next = taken.getAndIncrement();
                  next < entries.size() && !stop.isCanceled();
                  next = taken.getAndIncrement()) {
                done.put(next, contest.add(source, entries.get(next), stop).pairing());
              }
            } catch (OperationCanceledException e) {
              stop.setCanceled(true);
            } catch (RuntimeException | Error e) {
              failure.set(Optional.of(e));
              stop.setCanceled(true);
            }
          });
    }
    pool.shutdown();
    try {
      do {
        progress.accept(done.size());
        if (monitor.isCanceled()) {
          stop.setCanceled(true);
        }
      } while (!pool.awaitTermination(100, TimeUnit.MILLISECONDS));
    } finally {
      stop.setCanceled(true);
    }
    if (failure.get().isPresent()) {
      throw new IllegalStateException(failure.get().get());
    }
    return List.copyOf(new TreeMap<>(done).values());
  }
}
