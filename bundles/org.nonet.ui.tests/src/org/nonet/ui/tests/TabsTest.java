package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_J;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.junit.jupiter.api.Test;
import org.nonet.core.files.Journal;
import org.nonet.core.files.Journal.Owner;
import org.nonet.core.files.Journal.Unsaved;
import org.nonet.core.generate.Symmetry;
import org.nonet.play.internal.Tools;
import org.nonet.ui.internal.Commands;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Journals;
import org.nonet.ui.internal.Untitled;
import org.nonet.ui.internal.editor.GridEditor;
import org.nonet.ui.internal.editor.OpenTabs;

/** A crash is played by restoring the tabs from their journal, which closes those that are open. */
class TabsTest extends ComparisonCase {
  private List<String> tabs() {
    return bot.ui(
        () -> Stream.of(page().getEditorReferences()).map(IEditorReference::getName).toList());
  }

  private static String journal() throws Exception {
    for (Owner owner : Journals.TABS.owners()) {
      Optional<Unsaved<String>> kept = Journals.TABS.find(owner, Journal.TEXT);
      if (kept.isPresent()) {
        return kept.get().edited();
      }
    }
    return "";
  }

  /** Waits until the journal has the last change, which shows in these words. */
  private IEditorPart restartAfter(String words) {
    bot.await("the journal", () -> journal().contains(words));
    List<String> before = tabs();
    IEditorPart old = bot.ui(() -> page().getActiveEditor());
    String onTop = bot.ui(old::getTitle);
    bot.run(() -> OpenTabs.restore(page(), OpenTabs.leftByCrash(), () -> {}));
    IEditorPart restored =
        bot.await("the tab", () -> page().getActiveEditor(), now -> now != null && now != old);
    assertEquals(before, tabs());
    assertEquals(onTop, bot.ui(restored::getTitle));
    return restored;
  }

  @Test
  void anUntitledGridComesBackWithItsTools() {
    bot.run(
        () -> Untitled.open(page(), project, "List", EASY + "\n" + EASY, Ids.COLLECTION_EDITOR));
    bot.run(() -> Untitled.open(page(), project, "Pasted", EASY, Ids.GRID_EDITOR));
    editor = (GridEditor) bot.ui(() -> page().getActiveEditor());
    bot.await("the board", () -> editor.pane().isPresent() && board().isFocusControl());
    bot.run(() -> game().setSymmetry(Symmetry.MIRROR));
    bot.press(VK_CONTROL, VK_G);
    bot.press(VK_CONTROL, VK_J);
    clickCell(4, 7);
    bot.awaitEqual(cell(4, 7), () -> game().selection().cursor());
    Map<String, String> tools = bot.ui(() -> Tools.of(game()));

    editor = (GridEditor) restartAfter("r4c7");
    bot.await("the board", () -> editor.pane().isPresent());
    awaitLine(EASY);
    bot.awaitEqual(tools, () -> Tools.of(game()));
    bot.run(() -> page().closeEditor(editor, false));
    bot.run(
        () ->
            page()
                .activate(
                    page()
                        .findEditors(null, Ids.COLLECTION_EDITOR, IWorkbenchPage.MATCH_ID)[0]
                        .getEditor(true)));
    bot.find(Table.class, "both rows", table -> table.getItemCount() == 2);
  }

  @Test
  void aComparisonComesBackWithItsChoices() throws Exception {
    open(EASY);
    bot.run(
        () ->
            Commands.run(page().getWorkbenchWindow(), "org.nonet.ui.watch.coordinator", Map.of()));
    bot.run(() -> page().activate(editor));
    bot.awaitText("Solved in 51 steps");
    bot.run(
        () -> Commands.run(page().getWorkbenchWindow(), "org.nonet.ui.compare.profile", Map.of()));
    bot.choose(leftProfile(), "helper-1");

    restartAfter("helper-1");
    assertEquals("helper-1", bot.ui(leftProfile()::getText));
    bot.awaitText("Left: test.puzzle");
  }

  @Test
  void aCollectionComesBackWithEachRuleLeftOut() throws Exception {
    IFile two = file("two.txt", EASY + "\n" + EASY);
    compareWith("Another Profile", two);
    bot.awaitText("2 puzzles: the steps differ");
    bot.clickButton("Each rule left out in turn");
    bot.awaitText("2 puzzles: standard finishes 2");

    restartAfter("eachRule=\"true\"");
    bot.awaitText("2 puzzles: standard finishes 2");
  }

  private Combo leftProfile() {
    return bot.find(
        Combo.class, "the left profile", it -> "The left profile".equals(it.getToolTipText()));
  }
}
