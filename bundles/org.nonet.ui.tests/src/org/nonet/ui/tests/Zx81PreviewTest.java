package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_UP;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.export.zx81.internal.machine.Key;
import org.nonet.export.zx81.internal.machine.Machine;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.tape.Tape;
import org.nonet.testing.Grids;
import org.nonet.ui.export.internal.zx81.Zx81Canvas;
import org.nonet.ui.export.internal.zx81.Zx81PreviewView;
import org.nonet.ui.internal.Installed;

/** The ZX81 game on its way from the export wizard to the preview. */
class Zx81PreviewTest extends WorkbenchCase {
  @AfterEach
  void closePreview() {
    bot.run(() -> page().hideView(page().findViewReference(Zx81PreviewView.ID)));
  }

  @Test
  void anExportShowsItsSizeAndThenRunsWithKeyboardAndMouse() throws Exception {
    open(EASY);
    bot.runMenuItem(window(), "f", "e");
    bot.dialog("Export");
    bot.choose("ZX81 game");
    bot.awaitText("Size: ");
    bot.screenshot("zx81-export");
    bot.clickButton("Finish");
    IFile file = project.getFile("test.p");
    bot.await("the file", file::exists);

    Zx81Canvas canvas = bot.find(Zx81Canvas.class, "the preview", Control::isVisible);
    Machine twin = new Machine(file.readAllBytes());
    twin.runUntilIdle();
    String splash = twin.screen().text();
    bot.awaitEqual(splash, canvas::text);
    bot.activate(window());
    bot.await("the focus", canvas::isFocusControl);
    bot.screenshot("zx81-splash");
    bot.press(VK_ENTER);
    twin.press(Key.NEWLINE);
    assertNotEquals(splash, twin.screen().text());
    bot.awaitEqual(twin.screen().text(), canvas::text);
    bot.screenshot("zx81-menu");

    bot.clickButton("Restart");
    bot.awaitEqual(splash, canvas::text);
    bot.click(canvas, bot.ui(() -> canvas.face().bounds("ENTER")));
    bot.awaitEqual(twin.screen().text(), canvas::text);
  }

  @Test
  void aPageIsOfferedToTheBrowserAndNotToThePreview() throws Exception {
    open(EASY);
    bot.runMenuItem(window(), "f", "e");
    bot.dialog("Export");
    bot.choose("ZX81 game");
    Text name = bot.find(Text.class, "the file's name", text -> text.getText().endsWith("test.p"));
    bot.run(() -> name.setText(name.getText().replace("test.p", "test.html")));
    bot.awaitText("Size: ");
    finishExport("test.html");
    assertTrue(
        Files.readString(project.getLocation().append("test.html").toPath())
            .contains("sudoku.tzx"));
    assertTrue(bot.ui(() -> page().findViewReference(Zx81PreviewView.ID) == null));
  }

  @Test
  void aProjectGivesAllOfItsPuzzlesAndThePreviewTheSameAgain() throws Exception {
    open(EASY);
    file("a.txt", EASY + "\n" + EASY);
    file("b.txt", EASY);
    file("notes.txt", "Ask about the tape.");
    bot.run(
        () -> {
          IViewPart explorer = page().findView(IPageLayout.ID_PROJECT_EXPLORER);
          page().activate(explorer);
          ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(project));
        });
    awaitExportOfTheProject();
    bot.screenshot("export-project");
    bot.choose("ZX81 game");
    bot.clickButton("Finish");
    Zx81Canvas canvas = bot.find(Zx81Canvas.class, "the preview", Control::isVisible);
    bot.activate(window());
    bot.await("the focus", canvas::isFocusControl);
    awaitExportOfTheProject();
    bot.clickButton("Cancel");
    Files.delete(project.getLocation().addFileExtension("p").toPath());
  }

  private void awaitExportOfTheProject() {
    String words = "Tests: 4 puzzles from 3 files; none was found in notes.txt.";
    bot.runMenuItem(window(), "f", "e");
    bot.dialog("Export");
    bot.find(Text.class, words, text -> text.getText().endsWith(words));
  }

  @Test
  void aDoubleClickRunsASoundFileWhichTheArrowsAndBackspacePlay() throws Exception {
    IFile file = project.getFile("game.wav");
    ExporterDescriptor zx81 = Installed.extensions().exporters().get("zx81");
    zx81.export(List.of(), zx81.settings(Map.of()), file.getLocation().toPath(), Grids.QUIET);
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    Zx81Canvas canvas = preview(file);
    Machine twin = new Machine(Tape.read(file.readAllBytes()));
    bot.awaitEqual(twin.screen().text(), canvas::text);
    bot.await("the focus", canvas::isFocusControl);
    bot.type(" nb8");
    twin.type(" NB8");
    bot.awaitEqual(twin.screen().text(), canvas::text);

    int[] keys = {VK_BACK_SPACE, VK_DOWN, VK_RIGHT, VK_UP, VK_LEFT};
    List<Key> shifted = List.of(Key.N0, Key.N6, Key.N8, Key.N7, Key.N5);
    for (int i = 0; i < keys.length; i++) {
      String before = twin.screen().text();
      bot.press(keys[i]);
      twin.press(shifted.get(i), true);
      assertNotEquals(before, twin.screen().text());
      bot.awaitEqual(twin.screen().text(), canvas::text);
    }
    bot.type("fh");
    twin.type("FH");
    bot.awaitEqual(twin.screen().text(), canvas::text);
    bot.screenshot("zx81-hint");
  }

  @Test
  void aNoteStandsInForThePictureInFastMode() throws Exception {
    byte[] callFastAndLoop = HexFormat.of().parseHex("CD230F18FE");
    IFile file = project.getFile("fast.p");
    file.create(PFile.write(callFastAndLoop, new byte[768]), true, false, null);
    bot.awaitEqual("FAST mode: no picture while it thinks", preview(file)::text);
  }

  @Test
  void anotherSoundIsExplained() throws Exception {
    preview(file("song.wav", "RIFF and then some music"));
    bot.awaitText("song.wav: this .wav file was not exported by Nonet.");
  }

  private Zx81Canvas preview(IFile file) {
    doubleClick(file, () -> page().findView(Zx81PreviewView.ID) != null);
    return bot.find(Zx81Canvas.class, "the preview", Control::isVisible);
  }
}
