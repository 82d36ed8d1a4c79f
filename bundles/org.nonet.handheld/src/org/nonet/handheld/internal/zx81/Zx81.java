package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.portable.Wide;

/** What the game asks of the machine. The translator finds each method by its name. */
final class Zx81 {
  private Zx81() {}

  static native int peek(@Wide int address);

  static native @Wide int peek16(@Wide int address);

  static native void poke(@Wide int address, int value);

  static native void fill(@Wide int address, @Wide int count, int value);

  /** The address of the byte before the screen's first character. */
  static native @Wide int displayFile();

  /** Turns the picture and the keyboard off, which leaves nearly four times the speed. */
  static native void fast();

  static native void slow();
}
