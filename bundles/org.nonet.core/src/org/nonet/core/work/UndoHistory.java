package org.nonet.core.work;

import java.util.ArrayDeque;
import java.util.Deque;

/** A value with the ones before it, and those that were undone. */
public final class UndoHistory<T> {
  private final Deque<T> past = new ArrayDeque<>();
  private final Deque<T> future = new ArrayDeque<>();
  private final int mostSteps;
  private T present;

  /** Beyond the most steps, it forgets the oldest. */
  public UndoHistory(T first, int mostSteps) {
    present = first;
    this.mostSteps = mostSteps;
  }

  /** Returns the state that is in force. */
  public T present() {
    return present;
  }

  /** Makes a new state the present one, as a step that can be undone. */
  public void add(T next) {
    past.push(present);
    if (past.size() > mostSteps) {
      past.removeLast();
    }
    amend(next);
  }

  /** Lets the last step end elsewhere. */
  public void amend(T next) {
    future.clear();
    present = next;
  }

  /** Tells whether there is a step to undo. */
  public boolean canUndo() {
    return !past.isEmpty();
  }

  /** Tells whether there is an undone step to do again. */
  public boolean canRedo() {
    return !future.isEmpty();
  }

  /** Goes back to the state before the present one. */
  public void undo() {
    travel(past, future);
  }

  /** Goes on to the state that was undone last. */
  public void redo() {
    travel(future, past);
  }

  private void travel(Deque<T> from, Deque<T> to) {
    if (!from.isEmpty()) {
      to.push(present);
      present = from.pop();
    }
  }
}
