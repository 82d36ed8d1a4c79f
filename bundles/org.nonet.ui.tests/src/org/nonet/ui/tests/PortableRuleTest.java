package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nonet.testing.NxtScreen;
import org.nonet.ui.export.internal.nxt.BrickCanvas;
import org.nonet.ui.export.internal.nxt.NxtPreviewView;
import org.nonet.ui.export.internal.zx81.Zx81Canvas;
import org.nonet.ui.export.internal.zx81.Zx81PreviewView;

/** A user's rule on its way from the editor into both games. */
class PortableRuleTest extends RuleCase {
  /** Its first row has one gap, which the template's rule fills. */
  private static final String NEARLY_FULL_ROW = "534678.12" + EASY.substring(9);

  @AfterEach
  void closePreviews() {
    for (String id : List.of(Zx81PreviewView.ID, NxtPreviewView.ID)) {
      bot.run(() -> page().hideView(page().findViewReference(id)));
    }
  }

  @Test
  void itFiresInTheStepLogAndHintsInBothPreviews() throws Exception {
    IFile puzzle = open(NEARLY_FULL_ROW);
    openNewRuleWizard();
    bot.clickButton("Portable: it runs on the ZX81 and the NXT too");
    bot.screenshot("portable-wizard");
    finishNewRuleWizard();
    replace("My rule", "gap");
    save();
    awaitRule("gap", true);
    bot.screenshot("portable-editor");

    select("house++");
    paste("house += Math.abs(1)");
    bot.await("the edit", () -> page().getActiveEditor().isDirty());
    save();
    bot.awaitText("traces go on without this file's rule");
    showProblems();
    bot.screenshot("portable-marker");
    IMarker marker = project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)[0];
    assertEquals(18, marker.getAttribute(IMarker.LINE_NUMBER, 0));
    assertTrue(marker.getAttribute(IMarker.MESSAGE, "").contains("Write it out"));
    bot.runMenuItem(window(), "f", "e");
    Shell refusing = bot.dialog("Export");
    bot.choose("ZX81 game");
    bot.choose(profileList("The game's own rules"), "handheld");
    bot.find(Text.class, "the refusal", text -> text.getText().contains("MyRule.java has errors"));
    bot.clickButton("Cancel");
    bot.await("the wizard's end", refusing::isDisposed);
    bot.activate(window());
    replace("Math.abs(1)", "1");
    save();
    bot.awaitText("In use: 'gap'");

    export(puzzle, "ZX81 game", "portable-zx81-export");
    Zx81Canvas zx81 = bot.find(Zx81Canvas.class, "the preview", Control::isVisible);
    bot.activate(window());
    bot.await("the splash screen", () -> zx81.isFocusControl() && zx81.text().contains("KEY"));
    bot.type(" bh");
    bot.await("the hint", zx81::text, text -> text.contains("GAP IN ROW 1"));
    assertTrue(bot.ui(zx81::text).contains("G1: PLACE NUMBER 9"));
    bot.screenshot("portable-zx81");

    export(puzzle, "LEGO NXT game", "portable-nxt-export");
    BrickCanvas brick = bot.find(BrickCanvas.class, "the preview", Control::isVisible);
    bot.activate(window());
    bot.await("the focus", brick::isFocusControl);
    awaitShown(brick, "EASY");
    bot.press(VK_ESCAPE);
    bot.press(VK_ESCAPE);
    awaitShown(brick, "1 IN PACK");
    bot.press(VK_ENTER);
    awaitShown(brick, "HARDEST RULE:");
    bot.press(VK_ENTER);
    awaitShown(brick, "CHECK:");
    bot.holding(VK_ENTER, () -> awaitShown(brick, "NEW GAME"));
    bot.press(VK_ENTER);
    awaitShown(brick, "GAP");
    awaitShown(brick, "PUT 9:");
    bot.screenshot("portable-nxt");
  }

  private void export(IFile puzzle, String game, String picture) {
    open(puzzle);
    bot.runMenuItem(window(), "f", "e");
    Shell wizard = bot.dialog("Export");
    bot.choose(game);
    profileList("handheld");
    bot.awaitText("Size: ");
    bot.find(
        Table.class,
        "the rule's costs",
        table -> table.getItemCount() > 0 && table.getItem(0).getText().equals("gap"));
    bot.screenshot(picture);
    bot.clickButton("Finish");
    bot.await("the wizard's end", wizard::isDisposed);
  }

  private void awaitShown(BrickCanvas brick, String words) {
    bot.await(words, () -> NxtScreen.of(brick.lcd().toString()), screen -> screen.shows(words));
  }

  private Combo profileList(String chosen) {
    return bot.find(Combo.class, chosen, combo -> combo.getText().equals(chosen));
  }
}
