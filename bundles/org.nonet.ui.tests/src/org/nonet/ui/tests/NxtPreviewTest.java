package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.XMLMemento;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.model.Layouts;
import org.nonet.export.nxt.internal.brick.Button;
import org.nonet.export.nxt.internal.brick.Lcd;
import org.nonet.export.nxt.internal.brick.VirtualBrick;
import org.nonet.testing.Grids;
import org.nonet.ui.export.internal.nxt.BrickCanvas;
import org.nonet.ui.export.internal.nxt.NxtPreviewView;
import org.nonet.ui.internal.Installed;

/** The NXT game on its way from the export wizard to the preview and the upload. */
class NxtPreviewTest extends WorkbenchCase {
  private BrickCanvas canvas;

  @AfterEach
  void closePreview() {
    bot.run(() -> page().hideView(page().findViewReference(NxtPreviewView.ID)));
  }

  @Test
  void anExportShowsItsSizeAndThenRunsWithTheKeyboard() throws Exception {
    open(EASY);
    openWizard();
    String size = bot.awaitText(" of 65,535 bytes");
    bot.screenshot("nxt-export");
    bot.clickButton("Finish");

    IFile file = project.getFile("test.nxj");
    bot.await("the file", file::exists);
    byte[] program = file.readAllBytes();
    assertEquals(String.format(Locale.ROOT, "Size: %,d of 65,535 bytes", program.length), size);
    awaitPreview(program);
    bot.activate(window());
    bot.await("the focus", canvas::isFocusControl);
    bot.press(VK_LEFT);
    awaitScreen(program, Button.LEFT);
    Lcd menu = bot.ui(canvas::lcd);
    bot.press(VK_ENTER);
    bot.await("the start", canvas::lcd, lcd -> !lcd.equals(menu));
    bot.screenshot("nxt-game");
    bot.press(VK_ENTER, VK_ESCAPE);
    bot.awaitText("test.nxj has ended.");
  }

  @Test
  void aRefusedPuzzleIsNamedAndCanBeLeftOut() throws Exception {
    open(BLANK);
    Shell wizard = openWizard();
    awaitMessage("puzzle 1 has several solutions");
    assertFalse(bot.ui(() -> wizard.getDefaultButton().isEnabled()));
    bot.clickButton("Include my puzzles");
    bot.awaitText(" of 65,535 bytes");
    assertTrue(bot.ui(() -> wizard.getDefaultButton().isEnabled()));
  }

  @Test
  void aPackThatIsTooLargeCannotBeExported() throws Exception {
    Random random = new Random(4);
    StringBuilder lines = new StringBuilder();
    for (int count = 0; count < 400; count++) {
      lines.append('.').append(Grids.fullGrid(Layouts.classic(), random).line().substring(1));
      lines.append('\n');
    }
    Tree tree = reveal(file("many.txt", lines.toString()));
    bot.click(tree, bot.ui(() -> tree.getSelection()[0].getBounds()));
    Shell wizard = openWizard();
    awaitMessage("bytes too much. Choose fewer puzzles or rules.");
    bot.screenshot("nxt-too-large");
    assertFalse(bot.ui(() -> wizard.getDefaultButton().isEnabled()));
  }

  @Test
  void aDoubleClickRunsAFileForTheMouse() throws Exception {
    byte[] program = runGame();
    bot.click(canvas, bot.ui(() -> canvas.face().bounds(Button.RIGHT)));
    awaitScreen(program, Button.RIGHT);
    bot.clickButton("Restart");
    Lcd menu = awaitScreen(program);
    assertPainted(menu, bot.screenshot("nxt-menu"));

    // A held arrow repeats, so the menu moves on by more than one step.
    Lcd afterOne = screenAfter(program, Button.RIGHT);
    bot.point(canvas, bot.ui(() -> canvas.face().bounds(Button.RIGHT)));
    bot.mouseDown();
    try {
      bot.await("a repeat", canvas::lcd, lcd -> !lcd.equals(menu) && !lcd.equals(afterOne));
    } finally {
      bot.mouseUp();
    }
  }

  @Test
  void withNothingSelectedTheGameGoesIntoAProject() throws Exception {
    // An editor that holds no puzzle takes the place of the sample.
    IFile notes = file("notes.txt", "");
    bot.ui(() -> IDE.openEditor(page(), notes, "org.eclipse.ui.DefaultTextEditor"));
    Shell wizard = openWizard();
    Text target =
        bot.find(
            Text.class,
            "the target",
            text -> text.getShell() == wizard && text.getText().endsWith("Sudoku.nxj"));
    IPath path = IPath.fromOSString(bot.ui(target::getText));
    assertNotNull(project.getWorkspace().getRoot().getFileForLocation(path), path.toString());
  }

