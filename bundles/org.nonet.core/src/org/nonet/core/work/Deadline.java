package org.nonet.core.work;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.ProgressMonitorWrapper;

/** A monitor that also counts as cancelled once some time has passed. */
public final class Deadline extends ProgressMonitorWrapper {
  private final long start = System.nanoTime();
  private final long nanos;

  /** Makes a monitor that is cancelled when the other is, or once so much time has passed. */
  public Deadline(IProgressMonitor monitor, Duration patience) {
    super(monitor);
    nanos = TimeUnit.NANOSECONDS.convert(patience);
  }

  /** Returns the result of some work, or nothing if time ran out. A real cancel still throws. */
  public static <T> Optional<T> within(
      Duration patience, IProgressMonitor monitor, Function<IProgressMonitor, T> work) {
    try {
      return Optional.of(work.apply(new Deadline(monitor, patience)));
    } catch (OperationCanceledException e) {
      if (monitor.isCanceled()) {
        throw e;
      }
      return Optional.empty();
    }
  }

  @Override
  public boolean isCanceled() {
    return super.isCanceled() || System.nanoTime() - start >= nanos;
  }
}
