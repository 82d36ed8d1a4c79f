package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_S;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.nonet.core.format.ProfileFile;
import org.nonet.core.rule.Profile;
import org.nonet.play.internal.Regions;
import org.nonet.testing.Grids;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Journals;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.editor.GridEditor;
import org.nonet.ui.internal.editor.OpenTabs;
import org.nonet.ui.internal.setter.RegionsOverlay;

/** A crash is played by closing the editor and putting back the journal as it then stood. */
class RecoveryTest extends WorkbenchCase {
  private static final String EDITED = "534" + EASY.substring(3);
  private static final String RULE = "class Note {}\n";
  private static final Path JOURNAL =
      Platform.getStateLocation(Platform.getBundle(Ids.BUNDLE)).append("unsaved").toPath();

  private IFile edit() throws Exception {
    IFile file = open(EASY);
    clickCell(1, 3);
    bot.type("4");
    awaitLine(EDITED);
    return file;
  }

  private Map<Path, byte[]> crash() throws Exception {
    bot.await("the journal", () -> !Journals.UNSAVED.owners().isEmpty());
    Map<Path, byte[]> entries = new HashMap<>();
    for (File file : JOURNAL.toFile().listFiles()) {
      entries.put(file.toPath(), Files.readAllBytes(file.toPath()));
    }
    bot.run(() -> page().closeEditor(page().getActiveEditor(), false));
    awaitEmptyJournal();
    return entries;
  }

  private void awaitEmptyJournal() {
    bot.awaitEqual(List.of(), Journals.UNSAVED::owners);
  }

  private IEditorPart restart(Map<Path, byte[]> entries) throws Exception {
    for (Map.Entry<Path, byte[]> entry : entries.entrySet()) {
      Files.write(entry.getKey(), entry.getValue());
    }
    bot.run(
        () -> {
          OpenTabs.forget();
          OpenTabs.restore(page(), OpenTabs.leftByCrash(), () -> {});
        });
    bot.awaitText("unsaved changes were restored");
    IEditorPart restored = bot.ui(() -> page().getActiveEditor());
    assertTrue(bot.ui(restored::isDirty));
    return restored;
  }

  @Test
  void editsComeBackAndSavingClearsThem() throws Exception {
    edit();
    editor = (GridEditor) restart(crash());
    awaitLine(EDITED);
    bot.screenshot("restored");
    bot.press(VK_CONTROL, VK_S);
    bot.await("the save", () -> !editor.isDirty());
    awaitEmptyJournal();
  }

  @Test
  void anUnfinishedDrawingComesBackAndIsSaved() throws Exception {
    IFile file = open(EASY);
    bot.press(VK_CONTROL, VK_B);
    bot.type("2");
    bot.await("the drawing", () -> game().hasUnfinishedRegions());
    Regions drawn = bot.ui(() -> game().regions());
    editor = (GridEditor) restart(crash());
    bot.awaitEqual(drawn, () -> game().regions());

    bot.press(VK_CONTROL, VK_S);
    bot.await("the save", () -> !editor.isDirty());
    bot.run(() -> page().closeEditor(editor, false));
    open(file);
    bot.awaitEqual(
        Optional.of(drawn),
        () ->
            board()
                .scene()
                .overlays(RegionsOverlay.class)
                .findFirst()
                .map(RegionsOverlay::regions));
  }

  @Test
  void editsComeBackWithoutTheirFile() throws Exception {
    IFile file = edit();
    Map<Path, byte[]> entries = crash();
    file.delete(true, null);
    editor = (GridEditor) restart(entries);
    awaitLine(EDITED);
  }

  @Test
  void aChangeOnDiskIsAskedAbout() throws Exception {
    String solved =
        Installed.extensions().formats().get("puzzle").text(Grids.position(EASY_SOLVED));
    edit().setContents(solved.getBytes(StandardCharsets.UTF_8), true, false, null);
    bot.awaitText("has changed on disk");
    awaitLine(EDITED);
    bot.clickButton("Load the File");
    awaitLine(EASY_SOLVED);
    awaitEmptyJournal();
  }

  @Test
  void aProfileComesBack() throws Exception {
    IFile file = project.getFile("mine.profile");
    ProfileFile.write(PuzzleFiles.pathOf(file), Profiles.load(Profile.STANDARD).withName("before"));
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    bot.ui(() -> IDE.openEditor(page(), file));
    bot.click(bot.find(Text.class, "the name", text -> text.getText().equals("before")));
    bot.press(VK_END);
    bot.type("x");
    restart(crash());
    bot.find(Text.class, "the new name", text -> text.getText().equals("beforex"));
  }

  @Test
  void aRuleComesBackAndAFailedSaveKeepsIt() throws Exception {
    IFile file = file("Note.java", RULE);
    IEditorPart first = bot.ui(() -> IDE.openEditor(page(), file));
    bot.await("the focus", () -> first.getAdapter(Control.class).isFocusControl());
    bot.type("x");
    IEditorPart restored = restart(crash());

    File onDisk = PuzzleFiles.pathOf(file).toFile();
    onDisk.setReadOnly();
    bot.press(VK_CONTROL, VK_S);
    bot.awaitText("make it writable");
    bot.clickButton("No");
    Shell refusal = bot.dialog("The file was not saved");
    bot.awaitText("read-only");
    bot.clickButton("OK");
    bot.await("the dialog to close", refusal::isDisposed);
    assertTrue(bot.ui(restored::isDirty));
    assertEquals(RULE, file.readString());

    onDisk.setWritable(true);
    bot.activate(window());
    bot.click(bot.ui(() -> restored.getAdapter(Control.class)));
    bot.press(VK_CONTROL, VK_S);
    bot.await("the save", () -> !restored.isDirty());
    assertEquals("x" + RULE, file.readString());
    awaitEmptyJournal();
  }
}
