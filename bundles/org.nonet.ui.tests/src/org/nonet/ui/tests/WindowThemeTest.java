package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F6;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.util.concurrent.Callable;
import org.eclipse.core.resources.IFile;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

/** Named to run last: a theme that is switched without a restart leaves traces. */
class WindowThemeTest extends RuleCase {
  @Test
  void theBoardFollowsTheTheme() throws Exception {
    open(EASY);
    bot.awaitText("Solved in");
    bot.press(VK_F6);
    assertTrue(paperBrightness("theme-light") > 200);
    try {
      setTheme("org.eclipse.e4.ui.css.theme.e4_dark");
      assertTrue(paperBrightness("theme-dark") < 60);
      Label summary = bot.find(Label.class, "the summary", one -> one.getText().contains("Solved"));
      assertTrue(bot.ui(() -> summary.getForeground().getGreen()) > 200);
    } finally {
      setTheme("org.eclipse.e4.ui.css.theme.e4_default");
    }
  }

  @Test
  void theRuleEditorFollowsTheTheme() throws Exception {
    IFile rule = file("Idle.java", RuleCase.IDLE_RULE);
    edit(rule);
    Callable<Integer> keywordBrightness = () -> code.getStyleRangeAtOffset(0).foreground.getGreen();
    bot.await("dark keywords", keywordBrightness, green -> green < 100);
    try {
      setTheme("org.eclipse.e4.ui.css.theme.e4_dark");
      bot.await("bright keywords", keywordBrightness, green -> green > 100);
      bot.screenshot("rule-dark");
      caretAfter("context) {");
      bot.type("context.");
      Table list = completions("offer(");
      bot.find(StyledText.class, "the Javadoc", text -> text.getShell() != code.getShell());
      bot.screenshot("rule-dark-completion");
      assertTrue(
          bot.ui(() -> list.getForeground().getGreen() - list.getBackground().getGreen()) > 100);
      bot.press(VK_ESCAPE);
    } finally {
      setTheme("org.eclipse.e4.ui.css.theme.e4_default");
    }
  }

  private void setTheme(String id) {
    bot.run(() -> PlatformUI.getWorkbench().getService(IThemeEngine.class).setTheme(id, false));
  }

  private int paperBrightness(String screenshot) {
    bot.point(candidates(), new Rectangle(0, 0, 2, 2));
    Rectangle corner = bot.ui(() -> board().geometry().cell(cell(9, 1)));
    Point at = bot.ui(() -> board().toDisplay(corner.x + 6, corner.y + 6));
    return new Color(bot.screenshot(screenshot).getRGB(at.x, at.y)).getGreen();
  }
}
