package org.nonet.export.nxt.internal.brick;

import java.util.concurrent.TimeUnit;

/** Runs a program at the brick's pace, on a thread of its own. */
public final class LiveBrick {
  private static final int SLICE_MILLIS = 20;

  /** A program that is busy for longer misses a press, as on a brick. */
  private static final int PATIENCE_MILLIS = 300;

  /** Hears what happens, on the brick's thread. */
  public interface Listener {
    void screenChanged(Lcd lcd);

    void ended();

    void failed(String reason);
  }

  private final ButtonQueue buttons = new ButtonQueue(PATIENCE_MILLIS);
  private final Thread thread;

  public LiveBrick(NxjFile program, Listener listener) {
    thread = new Thread(() -> run(program, listener), "NXT preview");
    thread.setDaemon(true);
  }

  public void start() {
    thread.start();
  }

  /** Stops the program without waiting; the listener may hear once more. */
  public void stop() {
    thread.interrupt();
  }

  public void setButton(Button button, boolean down) {
    buttons.add(button, down);
  }

  private void run(NxjFile program, Listener listener) {
    try {
      play(new VirtualBrick(program.bytes()), listener);
      listener.ended();
    } catch (ProgramException e) {
      listener.failed(e.getMessage());
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private void play(VirtualBrick brick, Listener listener) throws InterruptedException {
    Lcd shown = Lcd.BLANK;
    while (!brick.hasEnded()) {
      long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(SLICE_MILLIS);
      buttons.feed(brick);
      brick.run(SLICE_MILLIS);
      if (!brick.lcd().equals(shown)) {
        shown = brick.lcd();
        listener.screenChanged(shown);
      }
      TimeUnit.NANOSECONDS.sleep(Math.max(1, due - System.nanoTime()));
    }
  }
}
