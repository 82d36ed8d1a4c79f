package org.nonet.export.zx81.internal.translate;

import org.nonet.handheld.portable.Wide;

/** Where a test program leaves its results, on the JVM and on the Z80 alike. */
public final class Log {
  static final char[] VALUES = new char[2000];
  static @Wide int count;

  private Log() {}

  public static void add(@Wide int value) {
    VALUES[count++] = (char) value;
  }
}
