package org.nonet.core.generate;

/** How a puzzle compares with the level, the rating and the needed rule that were asked for. */
public enum Fit {
  /** The puzzle is easier than was asked for. */
  TOO_EASY,
  /** The puzzle is as hard as was asked for. */
  RIGHT,
  /** The puzzle is harder than was asked for. */
  TOO_HARD
}
