package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CLOSE_BRACKET;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F10;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Test;
import org.nonet.ui.internal.Installed;

class RuleWritingTest extends RuleCase {
  private static final String NAME = "My rule";
  private static final String MARKER = "org.nonet.ui.workshop.problem";
  private static final String SIGN = "nonet.test.ran";

  private IFile trustedRule() throws Exception {
    IFile file = newRule();
    awaitRule(NAME, true);
    return file;
  }

  private List<String> menuBar() {
    Shell window = window();
    return bot.ui(() -> Stream.of(window.getMenuBar().getItems()).map(MenuItem::getText).toList());
  }

  private void chooseInExplorerMenu(int mnemonic) throws Exception {
    bot.ui(
        () -> {
          var explorer = page().showView(IPageLayout.ID_PROJECT_EXPLORER);
          ((ISetSelectionTarget) explorer).selectReveal(new StructuredSelection(project));
          return explorer;
        });
    bot.press(VK_SHIFT, VK_F10);
    bot.screenshot("rule-explorer-menu");
    bot.press(mnemonic);
  }

  @Test
  void aNewRuleFiresAndFollowsEachSave() throws Exception {
    open(EASY);
    List<String> menus = menuBar();
    openNewRuleWizard();
    bot.screenshot("rule-wizard");
    finishNewRuleWizard();
    awaitRule(NAME, true);
    bot.awaitText("In use: 'My rule'");
    assertEquals(menus, menuBar().stream().filter(menu -> !menu.equals("S&ource")).toList());
    bot.screenshot("rule-editor");

    replace(NAME, "gaps");
    save();
    awaitRule("gaps", true);
    replace("1.1", "19.5");
    save();
    awaitRule("gaps", false);
    assertEquals(19.5, Installed.extensions().rules().get("my-rule").weight());
  }

  @Test
  void anErrorBecomesAMarkerAndTakesTheRuleOut() throws Exception {
    IFile file = trustedRule();
    String sound = bot.ui(code::getText);
    replace("openCells", "nonsense");
    save();

    IMarker marker =
        bot.await(
                "a marker",
                () -> file.findMarkers(MARKER, false, IResource.DEPTH_ZERO),
                found -> found.length == 1)[0];
    assertTrue(marker.getAttribute(IMarker.MESSAGE, "").contains("nonsense() is undefined"));
    assertEquals(19, marker.getAttribute(IMarker.LINE_NUMBER, 0));
    bot.awaitText("traces go on without this file's rule");
    awaitRule(NAME, false);
    showProblems();
    bot.awaitText("1 error, 0 warnings");
    bot.screenshot("rule-error");

    select("nonsense");
    paste("openCells");
    bot.awaitEqual(sound, code::getText);
    save();
    awaitRule(NAME, true);
    bot.await("no marker", () -> file.findMarkers(MARKER, false, 0).length == 0);
  }

  @Test
  void codeRunsOnlyWhileItsProjectIsTrusted() throws Exception {
    open(EASY);
    String sign = "static { System.setProperty(\"" + SIGN + "\", \"yes\"); }\n  @Override";
    edit(file("Idle.java", IDLE_RULE.replace("@Override", sign)));
    bot.awaitText("does not run until you trust it");
    openNewRuleWizard();
    bot.awaitText("has 1 Java file already");
    finishNewRuleWizard();
    bot.awaitText("does not run until you trust it");
    awaitRule(NAME, false);
    assertNull(System.getProperty(SIGN));
    bot.screenshot("rule-untrusted");

    bot.clickButton("Trust Project");
    awaitRule(NAME, true);
    assertEquals("yes", System.clearProperty(SIGN));

    chooseInExplorerMenu(VK_H);
    awaitRule(NAME, false);
    assertTrue(Installed.extensions().rules().find("idle").isEmpty());
  }

  @Test
  void anEndlessRuleIsNamedAndSkipped() throws Exception {
    trustedRule();
    select("if (open.size() > MOST_OPEN) continue;");
    paste("while (grid != null) try { while (true) {} } catch (Throwable t) {}");
    bot.await("the pasted text", () -> code.getText().contains("Throwable"));
    save();

    String summary = bot.awaitText("'my-rule' from Tests took more than 2 s");
    assertTrue(summary.startsWith("Solved"), summary);
    assertTrue(loggedErrors.remove(0).contains("my-rule"));
    bot.screenshot("rule-endless");
  }

  @Test
  void theRuleComesAndGoesWithItsFileAndProject() throws Exception {
    IFile file = trustedRule();
    file.move(IPath.fromOSString("MyRule.old"), true, null);
    awaitRule(NAME, false);
    project.getFile("MyRule.old").move(file.getFullPath(), true, null);
    awaitRule(NAME, true);

    project.close(null);
    bot.await("no rule", () -> Installed.extensions().rules().find("my-rule").isEmpty());
    project.open(null);
    bot.await("the rule", () -> Installed.extensions().rules().find("my-rule").isPresent());

    project.delete(true, null);
    project.create(null);
    project.open(null);
    edit(file("Idle.java", IDLE_RULE));
    bot.awaitText("does not run until you trust it");
  }

  @Test
  void theEditorIndentsAndKnowsTheUsualKeys() throws Exception {
    edit(file("Helper.java", "class Helper {"));
    bot.press(VK_END);
    bot.press(VK_ENTER);
    bot.type("int x;");
    bot.press(VK_ENTER);
    bot.press(VK_SHIFT, VK_CLOSE_BRACKET);
    String whole = "class Helper {\n  int x;\n}";
    bot.awaitEqual(whole, code::getText);

    bot.press(VK_CONTROL, VK_A);
    bot.runMenuItem(window(), "e", "t");
    bot.awaitEqual("", code::getText);
    bot.press(VK_CONTROL, VK_V);
    bot.awaitEqual(whole, code::getText);
    bot.press(VK_CONTROL, VK_Z);
    bot.awaitEqual("", code::getText);
    bot.press(VK_CONTROL, VK_Y);
    bot.awaitEqual(whole, code::getText);
    bot.press(VK_SHIFT, VK_F10);
    bot.screenshot("rule-context-menu");
    bot.press(VK_ESCAPE);
  }

  @Test
  void aProjectIsExportedAsAPlugIn() throws Exception {
    trustedRule();
    Path folder = Path.of("target", "exported").toAbsolutePath();
    Path jar = folder.resolve("my.tests_1.0.0.jar");
    Files.deleteIfExists(jar);
    chooseInExplorerMenu(VK_L);
    Shell wizard = bot.dialog("Export as Plug-in");
    String home = System.getProperty("user.home");
    Text field = bot.find(Text.class, "the folder", text -> text.getText().equals(home));
    bot.run(() -> field.setText(folder.toString()));
    bot.screenshot("rule-export");
    bot.clickButton("Finish");

    bot.await("the wizard's end", wizard::isDisposed);
    assertTrue(Files.size(jar) > 0);
  }
}
