package org.nonet.core.command;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.ProgressMonitorWrapper;
import org.nonet.core.work.Supervisor;

/**
 * Names a puzzle that holds the others back, and stops one that passes the time limit. A thread of
 * its own reads the clock, so the work only has to ask its monitor. A puzzle is known by a function
 * that puts its place before a message, such as {@link InputPuzzle#locate}.
 */
public final class PuzzleTimer implements Supervisor<UnaryOperator<String>>, AutoCloseable {
  /** The result of a puzzle that was stopped. */
  public static final String TIMEOUT = "timeout";

  private static final Duration SLOW = Duration.ofSeconds(5);
  private static final long TICK_MILLISECONDS = 20;

  private final Console console;
  private final long slowNanos;
  private final long limitNanos;
  private final Set<Watch> running = ConcurrentHashMap.newKeySet();
  private final Thread clock = new Thread(this::patrol, "puzzle timer");

  /** Takes the time that one puzzle may have, if there is a limit. */
  public PuzzleTimer(Console console, Optional<Duration> limit) {
    this(console, limit, SLOW);
  }

  PuzzleTimer(Console console, Optional<Duration> limit, Duration slow) {
    this.console = console;
    slowNanos = slow.toNanos();
    limitNanos = limit.map(Duration::toNanos).orElse(Long.MAX_VALUE);
    clock.setDaemon(true);
    clock.start();
  }

  @Override
  public <T> Optional<T> run(
      UnaryOperator<String> locate, IProgressMonitor monitor, Function<IProgressMonitor, T> work) {
    Watch watch = new Watch(locate, monitor);
    try (watch) {
      return Optional.of(work.apply(watch));
    } catch (OperationCanceledException e) {
      watch.rethrowUnlessExpired(e);
      return Optional.empty();
    }
  }

  /** Returns a task that is watched, and leaves the rest to another if its time runs out. */
  public <T> ParallelPrinter.Task<T> watching(
      Function<T, UnaryOperator<String>> locate,
      ParallelPrinter.Task<T> task,
      ParallelPrinter.Task<T> late) {
    return (item, output) -> {
      Watch watch = new Watch(locate.apply(item), output.monitor());
      try (watch) {
        task.run(item, new WatchedOutput(output, watch));
      } catch (OperationCanceledException e) {
        watch.rethrowUnlessExpired(e);
        late.run(item, output);
      }
    };
  }

  private void patrol() {
    try {
      while (true) {
        Thread.sleep(TICK_MILLISECONDS);
        running.forEach(Watch::check);
      }
    } catch (InterruptedException e) {
      // The command has ended.
    }
  }

  @Override
  public void close() {
    clock.interrupt();
  }

  private final class Watch extends ProgressMonitorWrapper implements AutoCloseable {
    private final UnaryOperator<String> locate;
    private volatile long began = System.nanoTime();
    private volatile boolean isPaused;
    private volatile boolean hasExpired;
    private boolean isNamed;

    Watch(UnaryOperator<String> locate, IProgressMonitor monitor) {
      super(monitor);
      this.locate = locate;
      running.add(this);
    }

    void check() {
      long now = System.nanoTime();
      if (isPaused) {
        return;
      }
      long spent = now - began;
      if (spent >= slowNanos && !isNamed && !hasExpired) {
        isNamed = true;
        String remedy = limitNanos == Long.MAX_VALUE ? "; --time-limit SECONDS would stop it" : "";
        console.warn(locate.apply("this puzzle takes long" + remedy));
      }
      hasExpired |= spent >= limitNanos;
    }

    /** Waiting for earlier puzzles, or for whoever reads the results, is not this puzzle's time. */
    void whilePaused(Consumer<String> printer, String lines) {
      isPaused = true;
      long paused = System.nanoTime();
      printer.accept(lines);
      began += System.nanoTime() - paused;
      isPaused = false;
    }

    void rethrowUnlessExpired(OperationCanceledException e) {
      if (!hasExpired || super.isCanceled()) {
        throw e;
      }
    }

    @Override
    public boolean isCanceled() {
      return hasExpired || super.isCanceled();
    }

    @Override
    public void close() {
      running.remove(this);
    }
  }

  private record WatchedOutput(Output output, Watch watch) implements Output {
    @Override
    public void print(String lines) {
      watch.whilePaused(output::print, lines);
    }

    @Override
    public void endWith(Ending ending) {
      output.endWith(ending);
    }

    @Override
    public IProgressMonitor monitor() {
      return watch;
    }
  }
}
