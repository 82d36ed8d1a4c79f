package org.nonet.handheld.internal.logic;

import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.nonet.handheld.portable.Wide;

/** What the latest step did. */
public final class Step {
  /** The rule's number in the {@link RuleTable}. */
  public static int rule;

  /** The cell to fill, the first in reading order that lost an option, or {@link Grid#NONE}. */
  public static int cell;

  /** The digit that goes into that cell, or the lowest that it lost. */
  public static int digit;

  /** The house in which the pattern lies, the first of them, or {@link Grid#NONE}. */
  public static int house;

  /** The cell from which the pattern starts, or {@link Grid#NONE}. */
  public static int pivot;

  public static boolean isPlacement;

  /** A rule that searches on after its first step must not add to it. */
  public static boolean isOffered;

  private Step() {}

  /** Starts a step that concludes and shows nothing. */
  public static void begin() {
    cell = Grid.NONE;
    house = Grid.NONE;
    pivot = Grid.NONE;
    isPlacement = false;
    isOffered = false;
  }

  /** Names the step's cell, and the lowest of some digits as its digit. */
  public static void concern(int itsCell, @Wide int digits) {
    cell = itsCell;
    digit = Masks.first(digits);
  }
}
