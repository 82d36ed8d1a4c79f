package org.nonet.handheld.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.nonet.handheld.internal.desktop.RangeCheck;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Stands in for the machine, so that its game runs on the JVM: keys go in, and nothing shows. */
public final class ScriptedZx81 {
  static final String OUT_OF_KEYS = "the script has ended";

  private static final String MATRIX = "^ZXCVASDFGQWERT1234509876POIUY\nLKJH .MNB";
  private static final int LAST_K = 0x4025;
  private static final int NO_KEY = 0xFFFF;
  private static final int SHIFT = 0x100;
  private static final int LONGEST_PACKED_TEXT = 255;
  private static final Deque<Integer> SCANS = new ArrayDeque<>();

  private ScriptedZx81() {}

  /** Sends a class's calls of the machine here, and cuts its texts to what packing leaves. */
  static ClassNode connect(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode at : method.instructions) {
        if (at instanceof MethodInsnNode call && call.owner.endsWith("/Zx81")) {
          call.owner = Type.getInternalName(ScriptedZx81.class);
        } else if (at instanceof LdcInsnNode constant && constant.cst instanceof String text) {
          constant.cst = text.substring(0, Math.min(text.length(), LONGEST_PACKED_TEXT));
        }
      }
    }
    return type;
  }

  /** Lines up key presses. A caret shifts the next key. */
  static void type(String keys) {
    int shift = 0;
    for (char key : keys.toCharArray()) {
      int index = MATRIX.indexOf(key);
      if (key != '^') {
        SCANS.add(NO_KEY ^ 1 << index / 5 ^ 0x200 << index % 5 ^ shift);
        SCANS.add(NO_KEY);
      }
      shift = key == '^' ? SHIFT : 0;
    }
  }

  public static int peek16(int address) {
    if (SCANS.isEmpty()) {
      throw new IllegalStateException(OUT_OF_KEYS);
    }
    return address == LAST_K ? SCANS.remove() : SCANS.size();
  }

  public static int peek(int address) {
    return 0;
  }

  public static void poke(int address, int value) {
    RangeCheck.within(value, 0xFF);
  }

  public static void fill(int address, int count, int value) {
    poke(address, value);
  }

  public static int displayFile() {
    return 0x7000;
  }

  public static void fast() {}

  public static void slow() {}
}
