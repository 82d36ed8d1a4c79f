package org.nonet.handheld.internal.logic;

/** A program in which the first rule searches once, so that an emulator can time it. */
public final class RuleTimer {
  /** A 9×9 in which only the guess finds a step, so that each search runs to its end. */
  private static final byte[] POSITION = {
    0, 7, 3, 0, 9, 8, 2, 0, 0,
    0, 0, 9, 0, 0, 6, 0, 3, 0,
    0, 0, 8, 4, 0, 3, 0, 9, 0,
    0, 0, 1, 2, 0, 9, 0, 0, 0,
    2, 0, 6, 0, 0, 0, 3, 0, 9,
    0, 9, 4, 6, 3, 0, 0, 2, 0,
    0, 0, 5, 9, 0, 2, 0, 6, 4,
    0, 0, 7, 3, 6, 5, 9, 0, 2,
    9, 6, 2, 0, 0, 0, 5, 0, 3,
  };

  private RuleTimer() {}

  /** Starts it on the ZX81. */
  public static void main() {
    Layout.select(9);
    Board.load(POSITION);
    Rules.find(RuleTable.count);
  }

  /** Starts it on the NXT. */
  public static void main(String[] unused) {
    main();
  }
}
