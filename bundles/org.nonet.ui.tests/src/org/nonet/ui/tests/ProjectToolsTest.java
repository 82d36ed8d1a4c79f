package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Test;

/** The Workspace menu. */
class ProjectToolsTest extends RuleCase {
  private Shell dialog(String titleStart) {
    Shell shell = bot.find(Shell.class, titleStart, it -> it.getText().startsWith(titleStart));
    bot.activate(shell);
    return shell;
  }

  private void leave(Shell dialog, String button) {
    bot.clickButton(button);
    bot.await("the dialog's end", dialog::isDisposed);
    bot.activate(window());
  }

  @Test
  void aFileIsFoundByItsNameAndByItsText() throws Exception {
    file("Idle.java", IDLE_RULE);
    bot.press(VK_CONTROL, VK_SHIFT, VK_R);
    Shell names = dialog("Open Resource");
    bot.type("idle");
    bot.find(
        Table.class, "the file", list -> list.getShell() == names && list.getSelectionCount() == 1);
    bot.screenshot("workspace-open");
    leave(names, "Open");
    bot.awaitEqual("Idle.java", () -> page().getActiveEditor().getTitle());

    findCode();
    select("weight");
    bot.press(VK_CONTROL, VK_H);
    Shell search = dialog("Search");
    bot.screenshot("workspace-search");
    bot.press(VK_ENTER);
    bot.await("the dialog's end", search::isDisposed);
    bot.find(
        Tree.class,
        "the match",
        tree ->
            tree.getSelectionCount() == 1 && tree.getSelection()[0].getText().startsWith("4: @"));
    bot.screenshot("workspace-matches");
  }

  @Test
  void eachSaveOfARuleCanBeComparedAndRestored() throws Exception {
    IFile rule = file("Idle.java", IDLE_RULE);
    edit(rule);
    replace("0.5", "0.7");
    save();
    bot.await("the save", () -> !page().getActiveEditor().isDirty());
    assertEquals(1, rule.getHistory(null).length);

    bot.runMenuItem(window(), "k", "h");
    Shell comparing = dialog("Compare with Local History");
    bot.find(StyledText.class, "the old text", text -> text.getText().equals(IDLE_RULE));
    bot.screenshot("workspace-history");
    bot.run(comparing::close);

    bot.runMenuItem(window(), "k", "l");
    Shell restoring = dialog("Replace from Local History");
    bot.find(StyledText.class, "the old text", text -> text.getText().equals(IDLE_RULE));
    leave(restoring, "Replace");
    bot.awaitEqual(IDLE_RULE, code::getText);
    findCode();
    bot.press(VK_CONTROL, VK_Z);
    bot.awaitEqual(IDLE_RULE.replace("0.5", "0.7"), code::getText);
    bot.awaitEqual(0, code::getSelectionCount);
  }

  @Test
  void aPuzzleHasAHistoryTooAndADeletedFileComesBack() throws Exception {
    IFile puzzle = open(EASY);
    String before = puzzle.readString();
    clickCell(1, 3);
    bot.type("4");
    save();
    bot.awaitEqual(1, () -> puzzle.getHistory(null).length);
    assertEquals(before, new String(puzzle.getHistory(null)[0].getContents().readAllBytes()));

    IFile notes = file("notes.md", "Wings");
    notes.delete(true, true, null);
    restore(notes);
  }

  @Test
  void aProjectsOnlyFileComesBackToTheExplorer() throws Exception {
    IFile notes = file("notes.md", "Wings");
    Tree tree = reveal(notes);
    TreeItem row = bot.ui(() -> tree.getSelection()[0].getParentItem());
    notes.delete(true, true, null);
    bot.awaitEqual(0, row::getItemCount);
    selectProject();
    restore(notes);
    bot.awaitEqual(1, row::getItemCount);
    bot.awaitEqual("notes.md", () -> row.getItem(0).getText());
    bot.screenshot("workspace-restored");
  }

  private void selectProject() {
    var explorer =
        (ISetSelectionTarget) bot.ui(() -> page().showView(IPageLayout.ID_PROJECT_EXPLORER));
    bot.run(() -> explorer.selectReveal(new StructuredSelection(project)));
  }

  private void restore(IFile notes) {
    bot.runMenuItem(window(), "k", "d");
    Shell restoring = dialog("Restore from Local History");
    Table files =
        bot.find(
            Table.class,
            "the file",
            list -> list.getItemCount() == 1 && list.getItem(0).getText().equals("notes.md"));
    bot.screenshot("workspace-deleted");
    bot.await("the focus", files::setFocus);
    bot.type(" ");
    leave(restoring, "Restore");
    bot.await("the file", notes::exists);
  }

  @Test
  void aClosedProjectsRulesAreOutUntilItIsOpened() throws Exception {
    IFile rule = newRule();
    awaitRule("My rule", true);
    Tree tree = reveal(rule);
    bot.runMenuItem(window(), "k", "c");
    bot.await("the closing", () -> !project.isOpen());
    awaitRule("My rule", false);
    selectProject();
    ContextMenus.pick(bot, tree, "Open Project");
    bot.await("the opening", project::isOpen);
    open(project.getFile("test.puzzle"));
    awaitRule("My rule", true);
  }
}
