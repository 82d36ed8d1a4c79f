package org.nonet.core.command;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.work.ParallelMap;

/** Works on items with a {@link ParallelMap}, prints the results in order, and shows progress. */
public final class ParallelPrinter<T> {
  private static final int USUAL_BATCH = 512;
  private static final long NANOS_BEFORE_PROGRESS = 500_000_000;
  private static final long NANOS_BETWEEN_PROGRESS = 50_000_000;

  /** The work on one item. If it throws, the run ends after the earlier items. */
  @FunctionalInterface
  public interface Task<T> {
    /** Works on one item, on any thread, and leaves what is to be printed in the output. */
    void run(T item, Output output) throws Exception;
  }

  private final Console console;
  private final ProgressFeed<T> source;
  private final Task<T> task;
  private final AtomicLong finished = new AtomicLong();

  /** Takes the items, and the work to do on each. */
  public ParallelPrinter(Console console, ProgressFeed<T> source, Task<T> task) {
    this.console = console;
    this.source = source;
    this.task = task;
  }

  /** Returns when all is printed, or throws what ended the run. */
  public void run(int threads) throws Exception {
    run(threads, USUAL_BATCH);
  }

  /** Does the same for large items, where fewer results are worth printing at once. */
  public void run(int threads, int batchSize) throws Exception {
    long progressDue = System.nanoTime() + NANOS_BEFORE_PROGRESS;
    try (ParallelMap<Output.Ending, Exception> map =
        new ParallelMap<>(source::next, this::perform, Exception.class, threads, batchSize)) {
      while (!map.isDone()) {
        for (Output.Ending result : map.next()) {
          result.printOn(console);
        }
        console.flush();
        if (console.showsProgress() && System.nanoTime() - progressDue > 0) {
          progressDue = System.nanoTime() + NANOS_BETWEEN_PROGRESS;
          showProgress();
        }
      }
    }
  }

  private void perform(T item, Consumer<Output.Ending> results, IProgressMonitor monitor)
      throws Exception {
    task.run(item, new Results(results, monitor));
    finished.incrementAndGet();
  }

  private void showProgress() throws IOException {
    String line = ProgressBar.line(source.done(finished.get()), source.progress());
    if (!line.isEmpty()) {
      console.showProgress(line);
    }
  }

  private record Results(Consumer<Output.Ending> results, IProgressMonitor monitor)
      implements Output {
    @Override
    public void print(String lines) {
      results.accept(console -> console.print(lines));
    }

    @Override
    public void endWith(Ending ending) {
      results.accept(ending);
    }
  }
}
