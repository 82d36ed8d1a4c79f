package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_F10;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nonet.core.Extensions;
import org.nonet.core.rule.Step;
import org.nonet.core.search.Search;
import org.nonet.testing.Grids;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.editor.GridEditor;

class RuleCheckerTest extends RuleCase {
  private final IProject counterexamples =
      project.getWorkspace().getRoot().getProject("Counterexamples");

  @BeforeEach
  void openChecker() {
    bot.runMenuItem(window(), "s", "k");
    bot.awaitText("Is the rule sound?");
  }

  @AfterEach
  void closeChecker() throws Exception {
    bot.ui(
        () -> {
          page().hideView(page().findView("org.nonet.ui.check.view"));
          return page().showView(Ids.CANDIDATE_VIEW);
        });
    counterexamples.delete(true, null);
  }

  private void check(String rule, String positions) {
    bot.choose(rule);
    typePositions(positions);
    bot.clickButton("Check Rule");
  }

  private void typePositions(String positions) {
    Text field = bot.find(Text.class, "the positions", text -> text.getText().equals("10000"));
    bot.click(field);
    bot.press(VK_CONTROL, VK_A);
    bot.type(positions);
    bot.awaitEqual(positions, field::getText);
  }

  private void openPosition(String name) {
    bot.clickButton("Open Position");
    bot.await(
        name,
        () ->
            page().getActiveEditor() instanceof GridEditor opened
                && opened.file().equals(counterexamples.getFile(name))
                && opened.pane().isPresent());
    editor = (GridEditor) bot.ui(() -> page().getActiveEditor());
  }

  private Step drawnStep() {
    return bot.await("the step", () -> board().scene().step(), Optional::isPresent).orElseThrow();
  }

  @Test
  void catchesAPlantedRuleAndDrawsItsWrongStep() {
    check("Rash pair", "600");
    bot.awaitText("The rule 'checked-rash' is unsound");
    openPosition("checked-rash.puzzle");
    Step wrong = drawnStep();
    bot.screenshot("checker-unsound");
    assertEquals("checked-rash", wrong.ruleId());
    assertEquals(bot.ui(() -> game().position().line()), wrong.position().line());
    assertTrue(wrong.position().openCells().size() <= 10, wrong.position().line());
    assertTrue(
        Search.count(wrong.result(), 100, Grids.QUIET)
            < Search.count(wrong.position(), 100, Grids.QUIET));

    bot.clickButton("Back to my grid");
    bot.awaitEqual(Optional.empty(), () -> board().scene().step());
    bot.clickButton("Check This Grid");
    bot.awaitText("wrong in 1 of 1 position");
    assertEquals(wrong.removals(), drawnStep().removals());
  }

  @Test
  void catchesASlipInAWorkspaceRule() throws Exception {
    typePositions("300");
    newRule();
    bot.awaitText("In use: 'My rule'");
    chooseCheckRule();
    bot.awaitText("The rule 'my-rule' was sound in 300 positions.");

    Extensions before = Installed.extensions();
    int one = bot.ui(code::getText).indexOf("1) continue");
    bot.click(code);
    bot.run(() -> code.setSelection(one, one + 1));
    bot.type("2");
    bot.await("the slip", () -> code.getText().contains("!= 2) continue"));
    save();
    bot.await("the changed rule", () -> Installed.extensions() != before);
    bot.awaitText("Out of date: the rule has changed");
    bot.screenshot("checker-out-of-date");
    chooseCheckRule();
    bot.awaitText("The rule 'my-rule' is unsound");
    openPosition("my-rule.puzzle");
    assertEquals("my-rule", drawnStep().ruleId());
    bot.screenshot("checker-workspace");
  }

  private void chooseCheckRule() {
    bot.click(code);
    bot.press(VK_SHIFT, VK_F10);
    bot.await("the menu", () -> code.getMenu().isVisible());
    bot.press(VK_K);
  }

  @Test
  void passesASoundRule() {
    check("Naked pair", "300");
    bot.awaitText("The rule 'naked-pair' was sound in 300 positions.");
    Table table =
        bot.find(
            Table.class,
            "the figures",
            found -> found.getColumnCount() > 0 && found.getColumn(0).getText().equals("Layout"));
    assertEquals("300", bot.ui(() -> table.getItem(table.getItemCount() - 1).getText(1)));
    bot.screenshot("checker-sound");
  }

  @Test
  void takesAFileAndOpensWhereTheRuleFired() throws Exception {
    IFile list = file("list.txt", EASY + "\n" + EASY_SOLVED + "\n" + EASY.substring(1) + "\n");
    Text field =
        bot.find(Text.class, "the file", text -> text.getMessage().startsWith("Generated"));
    bot.run(() -> field.setText(list.getFullPath().makeRelative().toString()));
    bot.choose("Naked single");
    bot.clickButton("Check Rule");
    bot.awaitText("The rule 'naked-single' was sound");
    bot.awaitText("Passed over 2 puzzles, first list.txt:3");

    CTabFolder tabs =
        bot.find(
            CTabFolder.class,
            "the tabs",
            found ->
                found.getItemCount() == 2 && found.getItem(1).getText().equals("Where It Fired"));
    bot.click(tabs, bot.ui(() -> tabs.getItem(1).getBounds()));
    Table fired =
        bot.find(
            Table.class,
            "the list",
            found -> found.getItemCount() > 0 && found.getItem(0).getText().equals("list.txt:1"));
    String conclusions = bot.ui(() -> fired.getItem(0).getText(1));
    bot.doubleClick(
        fired,
        () -> fired.getItem(0).getBounds(),
        () -> page().getActiveEditor().getTitle().equals("naked-single fires"));
    editor = (GridEditor) bot.ui(() -> page().getActiveEditor());
    bot.await("the board", () -> editor.pane().isPresent());
    assertEquals(conclusions, drawnStep().conclusions());
    assertEquals(EASY, bot.ui(() -> game().position().line()));
    bot.screenshot("checker-fired");
  }

  @Test
  void namesARuleThatThrows() {
    check("Always throwing", "50");
    bot.awaitText("The rule 'checked-throwing' failed.");
    bot.awaitText("IllegalStateException: planted (Planted.java:");
    openPosition("checked-throwing.puzzle");
    assertEquals(1, bot.ui(() -> game().position().openCells().size()));
    assertTrue(loggedErrors.removeIf(message -> message.contains("checked-throwing")));
  }

  @Test
  void abandonsARuleThatIgnoresCancel() {
    check("Deaf", "50");
    try {
      bot.await("the rule", Planted.DeafRule.RELEASE::hasQueuedThreads);
      bot.screenshot("checker-running");
      bot.clickButton("Cancel");
      bot.awaitText("The rule 'checked-deaf' failed.");
      bot.awaitText("Its thread is abandoned");
    } finally {
      Planted.DeafRule.RELEASE.release();
    }
  }

  @Test
  void refusesABadNumber() {
    check("Naked pair", "many");
    bot.awaitText("The number of positions must be a whole number.");
  }
}
