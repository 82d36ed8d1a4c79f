package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_ENTER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;
import org.nonet.testing.Grids;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.editor.GamePane;
import org.nonet.ui.internal.editor.GridEditor;

class CasesTest extends RuleCase {
  private static final String TWO_GAPS = ".." + EASY_SOLVED.substring(2);
  private static final String HEADER = "format 1\nrule my-rule\n";

  private final Cases cases = new Cases(this);

  private IFile ruleBesideTwoGaps() throws Exception {
    open(TWO_GAPS);
    openNewRuleWizard();
    finishNewRuleWizard();
    bot.awaitText("In use: 'My rule'");
    return project.getFile("MyRule.java");
  }

  private String caseText() throws Exception {
    return project.getFile("MyRule.cases").readString();
  }

  @Test
  void aBrokenRuleFailsItsCaseWhichLeadsToTheBoard() throws Exception {
    ruleBesideTwoGaps();
    cases.begin(Cases.FINDINGS);
    bot.find(Text.class, "the findings", text -> text.getText().contains("5 in r1c1"));
    bot.screenshot("case-add");
    cases.finish();
    cases.awaitPassing(1, 1);
    assertEquals(HEADER + "place 3 in r1c2; 5 in r1c1 at " + TWO_GAPS + "\n", caseText());

    replace("2;", "0;");
    save();
    cases.awaitPassing(0, 1);
    String message = "Expected: place 3 in r1c2; 5 in r1c1. Found: nothing.";
    assertEquals(List.of(message), cases.awaitFailures(1));
    assertTrue(Installed.extensions().rules().find("my-rule").isPresent());

    bot.screenshot("case-failing");
    bot.clickButton("Show");
    bot.await("the board", () -> page().getActiveEditor().getTitle().equals("my-rule case 3"));
    bot.run(() -> page().closeEditor(page().getActiveEditor(), false));
    Tree problems =
        bot.find(Tree.class, "the errors", tree -> rowOf(tree, "Errors (1 item)").isPresent());
    bot.click(problems, bot.ui(() -> problems.getItem(0).getBounds()));
    bot.press(VK_ENTER);
    bot.await("the problem", () -> rowOf(problems, message).isPresent());
    bot.doubleClick(
        problems,
        () -> rowOf(problems, message).orElseThrow().getBounds(),
        () -> page().getActiveEditor().getTitle().equals("my-rule case 3"));
    editor = (GridEditor) bot.ui(() -> page().getActiveEditor());
    Step drawn =
        bot.await("the step", () -> editor.pane().flatMap(GamePane::shownStep), Optional::isPresent)
            .orElseThrow();
    assertEquals(TWO_GAPS, drawn.position().line());
    assertEquals(2, drawn.placements().size());
    assertEquals(message, drawn.text());
    bot.screenshot("case-board");

    project.getFile("MyRule.cases").delete(true, null);
    cases.awaitFailures(0);
  }

  private static Optional<TreeItem> rowOf(Tree tree, String text) {
    return Stream.of(tree.getItems())
        .flatMap(top -> Stream.concat(Stream.of(top), Stream.of(top.getItems())))
        .filter(row -> row.getText().equals(text))
        .findFirst();
  }

  @Test
  void takesAShownStepOrTypedConclusionsAndKeepsUnsavedEdits() throws Exception {
    IFile rule = newRule();
    IFile file = file("MyRule.cases", HEADER + "nonsense\n");
    edit(file);
    cases.awaitPassing(0, 1);
    bot.screenshot("case-editor");
    replace("nonsense", "nothing at 1...............");
    edit(rule);
    awaitRule("My rule", true);
    Table log = stepTable();
    bot.click(log, bot.ui(() -> log.getItem(2).getBounds()));
    Step step = bot.await("the step", () -> game().shownStep(), Optional::isPresent).orElseThrow();
    cases.add(Cases.SHOWN_STEP);
    String position = PuzzleLine.ofGame(step.position());
    assertEquals(
        HEADER + "nothing at 1...............\n" + step.conclusions() + " at " + position + "\n",
        caseText());

    cases.begin(Cases.TYPED);
    bot.type("remove 4 from r1c3");
    bot.clickButton("Finish");
    bot.find(
        Text.class, "the refusal", text -> text.getText().contains("a solution has 4 in r1c3"));
    bot.screenshot("case-refused");
    bot.clickButton(Cases.NOTHING);
    cases.finish();
    cases.awaitPassing(2, 3);
  }

