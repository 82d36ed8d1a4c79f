package org.nonet.analysis.internal.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.extension.Fault;
import org.nonet.core.extension.Settings;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;

/**
 * Runs a rule on a thread of its own, and gives up on it after a while. A thread cannot be killed,
 * so one that ignores its monitor is abandoned; as a daemon, it does not keep Nonet from ending.
 */
public final class RuleRunner implements AutoCloseable {
  private static final long POLL_MILLIS = 50;
  private static final long GRACE_MILLIS = 2000;

  /** Keeps a rule that offers steps without end from filling the memory. */
  private static final int MOST_STEPS = 1000;

  /** What the rule found in one position, and how long that took. */
  record Run(List<Step> steps, long nanos) {}

  private final RuleDescriptor rule;
  private final Settings settings;
  private final Duration patience;
  private final IProgressMonitor monitor;
  private final IProgressMonitor leash = new NullProgressMonitor();
  private final ExecutorService runner = Executors.newSingleThreadExecutor(this::newThread);

  RuleRunner(RuleDescriptor rule, Duration patience, IProgressMonitor monitor) {
    this.rule = rule;
    this.settings = rule.widestSettings();
    this.patience = patience;
    this.monitor = monitor;
  }

  /** Returns the rule's steps in one position. */
  public static List<Step> once(
      RuleDescriptor rule, Position position, Duration patience, IProgressMonitor monitor)
      throws Failure {
    try (RuleRunner runner = new RuleRunner(rule, patience, monitor)) {
      return runner.run(position).steps();
    }
  }

  private Thread newThread(@Nullable Runnable work) {
    Thread thread = new Thread(work, "Checking the rule " + rule.id());
    thread.setDaemon(true);
    return thread;
  }

  /** Must not be called again once the rule has hung or the monitor is cancelled. */
  Run run(Position position) throws Failure {
    Future<Run> future = runner.submit(() -> runHere(position));
    // Counting polls, unlike the clock, does not blame the rule for a computer's sleep.
    for (long waited = 0; !monitor.isCanceled(); waited += POLL_MILLIS) {
      if (waited >= patience.toMillis()) {
        String problem = "did not return within " + patience.toSeconds() + " s";
        throw stop() ? hung(problem, position) : abandoned(problem + ", and ", position);
      }
      try {
        return future.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        continue;
      } catch (ExecutionException e) {
        throw new Failure(faultFor(e), position, false);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        break;
      }
    }
    if (!stop()) {
      throw abandoned("", position);
    }
    throw new OperationCanceledException();
  }

  private Run runHere(Position position) throws ContributionException {
    List<Step> steps = new ArrayList<>();
    long start = System.nanoTime();
    rule.find(position, settings, step -> steps.add(step) && steps.size() < MOST_STEPS, leash);
    long nanos = System.nanoTime() - start;
    // The sentence is the rule's code too, and the interface thread will ask for it.
    steps.forEach(Step::text);
    return new Run(steps, nanos);
  }

  private Fault faultFor(ExecutionException thrown) {
    Throwable cause = thrown.getCause();
    return cause instanceof ContributionException known
        ? known.fault()
        : fault("threw " + cause, cause);
  }

  private Failure abandoned(String lead, Position position) {
    return hung(
        lead + "ignored being cancelled. Its thread is abandoned, and may run until Nonet ends",
        position);
  }

  private Failure hung(String problem, Position position) {
    return new Failure(fault(problem, null), position, true);
  }

  private Fault fault(String problem, @Nullable Throwable cause) {
    return new Fault("rule", rule.id(), rule.bundle(), problem, cause);
  }

  /** Asks the rule to return, and tells whether it did. */
  private boolean stop() {
    close();
    try {
      return runner.awaitTermination(GRACE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperationCanceledException();
    }
  }

  @Override
  public void close() {
    leash.setCanceled(true);
    runner.shutdownNow();
  }
}
