package org.nonet.handheld.internal.logic;

/**
 * What a build holds. The game never changes these, so an exporter can put constants in their place
 * and leave out the code that is then out of reach.
 */
public final class Features {
  /** The 8×8, which alone has more houses than rows, columns and boxes. */
  public static boolean overlap = true;

  private Features() {}
}
