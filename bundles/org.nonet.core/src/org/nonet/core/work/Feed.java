package org.nonet.core.work;

import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import java.util.Iterator;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** The items that a {@link ParallelMap} works through. One thread asks at a time. */
@FunctionalInterface
@NonNullByDefault({PARAMETER, RETURN_TYPE})
public interface Feed<I, E extends Exception> {
  /** Returns the next item, or null at the end. It may wait, as for a pipe. */
  @Nullable
  I next() throws E;

  /** Returns a feed of what an iterator gives. */
  static <I, E extends Exception> Feed<I, E> of(Iterator<I> items) {
    return () -> items.hasNext() ? items.next() : null;
  }
}
