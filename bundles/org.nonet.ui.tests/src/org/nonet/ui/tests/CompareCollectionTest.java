package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.KeyEvent;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.nonet.testing.LonePlace;
import org.nonet.ui.internal.Widgets;

class CompareCollectionTest extends ComparisonCase {
  /** Naked singles get stuck here, and hidden singles do not. */
  private static final String HIDDEN =
      ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

  private IFile three() throws Exception {
    return file("three.txt", EASY + "\n" + HIDDEN + " seventeen\n" + X_WING + "\n");
  }

  @Test
  void thePuzzlesThatAWorkspaceRuleHelpedAreSaved() throws Exception {
    IFile rule = newRule();
    String source =
        LonePlace.WITH_SLIP
            .replace(LonePlace.SLIP, LonePlace.MENDED)
            .replace("LonePlace", "MyRule");
    rule.setContents(source.getBytes(StandardCharsets.UTF_8), true, false, null);
    awaitRule("Lone place", true);

    IFile helped = savePuzzlesHelpedBy("lone-place", "helper-1", three());

    assertEquals(HIDDEN + " #seventeen", helped.readString().strip().replaceAll("\\s+", " "));
    bot.screenshot("compare-helped");
  }

  @Test
  void aRuleLeadsToItsPuzzlesWhichAreCopiedAndExported() throws Exception {
    compareWith("Another Profile", three());
    bot.awaitText("3 puzzles: the steps differ");
    Table puzzles = table("Change");
    bot.awaitEqual(3, puzzles::getItemCount);
    bot.click(puzzles, bot.ui(() -> puzzles.getItem(0).getBounds(2)));
    bot.press(KeyEvent.VK_CONTROL, KeyEvent.VK_C);
    bot.awaitEqual(EASY, () -> Widgets.clipboardText().strip());
    bot.press(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
    bot.press(KeyEvent.VK_CONTROL, KeyEvent.VK_C);
    bot.awaitEqual(3L, () -> Widgets.clipboardText().lines().count());

    showTab("Use and Time");
    bot.find(
        Button.class,
        "an idle Copy",
        button -> button.getText().equals("Copy") && !button.isEnabled());
    Table rules = table("ms in vain");
    bot.click(rules, bot.ui(() -> rules.getItem(0).getBounds(0)));
    moveDownTo(rules, bot.ui(() -> column(rules, 0).indexOf("x-wing")));
    bot.clickButton("Puzzles Where It Fired");
    bot.awaitEqual(List.of("3"), () -> column(puzzles, 0));
    bot.clickButton("Export…");
    bot.dialog("Export");
    bot.find(Text.class, "what is exported", text -> text.getText().contains("the listed puzzle"));
  }

  @Test
  void severalProfilesAndEachRuleInTurnGetARowEach() throws Exception {
    compareWith("Another Profile", three());
    bot.awaitText("3 puzzles: the steps differ");
    bot.clickButton("More Profiles…");
    Shell dialog = bot.dialog("More Profiles");
    Table offered = bot.find(Table.class, "the profiles", table -> table.getShell() == dialog);
    for (String profile : List.of("zx81", "hodoku")) {
      bot.run(() -> offered.getItem(column(offered, 0).indexOf(profile)).setChecked(true));
    }
    bot.screenshot("compare-more");
    bot.clickButton("OK");
    bot.activate(window());
    Table profiles = table("No guess");
    assertEquals(
        List.of("helper-2", "zx81", "hodoku (other scale)"), bot.ui(() -> column(profiles, 0)));
    assertEquals(List.of("3", "2"), bot.ui(() -> row(profiles, "zx81").subList(0, 2)));
    bot.click(profiles, bot.ui(() -> profiles.getItem(2).getBounds(0)));
    bot.screenshot("compare-several");

    choose("The right profile", "helper-2");
    Combo rule = combo("A rule to leave out or take in on the right");
    bot.await("the rules", () -> rule.indexOf("with hidden-single") >= 0);
    // The arrow keys would run each planted rule on the way.
    bot.run(() -> rule.select(rule.indexOf("with hidden-single")));
    bot.run(() -> rule.notifyListeners(SWT.Selection, null));
    bot.clickButton("Each rule left out in turn");
    Table worth = table("Fired in");
    bot.awaitEqual(List.of("2", "1"), () -> row(worth, "hidden-single").stream().limit(2).toList());
    int hidden = bot.ui(() -> column(worth, 0).indexOf("hidden-single"));
    bot.click(worth, bot.ui(() -> worth.getItem(hidden).getBounds(0)));
    Table puzzles = table("Change");
    bot.awaitEqual(List.of("2"), () -> column(puzzles, 0));
    bot.awaitText("Left: without hidden-single");
    assertEquals("0", bot.ui(() -> row(worth, "hidden-single").get(2)));
    bot.screenshot("compare-worth");

    int other = bot.ui(() -> column(worth, 0).indexOf("naked-single"));
    bot.click(worth, bot.ui(() -> worth.getItem(other).getBounds(0)));
    bot.awaitEqual(other, worth::getSelectionIndex);
    showTab("Use and Time");
    Table rules = table("ms in vain");
    bot.click(rules, bot.ui(() -> rules.getItem(0).getBounds(0)));
    moveDownTo(rules, bot.ui(() -> column(rules, 0).indexOf("hidden-single")));
    bot.clickButton("Those Whose Rating Moved");
    bot.awaitEqual(hidden, worth::getSelectionIndex);
    bot.run(() -> worth.getColumn(0).notifyListeners(SWT.Selection, null));
    assertEquals(
        List.of("hidden-single", "naked-pair", "naked-single"), bot.ui(() -> column(worth, 0)));
    assertEquals(0, bot.ui(worth::getSelectionIndex));
    bot.awaitEqual(List.of("2"), () -> column(puzzles, 0));
    assertEquals(
        "whatever fired", bot.ui(combo("A rule that took a step, on either side")::getText));
    bot.click(puzzles, bot.ui(() -> puzzles.getItem(0).getBounds(2)));
    bot.press(KeyEvent.VK_ENTER);
    bot.awaitText("Left: three.txt:2 – unsolved");
    assertTrue(bot.awaitText("Right: three.txt:2").contains("easy"));
  }
}
