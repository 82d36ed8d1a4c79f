package org.nonet.export.nxt.internal.brick;

import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Hands presses and releases to a brick no faster than its program looks. The buttons are levels,
 * so a tap on a keyboard would otherwise be over before it was seen. A press that had to wait lasts
 * as long as it was held. Any thread may add one.
 */
final class ButtonQueue {
  /** The real buttons take this long to settle. */
  private static final int LEAST_MILLIS = 50;

  /** A change, and how long the program is to see the one before it. */
  private record Change(Button button, boolean down, long after) {}

  private final Queue<Change> changes = new ArrayDeque<>();
  private final int patience;

  // Times are the brick's.
  private long now;
  private long lastAdded;
  private long lastFed;
  private long lastUnseen;

  /**
   * Makes a queue that waits so many milliseconds for a busy program, which then misses a press.
   */
  ButtonQueue(int patience) {
    this.patience = patience;
  }

  synchronized void add(Button button, boolean down) {
    changes.add(new Change(button, down, Math.max(LEAST_MILLIS, down ? 0 : now - lastAdded)));
    lastAdded = now;
  }

  synchronized void feed(VirtualBrick brick) {
    now = brick.millis();
    if (!brick.hasSeenButtons() && now - lastFed < patience) {
      lastUnseen = now;
    } else if (!changes.isEmpty() && now - lastUnseen >= changes.element().after()) {
      Change change = changes.remove();
      lastFed = now;
      lastUnseen = now;
      if (change.down()) {
        brick.hold(change.button());
      } else {
        brick.release(change.button());
      }
    }
  }
}
