package org.nonet.export.zx81.internal.machine;

import java.util.ArrayDeque;
import java.util.Queue;

/** Keeps presses until the program has dealt with those before them. Any thread may add one. */
final class KeyQueue {
  private record Press(Key key, boolean shift) {}

  private final Queue<Press> presses = new ArrayDeque<>();
  private boolean down;

  synchronized void add(Key key, boolean shift) {
    presses.add(new Press(key, shift));
  }

  /**
   * Gives an idle machine the next press or release, and tells whether there was one.
   *
   * @param frames the frame counter, which stands still while the machine is idle, and from which
   *     games take their seed
   */
  synchronized boolean feed(Machine machine, int frames) {
    if (down) {
      machine.release();
    } else if (presses.isEmpty()) {
      return false;
    } else {
      Press press = presses.remove();
      machine.setFrames(frames);
      machine.hold(press.key, press.shift);
    }
    down = !down;
    return true;
  }
}
