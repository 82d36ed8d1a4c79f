package org.nonet.export.nxt.game;

import org.nonet.testing.NxtScreen;

/** A brick that runs the game, as a player has it: keys and a screen. */
interface Handset {
  /** Presses keys in turn: E for orange, L, R, and X for grey. */
  void press(String keys);

  void holdOrange();

  void pass(int millis);

  NxtScreen screen();

  boolean hasEnded();
}
