package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_4;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.nonet.core.model.Position;
import org.nonet.testing.Grids;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.editor.GridEditor;

class FilesTest extends WorkbenchCase {
  @Test
  void savingKeepsDigitsAndMarks() throws Exception {
    IFile file = open(EASY);
    clickCell(2, 2);
    bot.press(VK_SHIFT, VK_4);
    clickCell(5, 5);
    bot.type("5");
    bot.await("the digit", () -> editor.isDirty() && game().position().isPlaced(cell(5, 5)));
    bot.press(VK_CONTROL, VK_S);
    bot.await("the save", () -> !editor.isDirty());

    Position expected = Grids.position(EASY).place(cell(5, 5), 5).withPencilMarks(cell(2, 2), 8);
    assertEquals(expected, read(file));
  }

  @Test
  void aForeignFileIsNeverOverwrittenWithLess() throws Exception {
    String content = EASY + " #by a friend\n";
    IFile list = file("list.txt", content);
    open(list);
    clickCell(1, 3);
    bot.type("4");
    bot.press(VK_CONTROL, VK_S);
    bot.dialog("Save As");
    bot.clickButton("OK");

    bot.awaitEqual("list.puzzle", editor::getTitle);
    assertEquals(content, list.readString());
    assertEquals(4, read(project.getFile("list.puzzle")).digit(cell(1, 3)));
  }

  @Test
  void aForeignFileIsSavedInPlaceOnlyWhileNothingIsLost() throws Exception {
    IFile file = file("bare.txt", EASY + "\n");
    open(file);
    bot.press(VK_CONTROL, VK_G);
    clickCell(1, 3);
    bot.type("4");
    bot.await("the given", editor::isDirty);
    bot.press(VK_CONTROL, VK_S);
    bot.await("the save", () -> !editor.isDirty());
    assertEquals("534" + EASY.substring(3) + "\n", file.readString());

    bot.run(() -> game().change(game().position().withPencilMarks(cell(2, 2), 8)));
    bot.press(VK_CONTROL, VK_S);
    bot.dialog("Save As");
    bot.choose(Installed.extensions().formats().get("sdm").name());
    bot.find(Text.class, "the warning", text -> text.getText().contains("loses pencil marks"));
    bot.clickButton("OK");
    bot.awaitText("was saved as a copy");
    assertTrue(bot.ui(editor::isDirty));
    assertEquals(file, bot.ui(editor::file));
  }

  @Test
  void aFailedSaveSaysWhyAndLeavesTheEditorDirty() throws Exception {
    Path path = PuzzleFiles.pathOf(open(EASY));
    clickCell(1, 3);
    bot.type("4");
    bot.await("the digit", editor::isDirty);
    String before = Files.readString(path);
    path.toFile().setReadOnly();
    bot.press(VK_CONTROL, VK_S);

    bot.dialog("The puzzle was not saved");
    bot.awaitText("read-only");
    bot.clickButton("OK");
    assertTrue(bot.ui(editor::isDirty));
    assertEquals(before, Files.readString(path));
  }

  @Test
  void aFileThatChangedOnDiskIsReplacedOnlyOnRequest() throws Exception {
    IFile file = open(EASY);
    clickCell(1, 3);
    bot.type("4");
    bot.await("the digit", editor::isDirty);
    String newer = "{\"format\": 2}";
    Files.writeString(PuzzleFiles.pathOf(file), newer);

    bot.press(VK_CONTROL, VK_S);
    Shell question = bot.dialog("The file has changed");
    bot.clickButton("Cancel");
    bot.await("the dialog to close", question::isDisposed);
    assertEquals(newer, Files.readString(PuzzleFiles.pathOf(file)));
    bot.activate(window());
    clickCell(1, 3);
    bot.press(VK_CONTROL, VK_S);
    bot.dialog("The file has changed");
    bot.clickButton("Replace It");
    bot.await("the save", () -> !editor.isDirty());
    assertEquals(4, read(file).digit(cell(1, 3)));
  }

  @Test
  void savingOntoAnOpenFileLeavesOneEditorOnIt() throws Exception {
    IFile target = open("list.puzzle", Grids.position(BLANK));
    open(file("list.txt", EASY));
    fileMenu("a");
    bot.dialog("Save As");
    bot.clickButton("OK");
    bot.dialog("Question");
    bot.clickButton("Yes");

    bot.awaitEqual(target, editor::file);
    assertEquals(
        1,
        bot.ui(
            () ->
                page()
                    .findEditors(editor.getEditorInput(), null, IWorkbenchPage.MATCH_INPUT)
                    .length));
    assertEquals(EASY, read(target).line());
  }

