package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Wide;

/** Random numbers from a 16-bit xorshift, for machines that have no source of their own. */
public final class Dice {
  private static @Wide int state = 1;

  /** Without it, long searches from different seeds would fall into step, and end alike. */
  private static @Wide int salt;

  private Dice() {}

  /** Starts the sequence afresh. */
  public static void seed(@Wide int seed) {
    state = 0;
    stir(seed);
  }

  /** Mixes in something that nobody can repeat, such as the time of a key press. */
  public static void stir(@Wide int noise) {
    state ^= noise;
    if (state == 0) {
      state = 1;
    }
    advance();
    salt = state;
  }

  /** Returns a number from 0 to {@code bound - 1}. */
  static int below(int bound) {
    advance();
    return (state ^ salt) % bound;
  }

  private static void advance() {
    @Wide int next = state ^ (state & 0x1FF) << 7;
    next ^= next >> 9;
    state = next ^ (next & 0xFF) << 8;
  }
}
