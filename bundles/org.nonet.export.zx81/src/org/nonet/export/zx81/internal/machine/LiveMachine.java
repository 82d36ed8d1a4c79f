package org.nonet.export.zx81.internal.machine;

import java.util.Optional;
import java.util.concurrent.Semaphore;

/** Runs a machine on a thread of its own, as fast as the computer can, for someone at the keys. */
public final class LiveMachine {
  private static final long SLICE = 200_000;

  /** Hears from the machine's thread. */
  public interface Listener {
    /** Gives the picture, of which there is none in FAST mode. */
    void shows(Optional<Screen> picture);

    /** Says why the program runs no more. */
    void stopped(String reason);
  }

  private final Machine machine;
  private final Listener listener;
  private final KeyQueue keys = new KeyQueue();
  private final Semaphore presses = new Semaphore(0);
  private final Thread thread = new Thread(this::play, "ZX81 preview");

  /** Takes over a machine. */
  public LiveMachine(Machine machine, Listener listener) {
    this.machine = machine;
    this.listener = listener;
  }

  /** Switches on. */
  public void start() {
    thread.setDaemon(true);
    thread.start();
  }

  /** Switches off. */
  public void stop() {
    thread.interrupt();
  }

  /** Presses and releases a key, once the program has dealt with those before it. */
  public void press(Key key, boolean shift) {
    keys.add(key, shift);
    presses.release();
  }

  private void play() {
    try {
      for (runUntilIdle(); !machine.hasEnded(); runUntilIdle()) {
        while (!keys.feed(machine, (int) System.currentTimeMillis())) {
          presses.acquire();
        }
      }
      listener.stopped("the program has ended");
    } catch (MachineFault e) {
      listener.stopped(String.valueOf(e.getMessage()));
    } catch (InterruptedException switchedOff) {
      thread.interrupt();
    }
  }

  private void runUntilIdle() throws InterruptedException {
    for (boolean idle = false; !idle; ) {
      if (thread.isInterrupted()) {
        throw new InterruptedException();
      }
      idle = machine.run(SLICE);
      listener.shows(machine.isFast() ? Optional.empty() : Optional.of(machine.screen()));
    }
  }
}
