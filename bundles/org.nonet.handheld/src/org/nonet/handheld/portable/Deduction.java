package org.nonet.handheld.portable;

import org.nonet.handheld.internal.logic.Board;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.internal.logic.Step;

/**
 * The step that a {@link PortableRule} is putting together. It either places one digit or removes
 * candidates. Show its pattern too, and then {@link #offer} it. The desktop draws all that is
 * shown; a small machine names the first base house, or else the first base cell.
 */
public final class Deduction {
  // Only a user's rule removes twice from a cell, or shows more after its step has been offered. So
  // a game without a profile leaves out the code for those cases.

  private Deduction() {}

  /** Concludes that a cell holds a digit, which is a number and not a set. */
  public static void place(int cell, int digit) {
    if (Step.cell == Grid.NONE && (Board.CANDIDATES[cell] & Masks.of(digit)) != 0) {
      Step.cell = cell;
      Step.digit = digit;
      Step.isPlacement = true;
    }
  }

  /**
   * Concludes that a cell holds none of a set of digits. Those that it lacks are passed over. The
   * others leave {@link Grid#candidates} at once, until the step has been offered.
   */
  public static void remove(int cell, @Wide int digits) {
    @Wide int lost = Board.CANDIDATES[cell] & digits;
    if (lost != 0 && !Step.isOffered) {
      Board.CANDIDATES[cell] ^= lost;
      if (cell < Step.cell
          || RuleTable.isProfile && cell == Step.cell && Masks.first(lost) < Step.digit) {
        Step.concern(cell, lost);
      }
    }
  }

  /** Shows a house that the argument starts from, such as a fish's base line. */
  public static void baseHouse(int house) {
    if (Step.house == Grid.NONE && !(RuleTable.isProfile && Step.isOffered)) {
      Step.house = house;
    }
  }

  /** Shows a house that carries the argument to its victims, such as a fish's cover line. */
  public static void coverHouse(int house) {}

  /** Shows candidates that the argument starts from, such as a wing's pivot. */
  public static void base(int cell, @Wide int digits) {
    if (Step.pivot == Grid.NONE && !(RuleTable.isProfile && Step.isOffered)) {
      Step.pivot = cell;
    }
  }

  /** Shows candidates that carry the argument to its victims, such as a wing's pincer. */
  public static void cover(int cell, @Wide int digits) {}

  /**
   * Shows a link between the same candidates of two cells.
   *
   * @param strong {@code true} if at least one end holds, {@code false} if at most one does
   */
  public static void link(int from, int to, @Wide int digits, boolean strong) {}

  /**
   * Ends the step, and tells whether to search on. A step that concludes nothing is dropped, so a
   * rule can offer every pattern that it meets.
   */
  public static boolean offer() {
    if (Step.cell != Grid.NONE) {
      Step.isOffered = true;
      return false;
    }
    Step.begin();
    return true;
  }
}
