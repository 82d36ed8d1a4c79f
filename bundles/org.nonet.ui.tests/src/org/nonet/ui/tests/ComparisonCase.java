package org.nonet.ui.tests;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.nonet.ui.internal.Commands;
import org.nonet.ui.internal.board.BoardCanvas;

/** Finds its way around the two comparison editors. */
abstract class ComparisonCase extends RuleCase {
  static final String X_WING =
      "..621....31.........4.....7.6.425.1.9.......4.2.967.3.6.....4.........75....716..";

  @AfterEach
  void closeComparisons() {
    bot.run(
        () ->
            Stream.of(page().getEditorReferences())
                .filter(open -> open.getId().startsWith("org.nonet.ui.compare."))
                .forEach(open -> page().closeEditor(open.getEditor(true), false)));
    bot.await("the views", () -> !page().isPageZoomed());
  }

  /** Selects files in the explorer, and gives it the keyboard. */
  Tree select(IFile... files) {
    IViewPart explorer = bot.ui(() -> page().showView(IPageLayout.ID_PROJECT_EXPLORER));
    Tree tree = bot.find(Tree.class, "the explorer", Tree::isFocusControl);
    bot.await(
        "the selection",
        () -> {
          ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(files));
          return Stream.of(tree.getSelection())
              .map(TreeItem::getData)
              .toList()
              .containsAll(List.of(files));
        });
    return tree;
  }

  void compareWith(String entry, IFile... files) {
    ContextMenus.pick(bot, select(files), "Compare With", entry);
  }

  /** Waits for rows in the table that has a heading. */
  Table table(String heading) {
    return bot.find(
        Table.class,
        heading,
        table ->
            table.getItemCount() > 0
                && Stream.of(table.getColumns())
                    .anyMatch(column -> column.getText().equals(heading)));
  }

  static List<String> column(Table table, int index) {
    return Stream.of(table.getItems()).map(item -> item.getText(index)).toList();
  }

  /** Returns the other cells of the row with this first cell, or nothing. */
  static List<String> row(Table table, String name) {
    int row = column(table, 0).stream().map(String::strip).toList().indexOf(name);
    return IntStream.range(1, row < 0 ? 0 : table.getColumnCount())
        .mapToObj(i -> table.getItem(row).getText(i))
        .toList();
  }

  Combo combo(String tip) {
    return bot.find(Combo.class, tip, combo -> tip.equals(combo.getToolTipText()));
  }

  void choose(String tip, String item) {
    Combo combo = combo(tip);
    bot.await(item, () -> combo.indexOf(item) >= 0);
    bot.choose(combo, item);
  }

  BoardCanvas board(String side) {
    Combo profile = combo("The " + side + " profile");
    return bot.find(
        BoardCanvas.class,
        side,
        board -> board.getParent().getParent() == profile.getParent().getParent());
  }

  void moveDownTo(Table table, int row) {
    bot.await("the focus", table::setFocus);
    for (int at = bot.ui(table::getSelectionIndex); at < row; at++) {
      bot.press(KeyEvent.VK_DOWN);
    }
    bot.awaitEqual(row, table::getSelectionIndex);
  }

  void showTab(String text) {
    CTabFolder tabs = bot.find(CTabFolder.class, text, found -> tab(found, text).isPresent());
    bot.click(tabs, bot.ui(() -> tab(tabs, text).orElseThrow().getBounds()));
    bot.await(text, () -> tabs.getSelection().getText().startsWith(text));
  }

  private static Optional<CTabItem> tab(CTabFolder tabs, String text) {
    return Stream.of(tabs.getItems()).filter(tab -> tab.getText().startsWith(text)).findFirst();
  }

  /** Turns to the summary of two traces. */
  Table traceSummary() {
    showTab("Summary and Chart");
    return table("Summary");
  }

  /** Does not wait, since the command may open a dialog. */
  void startCommand(String id, Map<String, String> parameters) {
    Display.getDefault().asyncExec(() -> Commands.run(page().getWorkbenchWindow(), id, parameters));
  }

  /**
   * Compares a profile without a rule and with it, and saves as a collection the puzzles that the
   * rule made easier. There must be some.
   */
  IFile savePuzzlesHelpedBy(String ruleId, String profile, IFile puzzles) {
    startCommand("org.nonet.ui.compare.many", Map.of("rule", ruleId));
    Shell wizard = bot.dialog("Compare a Rule");
    for (String item : List.of(profile, puzzles.getFullPath().makeRelative().toString())) {
      bot.choose(
          bot.find(
              Combo.class, item, combo -> combo.getShell() == wizard && combo.indexOf(item) >= 0),
          item);
    }
    bot.screenshot("compare-wizard");
    bot.clickButton("Finish");
    bot.await("the wizard's end", wizard::isDisposed);
    bot.activate(window());
    bot.awaitText(": the steps differ on");
    bot.choose("Easier on the right");
    bot.clickButton("Save as Collection…");
    String stem = puzzles.getFullPath().removeFileExtension().lastSegment();
    return acceptSaveAs(stem + "-easier-on-the-right.txt");
  }

  /** Accepts the name that Save As suggests. */
  IFile acceptSaveAs(String name) {
    bot.dialog("Save As");
    bot.clickButton("OK");
    IFile file = project.getFile(name);
    bot.await(name, file::exists);
    bot.activate(window());
    return file;
  }
}
