package org.nonet.handheld.internal.logic;

/**
 * The game's rules, numbered from 1 in the order in which they are tried. The number 0 stands for
 * no rule. An exporter replaces this class by one made from the profile, whose fields never change.
 */
public final class RuleTable {
  public static int count;

  /** Whether the user chose the rules. If not, they are those that the instructions describe. */
  public static boolean isProfile;

  /** For each rule, 1 if it is among the lightest, 2 among the next lightest, and so on. */
  static byte[] ranks = {};

  /** For each rule, the least level of a puzzle that needs it. */
  public static byte[] levels = {};

  /** For each rule, 1 if it is slow, seldom needed, and not all that its level has. */
  static byte[] rare = {};

  /**
   * For each level, the last rule that is worth trying in a puzzle made for it; 0 if it has none.
   */
  public static byte[] reaches = {};

  /**
   * How many of the first rules are singles or the pencil check, which take no time to speak of.
   */
  public static int quickRules;

  public static int nakedSingle;
  public static int hiddenSingle;
  static int pencilCheck;

  /** The last rule, if it is there at all. Without it the rules may get stuck. */
  public static int guess;

  /** Whether nothing can change the rating once a puzzle has needed the guess. */
  static boolean guessIsHardest;

  /** Whether every puzzle that naked and hidden singles solve is easy. */
  static boolean singlesAreEasy;

  /**
   * The last rule up to which a rating is exact though it starts where singles stuck, and passes
   * over rare rules. It is 0 unless the singles come first and weigh least.
   */
  static int exactReach;

  private RuleTable() {}

  /** Lets a rule search for its first {@link Step}. */
  static native void run(int rule);

  /** Returns at most 32 capitals, digits, spaces, hyphens and full stops. */
  public static native String name(int rule);
}
