package org.nonet.core.internal.search;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;

/** Asks the JVM how much a thread allocates, by an interface that not every JVM has. */
final class Allocation {
  private Allocation() {}

  /** Returns the bytes that some work takes, and a few for asking; or 0 if the JVM cannot tell. */
  static long during(Runnable work) {
    try {
      Method bytes =
          Class.forName(
                  "com.sun.management.ThreadMXBean", false, ClassLoader.getPlatformClassLoader())
              .getMethod("getCurrentThreadAllocatedBytes");
      Object threads = ManagementFactory.getThreadMXBean();
      long before = (Long) bytes.invoke(threads);
      work.run();
      return (Long) bytes.invoke(threads) - before;
    } catch (ReflectiveOperationException | LinkageError | IllegalArgumentException absent) {
      return 0;
    }
  }
}
