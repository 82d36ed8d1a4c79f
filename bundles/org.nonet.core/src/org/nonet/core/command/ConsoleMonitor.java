package org.nonet.core.command;

import java.io.IOException;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/** Shows one task's progress on a terminal. */
public final class ConsoleMonitor extends NullProgressMonitor {
  private static final long PAUSE_NANOS = 200_000_000;

  private final Console console;
  private final boolean counts;
  private long lastShown = System.nanoTime();
  private int total = 1;
  private int done;
  private Supplier<OptionalDouble> share = () -> OptionalDouble.of((double) done / total);

  /** Makes a monitor that shows its progress on the console. */
  public ConsoleMonitor(Console console) {
    this(console, true);
  }

  private ConsoleMonitor(Console console, boolean counts) {
    this.console = console;
    this.counts = counts;
  }

  /** Serves a task that does not know its total, while its input may. */
  public static ConsoleMonitor following(Console console, ProgressFeed<?> input) {
    ConsoleMonitor monitor = new ConsoleMonitor(console);
    monitor.share = input::progress;
    return monitor;
  }

  /** Serves a task whose units of work mean nothing to the user. */
  public static ConsoleMonitor withoutCount(Console console) {
    return new ConsoleMonitor(console, false);
  }

  @Override
  public void beginTask(@Nullable String name, int totalWork) {
    total = totalWork;
  }

  @Override
  public void worked(int work) {
    done += work;
    if (console.showsProgress() && System.nanoTime() - lastShown > PAUSE_NANOS) {
      lastShown = System.nanoTime();
      try {
        OptionalDouble known = share.get();
        console.showProgress(
            counts ? ProgressBar.line(done, known) : ProgressBar.bar(known.orElse(0)));
      } catch (IOException e) {
        // No one is left to read the result.
        setCanceled(true);
      }
    }
  }
}