  @Test
  void aLoopInACaseLeavesTheRuleInTheTraces() throws Exception {
    IFile rule = ruleBesideTwoGaps();
    file("MyRule.cases", HEADER + "nothing at 1...............\n");
    cases.awaitPassing(1, 1);
    String loops =
        rule.readString().replace("context) {", "context) { while (grid.layout().size() == 4) {}");
    rule.setContents(loops.getBytes(StandardCharsets.UTF_8), true, false, null);
    assertTrue(cases.awaitFailures(1).get(0).startsWith("The rule took more than"));
    bot.awaitText("0 of 1 case passes. The rule took more than");
    assertTrue(loggedErrors.removeIf(message -> message.contains("my-rule")));

    Position position = Grids.position(TWO_GAPS);
    RuleDescriptor inUse = Installed.extensions().rules().get("my-rule");
    List<Step> steps = new ArrayList<>();
    inUse.find(position, inUse.widestSettings(), steps::add, Grids.QUIET);
    assertFalse(steps.isEmpty());
  }

  @Test
  void aRuleThatDoesNotCompileHidesOnlyItsOwnCases() throws Exception {
    ruleBesideTwoGaps();
    file("Idle.java", IDLE_RULE + " oops");
    String line = "nothing at 1...............\n";
    file("Idle.cases", "format 1\nrule idle\n" + line + "rule my-rlue\n" + line);
    assertTrue(cases.awaitFailures(1).get(0).startsWith("There is no rule 'my-rlue'."));
  }

  @Test
  void anUntrustedProjectRunsNoCase() throws Exception {
    file("Idle.cases", "format 1\nrule idle\nplace 5 in r5c5 at " + EASY);
    edit(file("Idle.java", IDLE_RULE));
    bot.awaitText("does not run until you trust it");
    cases.awaitFailures(0);
    bot.clickButton("Trust Project");
    cases.awaitFailures(1);
    bot.await("the focus", code::setFocus);
    ContextMenus.pick(bot, code, "Withdraw Trust");
    cases.awaitFailures(0);
  }

  @Test
  void anExportedProjectPassesItsTestWithItsOwnJars(@TempDir Path folder) throws Exception {
    ruleBesideTwoGaps();
    file(
        "Small.java",
        """
        import org.nonet.handheld.portable.*;
        @org.nonet.workshop.RuleInfo(id = "small", name = "Small", weight = 1)
        public class Small extends PortableRule {
          public static void find() {
            if (Masks.count(Grid.candidates(0)) == 1) Deduction.place(0, Masks.first(Grid.candidates(0)));
            Deduction.offer();
          }
        }
        """);
    String line = "place 5 in r1c1 at " + TWO_GAPS + "\n";
    file("MyRule.cases", HEADER + "# Für mich\n" + line + "rule small\n" + line);
    cases.awaitPassing(2, 2);
    ContextMenus.pick(bot, code, "Export as Maven Project…");
    Shell wizard = bot.dialog("Export as Maven Project");
    String home = System.getProperty("user.home");
    Text field = bot.find(Text.class, "the folder", text -> text.getText().equals(home));
    bot.run(() -> field.setText(folder.toString()));
    bot.screenshot("rule-maven");
    bot.clickButton("Finish");
    bot.dialog("Exported");
    bot.awaitText(folder.resolve("Tests-maven") + ". Run 'mvn test'");
    bot.clickButton("OK");
    bot.await("the wizard's end", wizard::isDisposed);

    assertEquals(
        List.of("MyRule.cases:4", "MyRule.cases:6", "my-rule", "small"),
        ExportedProject.passedTests(folder.resolve("Tests-maven")).stream().sorted().toList());
  }
}