  @Test
  void aPreviewMadeFromItsMementoRestartsItsFile() throws Exception {
    byte[] program = runGame();
    Shell shell = bot.ui(() -> new Shell(page().getWorkbenchWindow().getShell()));
    try {
      bot.run(
          () -> {
            IViewPart old = page().findView(NxtPreviewView.ID);
            XMLMemento memento = XMLMemento.createWriteRoot("view");
            old.saveState(memento);
            NxtPreviewView restored = new NxtPreviewView();
            assertDoesNotThrow(() -> restored.init(old.getViewSite(), memento));
            restored.createPartControl(shell);
            page().hideView(old);
            canvas = restored.canvas();
            shell.setText("Restored");
            shell.setBounds(100, 100, 600, 500);
            shell.open();
          });
      bot.dialog("Restored");
      bot.awaitText("Press Restart to run game.nxj.");
      bot.clickButton("Restart");
      awaitScreen(program);
    } finally {
      bot.run(shell::dispose);
    }
  }

  @Test
  void aDamagedFileIsExplained() throws Exception {
    IFile file = exportGame();
    file.setContents(Arrays.copyOf(file.readAllBytes(), 700), true, false, null);
    doubleClick(file, NxtPreviewTest::isPreviewOpen);
    bot.awaitText("game.nxj: the file is damaged: it ends before its tables do.");
  }

  @Test
  void anUploadToAMissingPortSaysSo() throws Exception {
    runGame();
    bot.clickButton("Upload…");
    Shell wizard = bot.dialog("Upload");
    Combo port = bot.find(Combo.class, "the port", combo -> combo.getShell() == wizard);
    String missing = project.getLocation().append("no-such-brick").toOSString();
    bot.run(() -> port.setText(missing));
    bot.clickButton("Finish");
    awaitMessage("there is no serial port " + missing);
    bot.screenshot("nxt-upload");
    // How long the message is depends on this computer's ports, and a long one gets a dialog too.
    if (bot.ui(() -> Stream.of(wizard.getShells()).anyMatch(Shell::isVisible))) {
      bot.clickButton("OK");
      bot.activate(wizard);
    }
    bot.clickButton("Cancel");
    bot.await("the preview again", wizard::isDisposed);
  }

  private Shell openWizard() {
    bot.runMenuItem(window(), "f", "e");
    Shell wizard = bot.dialog("Export");
    bot.choose("LEGO NXT game");
    return wizard;
  }

  private void awaitMessage(String message) {
    bot.find(Text.class, message, text -> text.getText().contains(message));
  }

  private IFile exportGame() throws Exception {
    IFile file = project.getFile("game.nxj");
    ExporterDescriptor nxt = Installed.extensions().exporters().get("nxt");
    nxt.export(List.of(), nxt.settings(Map.of()), file.getLocation().toPath(), Grids.QUIET);
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    return file;
  }

  private byte[] runGame() throws Exception {
    IFile file = exportGame();
    doubleClick(file, NxtPreviewTest::isPreviewOpen);
    awaitPreview(file.readAllBytes());
    return file.readAllBytes();
  }

  private static boolean isPreviewOpen() {
    return page().findView(NxtPreviewView.ID) != null;
  }

  private void awaitPreview(byte[] program) {
    canvas = bot.find(BrickCanvas.class, "the preview", Control::isVisible);
    awaitScreen(program);
  }

  private Lcd awaitScreen(byte[] program, Button... presses) {
    Lcd expected = screenAfter(program, presses);
    bot.awaitEqual(expected, canvas::lcd);
    return expected;
  }

  private static Lcd screenAfter(byte[] program, Button... presses) {
    VirtualBrick brick = new VirtualBrick(program);
    brick.run(1000);
    for (Button button : presses) {
      Lcd before = brick.lcd();
      brick.press(button);
      assertFalse(before.equals(brick.lcd()), "the press must show");
    }
    return brick.lcd();
  }

  /** Compares the corner of each pixel, which would be grey if the picture were blurred. */
  private void assertPainted(Lcd lcd, BufferedImage screen) {
    Rectangle first = bot.ui(() -> canvas.face().pixel(0, 0));
    Point origin = bot.ui(() -> canvas.toDisplay(first.x, first.y));
    for (int y = 0; y < Lcd.HEIGHT; y++) {
      for (int x = 0; x < Lcd.WIDTH; x++) {
        int blue = screen.getRGB(origin.x + x * first.width, origin.y + y * first.height) & 0xFF;
        assertTrue(lcd.isDark(x, y) ? blue < 40 : blue > 160, "pixel " + x + ", " + y);
      }
    }
  }
}
