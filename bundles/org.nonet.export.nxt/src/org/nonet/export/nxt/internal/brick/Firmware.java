package org.nonet.export.nxt.internal.brick;

import java.util.Arrays;

/** The brick around a program: its clock, screen and buttons, and the native methods. */
final class Firmware {
  private static final int SLEEP = 13;
  private static final int EXIT_THREAD = 24;
  private static final int CURRENT_TIME = 25;
  private static final int ARRAY_COPY = 26;
  private static final int DRAW_STRING = 46;
  private static final int DRAW_INT = 47;
  private static final int DRAW_PADDED_INT = 48;
  private static final int REFRESH = 49;
  private static final int CLEAR = 50;
  private static final int GET_DISPLAY = 51;
  private static final int SET_REFRESH_PERIOD = 52;
  private static final int GET_BUTTONS = 58;
  private static final int PLAY_TONE = 62;
  private static final int HALT = 94;

  private static final long MICROS_PER_MILLI = 1000;
  private static final int COLUMNS = 16;

  private final HeapArray buffer = new HeapArray(HeapArray.BYTE, Lcd.WIDTH * Lcd.HEIGHT / 8);
  private final int uptime;
  private int[] shown = buffer.elements().clone();
  private Lcd lcd = Lcd.BLANK;
  private int buttons;
  private boolean buttonsSeen = true;
  private boolean ended;

  // Times are microseconds since the start.
  private long now;
  private long wakeTime;
  private long refreshPeriod = 250 * MICROS_PER_MILLI;
  private long refreshTime;

  /** Takes the milliseconds that the clock shows at the start. */
  Firmware(int uptime) {
    this.uptime = uptime;
  }

  long micros() {
    return now;
  }

  /** Lets one instruction's time pass or, in a sleep, more. Tells whether the program is awake. */
  boolean tick(long until) {
    boolean awake = now >= wakeTime;
    now = awake ? now + 1 : Math.min(wakeTime, until);
    if (refreshPeriod > 0 && now - refreshTime >= refreshPeriod) {
      refresh();
    }
    return awake;
  }

  Lcd lcd() {
    return lcd;
  }

  void setButton(Button button, boolean down) {
    buttons = down ? buttons | button.bit() : buttons & ~button.bit();
    buttonsSeen = false;
    int kill = Button.ENTER.bit() | Button.ESCAPE.bit();
    ended |= (buttons & kill) == kill;
  }

  boolean hasSeenButtons() {
    return buttonsSeen;
  }

  void end() {
    ended = true;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Runs a native method on the operand stack, and returns how many words its result has. */
  int call(int signature, Memory memory) {
    switch (signature) {
      case CURRENT_TIME -> {
        memory.pushLong(uptime + now / MICROS_PER_MILLI);
        return 2;
      }
      case GET_DISPLAY -> memory.pushReference(buffer);
      case GET_BUTTONS -> memory.push(readButtons());
      case SET_REFRESH_PERIOD -> {
        int old = (int) (refreshPeriod / MICROS_PER_MILLI);
        refreshPeriod = memory.pop() * MICROS_PER_MILLI;
        memory.push(old);
      }
      default -> {
        perform(signature, memory);
        return 0;
      }
    }
    return 1;
  }

  private void perform(int signature, Memory memory) {
    switch (signature) {
      case SLEEP -> wakeTime = now + (int) memory.popLong() * MICROS_PER_MILLI;
      case ARRAY_COPY -> copyArray(memory);
      case DRAW_STRING, DRAW_INT, DRAW_PADDED_INT -> draw(signature, memory);
      case REFRESH -> refresh();
      case CLEAR -> Arrays.fill(buffer.elements(), 0);
      case PLAY_TONE -> memory.setTop(memory.top() - 3);
      case EXIT_THREAD -> end();
      case HALT -> {
        memory.pop();
        end();
      }
      default -> throw ProgramException.lacking("native method " + signature);
    }
  }

  /** The three grey buttons share one wire, so only one of them is seen at a time. */
  private int readButtons() {
    buttonsSeen = true;
    int enter = buttons & Button.ENTER.bit();
    return enter | Integer.highestOneBit(buttons & ~enter);
  }

  private void refresh() {
    if (!Arrays.equals(shown, buffer.elements())) {
      shown = buffer.elements().clone();
      lcd = new Lcd(shown);
    }
    refreshTime = now;
  }

  private static void copyArray(Memory memory) {
    int count = memory.pop();
    int to = memory.pop();
    HeapArray target = memory.popArray();
    int from = memory.pop();
    memory.popArray().copyTo(from, target, to, count);
  }

  private void draw(int signature, Memory memory) {
    int row = memory.pop();
    int column = memory.pop();
    int[] text;
    if (signature == DRAW_STRING) {
      text = memory.popText().elements();
    } else {
      int width = signature == DRAW_INT ? 0 : Math.min(memory.pop(), COLUMNS);
      String digits = Integer.toString(memory.pop());
      text = (" ".repeat(Math.max(0, width - digits.length())) + digits).chars().toArray();
    }
    for (int letter : text) {
      if (row >= 0 && row < Lcd.HEIGHT / 8 && column >= 0 && column < COLUMNS) {
        for (int x = 0; x < Font.WIDTH; x++) {
          buffer.set(row * Lcd.WIDTH + column * (Font.WIDTH + 1) + x, Font.column(letter, x));
        }
      }
      column++;
    }
  }
}
