package org.nonet.export.zx81.internal.translate;

import org.nonet.handheld.portable.Wide;

/** The native methods of the test programs. */
final class Device {
  private Device() {}

  static native int peek(@Wide int address);

  static native @Wide int peek16(@Wide int address);

  static native void poke(@Wide int address, int value);

  static native void fast();

  static native void slow();

  static native @Wide int displayFile();

  static native void fill(@Wide int to, @Wide int count, int value);

  static native void copy(@Wide int from, @Wide int to, @Wide int count);
}
