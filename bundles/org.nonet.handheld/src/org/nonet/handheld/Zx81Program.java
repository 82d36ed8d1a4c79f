package org.nonet.handheld;

import org.nonet.handheld.internal.logic.Features;
import org.nonet.handheld.internal.zx81.Build;
import org.nonet.handheld.internal.zx81.Zx81Game;

/** The game for the ZX81, as classes for a translator to read, and the form of its packed texts. */
public final class Zx81Program {
  /** Has the {@code main} method. All that it reaches lies beside it. */
  public static final Class<?> MAIN = Zx81Game.class;

  /** Has a field for each optional part, which the translator turns into a constant. */
  public static final Class<?> FEATURES = Features.class;

  /** Has the fields that the translator fills: layouts, puzzles and the pairs of symbols. */
  public static final Class<?> CONTENT = Build.class;

  /** The symbol that starts a line. */
  public static final int NEW_LINE = 1;

  /** The symbol that turns inverse text on or off. */
  public static final int INVERT = 2;

  /** The symbol between the items of a list. */
  public static final int NEXT_ITEM = 3;

  /** In a packed text, each symbol from this one on stands for two others. */
  public static final int FIRST_PAIR = 64;

  /** How many pairs a game can have. */
  public static final int MAX_PAIRS = 256 - FIRST_PAIR;

  /** How deeply pairs may lie within pairs. */
  public static final int MAX_DEPTH = 8;

  private Zx81Program() {}
}
