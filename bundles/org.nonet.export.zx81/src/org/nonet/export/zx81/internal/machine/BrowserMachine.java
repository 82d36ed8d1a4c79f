package org.nonet.export.zx81.internal.machine;

import org.eclipse.jdt.annotation.Nullable;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.tape.TapeException;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSExport;

/** The machine as a web page runs it, in slices. The build has TeaVM compile this to a script. */
@JSClass(name = "Emulator")
public final class BrowserMachine {
  private static final int WIDTH = PFile.COLUMNS * Font.SIZE;
  private static final int HEIGHT = PFile.ROWS * Font.SIZE;
  private static final int SLICE_MILLIS = 12;
  private static final int INSTRUCTIONS_BETWEEN_LOOKS = 2000;

  private final Machine machine;
  private final KeyQueue keys = new KeyQueue();
  private int frames;
  private boolean hasRun;

  /** Loads a .P file. The frame counter starts at the seed. */
  @JSExport
  public BrowserMachine(byte[] file, int seed) throws TapeException {
    machine = new Machine(file);
    frames = seed;
  }

  /** Takes a legend, perhaps after {@code SHIFT+}. A key comes up by itself once it was read. */
  @JSExport
  public void setKey(String id, boolean down) {
    if (down) {
      keys.add(Keyboard.key(id.substring(id.indexOf('+') + 1)), id.contains("+"));
    }
  }

  /** Runs a slice as fast as it can, so many milliseconds after the last, and names its state. */
  @JSExport
  public String run(int millis) {
    frames += millis;
    long end = System.currentTimeMillis() + SLICE_MILLIS;
    while (!machine.run(0) || keys.feed(machine, frames)) {
      hasRun = true;
      machine.run(INSTRUCTIONS_BETWEEN_LOOKS);
      if (System.currentTimeMillis() >= end) {
        return machine.isFast() ? "thinking" : "busy";
      }
    }
    return machine.hasEnded() ? "ended" : "running";
  }

  /** Returns a byte for each pixel, with 1 for ink, or null if there is nothing new to show. */
  @JSExport
  public byte @Nullable [] picture() {
    if (!hasRun || machine.isFast()) {
      return null;
    }
    hasRun = false;
    Screen screen = machine.screen();
    byte[] pixels = new byte[WIDTH * HEIGHT];
    for (int index = 0; index < pixels.length; index++) {
      pixels[index] = (byte) (screen.isInk(index % WIDTH, index / WIDTH) ? 1 : 0);
    }
    return pixels;
  }
}