  @Test
  void aNewerFormatIsRefusedWithFileLineAndCause() throws Exception {
    IFile file = file("future.puzzle", "{\n  \"format\": 99\n}\n");
    bot.ui(() -> IDE.openEditor(page(), file));

    String message = bot.awaitText("cannot be opened");
    assertTrue(message.contains("future.puzzle:2") && message.contains("99"), message);
    bot.awaitText("Open a puzzle to see its steps");
    bot.screenshot("unreadable");
  }

  @Test
  void theEditorFollowsItsFile() throws Exception {
    IFile file = open(EASY);
    Installed.transfers().save(Grids.position(EASY_SOLVED), PuzzleFiles.pathOf(file));
    PuzzleFiles.pathOf(file).toFile().setLastModified(file.getLocalTimeStamp() + 2000);
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    awaitLine(EASY_SOLVED);

    IFile renamed = project.getFile("renamed.puzzle");
    file.move(renamed.getFullPath(), true, null);
    bot.awaitEqual("renamed.puzzle", editor::getTitle);
    renamed.delete(true, null);
    bot.await("the editor to close", () -> page().getActiveEditor() != editor);
  }

  @Test
  void aFileOutsideTheWorkspaceOpensWhereItIs() throws Exception {
    Path outside = Files.createTempFile(Path.of("target").toAbsolutePath(), "outside", ".dat");
    Files.writeString(outside, EASY);
    bot.run(() -> PuzzleFiles.open(page(), outside));

    awaitEditor(outside.getFileName().toString());
    awaitLine(EASY);
    assertEquals(outside, PuzzleFiles.pathOf(editor.file()));
  }

  @Test
  void theWizardGeneratesAPuzzle() throws Exception {
    open(EASY);
    fileMenu("n");
    bot.dialog("New Puzzle");
    bot.choose("6×6");
    bot.choose("Generated: " + Installed.extensions().generators().get("dig").name());
    bot.screenshot("new-puzzle");
    bot.clickButton("Finish");

    awaitEditor("new.puzzle");
    assertEquals("6x6", bot.ui(() -> game().layout().id()));
    bot.awaitText("one solution");
  }

  @Test
  void theWizardSparesAFileThatHasAppearedMeanwhile() throws Exception {
    open(EASY);
    fileMenu("n");
    bot.dialog("New Puzzle");
    Path theirs = PuzzleFiles.pathOf(project.getFile("new.puzzle"));
    Files.writeString(theirs, EASY);
    bot.clickButton("Finish");
    bot.find(Text.class, "the refusal", text -> text.getText().contains("already exists"));
    assertEquals(EASY, Files.readString(theirs));
  }

  @Test
  void theExportWizardWritesAnSvg() throws Exception {
    open(EASY);
    fileMenu("e");
    bot.dialog("Export");
    bot.screenshot("export");
    finishExport("test.svg");

    IFile picture = project.getFile("test.svg");
    bot.await("the picture", picture::exists);
    assertTrue(picture.readString().contains("<svg"));
  }

  @Test
  void theSameWizardServesAStrangersExporter() throws Exception {
    open(EASY);
    clickCell(1, 3);
    bot.type("4");
    fileMenu("e");
    Shell wizard = bot.dialog("Export");
    bot.choose("Planted list");
    bot.click(
        bot.find(
            Text.class,
            "the option",
            text -> text.getShell() == wizard && text.getEditable() && text.getText().isEmpty()));
    bot.press(VK_CONTROL, VK_A);
    bot.type("mine");
    finishExport("test.list");

    IFile list = project.getFile("test.list");
    bot.await("the list", list::exists);
    assertEquals("mine\n534" + EASY.substring(3), list.readString());
  }

  private void fileMenu(String mnemonic) {
    bot.runMenuItem(window(), "f", mnemonic);
  }

  private void awaitEditor(String title) {
    bot.await(
        title,
        () ->
            page().getActiveEditor().getTitle().equals(title)
                && GridEditor.activePane(page()).isPresent());
    editor = (GridEditor) bot.ui(() -> page().getActiveEditor());
  }

  private static Position read(IFile file) throws Exception {
    return Installed.transfers().open(PuzzleFiles.pathOf(file)).position();
  }
}
