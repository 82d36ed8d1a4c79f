package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.eclipse.core.resources.IFile;
import org.junit.jupiter.api.Test;
import org.nonet.testing.LonePlace;

/** An author completes a rule, guards it with a case, and keeps the puzzles that it helps. */
class RuleAuthorJourneyTest extends ComparisonCase {
  /** Naked singles get stuck here, and hidden singles do not. */
  private static final String HIDDEN =
      ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

  private static final String UNFINISHED =
      LonePlace.WITH_SLIP
          .replace(LonePlace.SLIP, LonePlace.MENDED)
          .replace("LonePlace", "MyRule")
          .replace("Step.Builder step", "int cell = places.first(); Step.Builder step")
          .replace(".place(places.first(), digit)", ".pla");

  @Test
  void writesGuardsAndComparesARule() throws Exception {
    newRule();
    bot.press(VK_CONTROL, VK_A);
    paste(UNFINISHED);
    bot.awaitEqual(UNFINISHED, code::getText);
    caretAfter("  .pla");
    complete("place(");
    assertTrue(bot.ui(code::getText).contains(".place(cell, digit)"));
    save();
    awaitRule("Lone place", true);

    Cases cases = new Cases(this);
    cases.add(Cases.FINDINGS);
    cases.awaitPassing(1, 1);
    bot.screenshot("author-case");

    replace("1) continue", "99");
    paste(") continue");
    bot.await("the slip", () -> code.getText().contains("!= 99) continue;"));
    save();
    assertTrue(cases.awaitFailures(1).get(0).contains("nothing"));
    cases.awaitPassing(0, 1);
    bot.screenshot("author-case-fails");
    replace("99", "1");
    save();
    cases.awaitPassing(1, 1);

    IFile helped =
        savePuzzlesHelpedBy("lone-place", "helper-1", file("two.txt", EASY + "\n" + HIDDEN));
    assertEquals(HIDDEN, helped.readString().strip());
    bot.screenshot("author-helped");
  }
}
