package org.nonet.core.internal.search;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes the vector kernel ready in the background, once there has been enough work to pay for it.
 * Until the optimising compiler has seen the kernel, it is hundreds of times slower than the scalar
 * search. So it is offered only when it is seen to be fast, and on some JVMs never.
 */
final class WarmUp {
  private static final String MODULE = "jdk.incubator.vector";
  private static final long WORK_THAT_PAYS = TimeUnit.MILLISECONDS.toNanos(150);
  private static final long FAST_ROUND = TimeUnit.MICROSECONDS.toNanos(5);
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(5);
  private static final int ONE_OBJECT = 16;
  private static final int ROUNDS_OF_A_TRIAL = 20;
  private static final int MOST_TRIALS = 3000;

  private static final AtomicLong SCALAR_WORK = new AtomicLong();
  private static volatile Optional<Lanes.Kernel> ready = Optional.empty();

  private WarmUp() {}

  static Optional<Lanes.Kernel> kernel() {
    return ready;
  }

  static void afterScalarWork(long nanoseconds) {
    long before = SCALAR_WORK.getAndAdd(nanoseconds);
    if (before < WORK_THAT_PAYS && before + nanoseconds >= WORK_THAT_PAYS && canOptimise()) {
      Thread thread = new Thread(() -> ready = load().filter(WarmUp::becomesFast), "warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** HotSpot says when it runs without its optimising compiler. Trials would then only cost. */
  private static boolean canOptimise() {
    String mode = String.valueOf(System.getProperty("java.vm.info"));
    return !mode.contains("emulated-client") && !mode.contains("interpreted");
  }

  /**
   * Returns the kernel, cold, if the JVM has the module. Naming it with {@code --add-modules} makes
   * the JVM print a warning, so the start script instead lets us load it here.
   */
  static Optional<Lanes.Kernel> load() {
    try {
      if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, MODULE);
      }
      return Optional.of(new VectorKernel());
    } catch (ReflectiveOperationException | LinkageError absent) {
      return Optional.empty();
    }
  }

  /**
   * Runs the kernel until it is fast and makes no objects. Speed alone would pass it while one
   * small method still waits for the compiler.
   */
  static boolean becomesFast(Lanes.Kernel kernel) {
    int[] lanes = new int[Lanes.LENGTH];
    for (int trial = 0; trial < MOST_TRIALS; trial++) {
      long began = System.nanoTime();
      runTrial(kernel, lanes);
      if (System.nanoTime() - began < ROUNDS_OF_A_TRIAL * FAST_ROUND) {
        if (Allocation.during(() -> runTrial(kernel, lanes)) < ROUNDS_OF_A_TRIAL * ONE_OBJECT) {
          return true;
        }
        // Such quick trials would all be spent before the compiler is done.
        LockSupport.parkNanos(PAUSE);
      }
    }
    return false;
  }

  private static void runTrial(Lanes.Kernel kernel, int[] lanes) {
    for (int round = 0; round < ROUNDS_OF_A_TRIAL; round++) {
      kernel.round(lanes);
    }
  }
}
