package org.nonet.export.nxt.internal.brick;

import org.eclipse.jdt.annotation.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSExport;

/** The brick as a web page runs it, in slices. The build has TeaVM compile this to a script. */
@JSClass(name = "Emulator")
public final class BrowserBrick {
  private static final int MILLIS_BETWEEN_FEEDS = 5;

  private final VirtualBrick brick;
  private final ButtonQueue buttons = new ButtonQueue(Integer.MAX_VALUE);
  private @Nullable Lcd shown;

  /** Loads a {@code .nxj} file on a brick that has been on for as many milliseconds as the seed. */
  @JSExport
  public BrowserBrick(byte[] program, int seed) {
    brick = new VirtualBrick(program, seed);
  }

  /** Takes the name of a {@link Button}. */
  @JSExport
  public void setKey(String id, boolean down) {
    buttons.add(Button.valueOf(id), down);
  }

  /** Lets so many milliseconds pass, and names its state. */
  @JSExport
  public String run(int millis) {
    for (int left = millis; left > 0; left -= MILLIS_BETWEEN_FEEDS) {
      buttons.feed(brick);
      brick.run(Math.min(left, MILLIS_BETWEEN_FEEDS));
    }
    return brick.hasEnded() ? "ended" : "running";
  }

  /** Returns a byte for each pixel, with 1 for a dark one, or null if there is nothing new. */
  @JSExport
  public byte @Nullable [] picture() {
    Lcd lcd = brick.lcd();
    if (lcd.equals(shown)) {
      return null;
    }
    shown = lcd;
    byte[] pixels = new byte[Lcd.WIDTH * Lcd.HEIGHT];
    for (int index = 0; index < pixels.length; index++) {
      pixels[index] = (byte) (lcd.isDark(index % Lcd.WIDTH, index / Lcd.WIDTH) ? 1 : 0);
    }
    return pixels;
  }
}
