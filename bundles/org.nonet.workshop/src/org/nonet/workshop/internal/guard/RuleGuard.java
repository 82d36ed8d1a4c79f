package org.nonet.workshop.internal.guard;

import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.extension.FaultException;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;

/**
 * Watches over every call of one rule. A rule that overdraws its {@link Allowance} is not called
 * again, or a list of puzzles would wait for it once for each.
 */
public final class RuleGuard {
  private static final long LOOK_EVERY_MILLIS = 5;

  private final String project;
  private final Map<String, byte[]> classes;
  private final String ruleClass;
  private final BooleanSupplier mayRun;
  private volatile String offence = "";

  /** Takes class files that {@link CheckInserter} has rewritten, by binary name. */
  public RuleGuard(
      String project, Map<String, byte[]> classes, String ruleClass, BooleanSupplier mayRun) {
    this.project = project;
    this.classes = classes;
    this.ruleClass = ruleClass;
    this.mayRun = mayRun;
  }

  /** Returns the rule for one calling thread. None of its code has run yet. */
  public Rule newRule() {
    return new Guarded();
  }

  private final class Guarded implements Rule {
    private @Nullable RuleLoader intact;

    @Override
    public void find(Position position, RuleContext context) {
      throwIfUnwanted(context.monitor());
      RuleLoader kept = intact;
      RuleLoader loader = kept == null ? new RuleLoader(project, classes, ruleClass) : kept;
      // A call that is cut short may leave a class half initialised, or a static field huge.
      intact = null;
      Call call = new Call(loader, position, context);
      Future<?> running = RuleThread.start(call);
      try {
        await(call, running, context.monitor());
      } finally {
        call.stop();
        running.cancel(true);
      }
      throwIfUnwanted(context.monitor());
      call.throwIfFailed();
      intact = loader;
    }
  }

  private void await(Call call, Future<?> running, IProgressMonitor monitor) {
    if (!ends(running)) {
      Allowance allowance = new Allowance();
      do {
        allowance
            .overdraft()
            .ifPresent(
                overdraft -> {
                  offence = overdraft;
                  call.printWhereItIs(overdraft);
                });
        throwIfUnwanted(monitor);
      } while (!ends(running));
    }
  }

  private boolean ends(Future<?> running) {
    try {
      running.get(LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperationCanceledException();
    } catch (ExecutionException e) {
      offence =
          e.getCause() instanceof OutOfMemoryError
              ? Allowance.OUT_OF_MEMORY
              : "threw an exception that cannot be read";
    }
    return true;
  }

  private void throwIfUnwanted(IProgressMonitor monitor) {
    if (monitor.isCanceled() || !mayRun.getAsBoolean()) {
      throw new OperationCanceledException();
    }
    if (!offence.isEmpty()) {
      throw new FaultException(offence + ", and is skipped until it is changed");
    }
  }
}
