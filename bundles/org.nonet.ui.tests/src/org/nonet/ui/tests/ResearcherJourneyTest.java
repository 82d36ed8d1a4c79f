package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IPerspectiveRegistry;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nonet.testing.LonePlace;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Perspectives;

/** A researcher writes a rule, checks it, and compares it over 10,000 puzzles. */
class ResearcherJourneyTest extends ComparisonCase {
  /** An open perspective would keep the Rule Checker, with its report, for other tests. */
  @AfterEach
  @Override
  void closeComparisons() {
    super.closeComparisons();
    IPerspectiveRegistry perspectives = PlatformUI.getWorkbench().getPerspectiveRegistry();
    bot.run(
        () -> {
          page().hideView(page().findView("org.nonet.ui.check.view"));
          Perspectives.show(page(), Ids.SOLVE_PERSPECTIVE);
          page()
              .closePerspective(
                  perspectives.findPerspectiveWithId(Ids.ANALYSE_PERSPECTIVE), false, false);
        });
  }

  @Test
  void writesChecksAndComparesARule() throws Exception {
    writeRule();
    checkAndMend();
    compare();
    lookAtOnePuzzle();
  }

  private void writeRule() {
    startFromWelcome("Write a rule");
    awaitNewRuleWizard();
    bot.type("lone place");
    bot.press(KeyEvent.VK_TAB);
    bot.holding(KeyEvent.VK_SHIFT, () -> bot.type("t"));
    bot.type("ests");
    finishNewRuleWizard();
    bot.awaitText("In use: 'lone place'");
    bot.press(VK_CONTROL, VK_A);
    paste(LonePlace.WITH_SLIP);
    bot.awaitEqual(LonePlace.WITH_SLIP, code::getText);
  }

  private void checkAndMend() {
    bot.clickButton("Check");
    bot.awaitText("The rule 'lone-place' is unsound");
    bot.screenshot("researcher-unsound");

    int slip = LonePlace.WITH_SLIP.indexOf(LonePlace.SLIP) + LonePlace.SLIP.length();
    bot.click(code, bot.ui(() -> code.getTextBounds(slip, slip)));
    bot.await(
        "the caret",
        () ->
            code.isFocusControl()
                && code.getLineAtOffset(code.getCaretOffset()) == code.getLineAtOffset(slip));
    bot.press(KeyEvent.VK_END);
    for (int left = 0; left < ") continue;".length(); left++) {
      bot.press(KeyEvent.VK_LEFT);
    }
    bot.press(KeyEvent.VK_BACK_SPACE);
    bot.type("1");
    bot.await("the mended rule", () -> code.getText().contains(LonePlace.MENDED));
    bot.clickButton("Check");
    bot.awaitText("The rule 'lone-place' was sound in 10,000 positions.");
  }

  private void compare() throws Exception {
    bot.clickButton("Compare…");
    Shell wizard = bot.dialog("Compare a Rule");
    bot.choose(
        bot.find(
            Combo.class,
            "the profiles",
            combo -> combo.getShell() == wizard && combo.indexOf("helper-1") >= 0),
        "helper-1");
    bot.screenshot("researcher-wizard");
    bot.clickButton("Finish");
    bot.await("the wizard's end", wizard::isDisposed);
    bot.activate(window());
    List<String> lines = project.getFile("random-10000-seed-1.txt").readString().lines().toList();
    assertEquals(10_000, Set.copyOf(lines).size());
    List<String> finished = LonePlace.finished(Installed.inBundles(), lines);

    awaitTally();
    Table summary = table("Puzzles");
    assertEquals(finished, bot.ui(() -> row(summary, "Finished")));
    assertEquals(List.of("0", "0"), bot.ui(() -> row(summary, "Ended by a wrong step")));
    bot.screenshot("researcher-compared");
  }

  /** Waits for as long as the run gets on, however slow the machine. */
  private void awaitTally() {
    Label line =
        bot.find(Label.class, "the run", label -> label.getText().contains("10,000 puzzles"));
    String news = bot.ui(line::getText);
    while (!news.startsWith("10,000 puzzles: the steps differ")) {
      news = bot.await("more puzzles", line::getText, Predicate.not(news::equals));
    }
  }

  private void lookAtOnePuzzle() {
    bot.choose("Only right finishes");
    Table puzzles = table("Change");
    bot.await("the puzzles", () -> puzzles.getItemCount() > 0);
    bot.click(puzzles, bot.ui(() -> puzzles.getItem(0).getBounds(2)));
    bot.awaitEqual(0, puzzles::getSelectionIndex);
    bot.press(KeyEvent.VK_ENTER);
    Table sides = traceSummary();
    assertEquals(List.of("unsolved", "1.1, easy"), bot.ui(() -> row(sides, "Rating")));
    assertTrue(Integer.parseInt(bot.ui(() -> row(sides, "Lone place").get(1))) > 0);
    bot.screenshot("researcher-puzzle");
  }
}
