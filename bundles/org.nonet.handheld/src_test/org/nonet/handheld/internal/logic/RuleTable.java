package org.nonet.handheld.internal.logic;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import org.nonet.handheld.internal.Bytecode;
import org.nonet.handheld.internal.desktop.NodeLoader;

/**
 * Stands before the product's class on the tests' class path, and takes over the table that an
 * exporter would put in its place. So the game's logic runs on the JVM.
 */
public final class RuleTable {
  public static int count;
  public static boolean isProfile;
  static byte[] ranks;
  static byte[] rare;
  public static byte[] levels;
  public static byte[] reaches;
  public static int quickRules;
  public static int nakedSingle;
  public static int hiddenSingle;
  static int pencilCheck;
  public static int guess;
  static boolean guessIsHardest;
  static boolean singlesAreEasy;
  static int exactReach;

  private static Method run;

  private RuleTable() {}

  static void install(Map<String, byte[]> classFiles) {
    try {
      Class<?> written =
          new NodeLoader(Bytecode.of(classFiles)).loadClass(RuleTable.class.getName());
      for (Field field : written.getFields()) {
        RuleTable.class.getDeclaredField(field.getName()).set(null, field.get(null));
      }
      run = written.getMethod("run", int.class);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  static void run(int rule) throws ReflectiveOperationException {
    run.invoke(null, rule);
  }
}
