package org.nonet.workshop.internal.guard;

import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.extension.FaultException;
import org.nonet.core.extension.Settings;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleContext;
import org.nonet.core.rule.Step;

/** One call of a rule, as its own thread sees it. Once stopped, it passes nothing on. */
final class Call implements RuleContext {
  private static final class Stop extends Error {
    private static final long serialVersionUID = 1L;

    Stop() {
      super("the rule was stopped", null, false, false);
    }
  }

  private static final Stop STOP = new Stop();

  private final RuleLoader loader;
  private final Position position;
  private final RuleContext receiver;
  private final Map<Step.Builder, Supplier<String>> reasons = new WeakHashMap<>();
  private final Object offering = new Object();
  private volatile boolean stopped;
  private volatile @Nullable Thread thread;
  private volatile @Nullable RuntimeException failure;

  Call(RuleLoader loader, Position position, RuleContext receiver) {
    this.loader = loader;
    this.position = position;
    this.receiver = receiver;
  }

  /** Lets {@link OutOfMemoryError} through, since describing it would take memory. */
  void run() {
    thread = Thread.currentThread();
    RuleOutput.divertStreams();
    try {
      loader.rule().find(position, this);
    } catch (Throwable e) {
      boolean isWrapper =
          e instanceof InvocationTargetException || e instanceof ExceptionInInitializerError;
      Throwable thrown = isWrapper && e.getCause() != null ? e.getCause() : e;
      if (thrown instanceof OutOfMemoryError outOfMemory) {
        throw outOfMemory;
      }
      if (!stopped && failure == null) {
        failure = describe(thrown);
      }
    }
  }

  /** Copies what was thrown, because even its message may be the rule's own code. */
  private FaultException describe(Throwable thrown) {
    String problem =
        thrown instanceof StackOverflowError ? "recursed too deeply" : "threw " + thrown;
    StackTraceElement[] frames = thrown.getStackTrace();
    RuleOutput.printFailure(problem, frames, loader);
    for (StackTraceElement frame : frames) {
      if (loader.defines(frame.getClassName()) && frame.getLineNumber() > 0) {
        problem += " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
        break;
      }
    }
    FaultException fault = new FaultException(problem);
    fault.setStackTrace(frames);
    return fault;
  }

  void printWhereItIs(String offence) {
    Thread running = thread;
    if (running != null) {
      RuleOutput.printFailure(offence, running.getStackTrace(), loader);
    }
  }

  void throwIfFailed() {
    RuntimeException thrown = failure;
    if (thrown != null) {
      throw thrown;
    }
  }

  /** Returns once no step is on its way to the receiver. */
  void stop() {
    stopped = true;
    synchronized (offering) {
      reasons.clear();
    }
  }

  void throwIfStopped() {
    if (stopped) {
      throw STOP;
    }
  }

  void deferReason(Step.Builder step, Supplier<String> text) {
    synchronized (offering) {
      reasons.put(step, text);
    }
  }

  @Override
  public boolean offer(Step.Builder step) {
    Supplier<String> reason;
    synchronized (offering) {
      reason = reasons.remove(step);
    }
    if (reason != null) {
      String text = reason.get().strip();
      step.because(() -> text);
    }
    synchronized (offering) {
      throwIfStopped();
      return receiver.offer(step);
    }
  }

  @Override
  public Step.Builder step() {
    return receiver.step();
  }

  @Override
  public double ceiling() {
    return receiver.ceiling();
  }

  @Override
  public Settings settings() {
    return receiver.settings();
  }

  @Override
  public IProgressMonitor monitor() {
    return receiver.monitor();
  }
}
