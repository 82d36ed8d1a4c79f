package org.nonet.export.nxt.internal.brick;

/**
 * A brick that runs one program in virtual time, at a million instructions a second, which is about
 * the real one's pace. The same calls give the same result. It belongs to one thread.
 */
public final class VirtualBrick {
  /** How long {@link #press} holds a button, and then waits. */
  public static final int PRESS_MILLIS = 150;

  private final Firmware firmware;
  private final Interpreter interpreter;

  /**
   * Loads a program; no time passes yet.
   *
   * @throws ProgramException if the bytes are not a whole {@code .nxj} file
   */
  public VirtualBrick(byte[] program) {
    this(program, 0);
  }

  /** Loads a program on a brick whose clock already shows so many milliseconds. */
  VirtualBrick(byte[] program, int uptime) {
    firmware = new Firmware(uptime);
    interpreter = new Interpreter(new NxjFile(program), firmware);
  }

  /**
   * Lets time pass, or less of it if the program ends.
   *
   * @throws ProgramException if the program fails, which ends it
   */
  public void run(int millis) {
    long until = firmware.micros() + 1000L * millis;
    try {
      while (firmware.micros() < until && !firmware.hasEnded()) {
        if (firmware.tick(until)) {
          interpreter.step();
        }
      }
    } catch (ProgramException e) {
      firmware.end();
      throw e;
    }
  }

  /** Puts a button down. Enter and Escape together end any program. */
  public void hold(Button button) {
    firmware.setButton(button, true);
  }

  public void release(Button button) {
    firmware.setButton(button, false);
  }

  /** Tells whether the program has read the buttons since they last changed. */
  boolean hasSeenButtons() {
    return firmware.hasSeenButtons();
  }

  /** Holds a button briefly, lets it go and waits as long again. */
  public void press(Button button) {
    hold(button);
    run(PRESS_MILLIS);
    release(button);
    run(PRESS_MILLIS);
  }

  /** Returns what was last sent to the screen. */
  public Lcd lcd() {
    return firmware.lcd();
  }

  public boolean hasEnded() {
    return firmware.hasEnded();
  }

  /** Returns the virtual time since the start. */
  public long millis() {
    return firmware.micros() / 1000;
  }
}
