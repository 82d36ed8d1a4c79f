package org.nonet.handheld.internal.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;

/** What the machines make of calls that no built-in rule makes. */
class DeductionTest {
  @BeforeEach
  void startOnAnEmptyGrid() {
    Workbench.use("handheld");
    Layout.select(9);
    Board.load(new byte[Grid.MAX_CELLS]);
    Step.begin();
  }

  @Test
  void aHintNamesTheLowestDigitThatItsCellLost() {
    for (int digit : List.of(7, 3, 5)) {
      Deduction.remove(10, Masks.of(digit));
    }
    Deduction.remove(11, Masks.of(1));
    assertEquals(List.of(10, 3), List.of(Step.cell, Step.digit));
  }

  @Test
  void whatIsShownAfterTheOfferIsNoPartOfTheStep() {
    Deduction.remove(10, Masks.of(7));
    assertFalse(Deduction.offer());
    Deduction.baseHouse(4);
    Deduction.base(20, Masks.of(7));
    assertEquals(List.of(Grid.NONE, Grid.NONE), List.of(Step.house, Step.pivot));
  }
}
