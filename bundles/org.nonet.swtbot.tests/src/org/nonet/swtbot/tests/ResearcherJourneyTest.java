package org.nonet.swtbot.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swtbot.eclipse.finder.widgets.SWTBotEclipseEditor;
import org.eclipse.swtbot.eclipse.finder.widgets.SWTBotEditor;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.matchers.WidgetMatcherFactory;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotTable;
import org.junit.jupiter.api.Test;
import org.nonet.testing.LonePlace;
import org.nonet.ui.internal.Installed;

/** A researcher writes a rule, checks it, and compares it over 10,000 puzzles. */
class ResearcherJourneyTest extends JourneyCase {
  @Test
  void writesChecksAndComparesARule() throws CoreException {
    SWTBotEclipseEditor editor = writeRule();
    check(editor, "is unsound");
    editor.setText(LonePlace.WITH_SLIP.replace(LonePlace.SLIP, LonePlace.MENDED));
    check(editor, "was sound in 10,000 positions.");
    compare(editor);
  }

  private SWTBotEclipseEditor writeRule() {
    startFromWelcome("Write a rule");
    SWTBot wizard = bot.shell("New Rule").bot();
    wizard.textWithLabel("Name:").setText("Lone place");
    wizard.comboBoxWithLabel("Project or folder:").setText("Research");
    wizard.button("Finish").click();
    SWTBotEclipseEditor editor = bot.editorByTitle("LonePlace.java").toTextEditor();
    awaitLabel("In use: 'Lone place'");
    editor.setText(LonePlace.WITH_SLIP);
    return editor;
  }

  private void check(SWTBotEditor editor, String verdict) {
    editor.bot().button("Check").click();
    awaitLabel("The rule 'lone-place' " + verdict);
  }

  private void compare(SWTBotEditor editor) throws CoreException {
    editor.bot().button("Compare…").click();
    SWTBot wizard = bot.shell("Compare a Rule").bot();
    assertEquals("Lone place", wizard.comboBoxWithLabel("Rule:").getText());
    wizard.comboBoxWithLabel("Profile:").setSelection("helper-1");
    wizard.button("Finish").click();
    IFile file =
        ResourcesPlugin.getWorkspace()
            .getRoot()
            .getProject("Research")
            .getFile("random-10000-seed-1.txt");
    await("the puzzles", file::exists);
    List<String> finished =
        LonePlace.finished(Installed.inBundles(), file.readString().lines().toList());

    SWTBot comparison = bot.editorByTitle(file.getName() + " compared").bot();
    awaitLabel("10,000 puzzles: the steps differ");
    SWTBotTable summary = comparison.table(0);
    int row = summary.indexOf("Finished", 0);
    assertEquals(finished, List.of(summary.cell(row, "Left"), summary.cell(row, "Right")));
  }

  private void awaitLabel(String start) {
    SWTBot window = new SWTBot(window());
    await(
        start,
        () ->
            window.getFinder().findControls(WidgetMatcherFactory.widgetOfType(Label.class)).stream()
                .anyMatch(label -> ui(label::getText).startsWith(start)));
  }
}
