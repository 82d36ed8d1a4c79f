package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.ide.IDE;

/** Writes rules as a user does. */
abstract class RuleCase extends WorkbenchCase {
  static final String IDLE_RULE =
      """
      import org.nonet.core.model.*;
      import org.nonet.core.rule.*;

      @org.nonet.workshop.RuleInfo(id = "idle", name = "Idle", weight = 0.5)
      public class Idle implements Rule {
        @Override
        public void find(Position grid, RuleContext context) {}
      }
      """;

  StyledText code;
  private Shell wizard;

  /** Makes the template's rule in the tests' project, which the wizard thereby trusts. */
  IFile newRule() throws Exception {
    open(EASY);
    openNewRuleWizard();
    finishNewRuleWizard();
    return project.getFile("MyRule.java");
  }

  void openNewRuleWizard() {
    bot.runMenuItem(window(), "f", "r");
    awaitNewRuleWizard();
  }

  void awaitNewRuleWizard() {
    wizard = bot.dialog("New Rule");
  }

  void finishNewRuleWizard() {
    bot.clickButton("Finish");
    bot.await("the wizard's end", wizard::isDisposed);
    bot.activate(window());
    findCode();
  }

  void edit(IFile file) {
    bot.ui(() -> IDE.openEditor(page(), file));
    findCode();
  }

  void findCode() {
    code = (StyledText) bot.ui(() -> page().getActiveEditor().getAdapter(Control.class));
    bot.await("the focus", code::setFocus);
  }

  /** Selects some words of the rule, so that typing replaces them. */
  void select(String words) {
    int start = bot.ui(code::getText).indexOf(words);
    assertTrue(start >= 0, words);
    bot.run(() -> code.setSelection(start, start + words.length()));
    bot.await("the focus", code::setFocus);
  }

  void replace(String words, String typed) {
    select(words);
    bot.type(typed);
    bot.await(
        "the typing", () -> code.getText().contains(typed) && page().getActiveEditor().isDirty());
  }

  /**
   * Asks for completions at the caret, and accepts the first row that begins like this. A method's
   * first argument is then selected, and Tab leads to the next.
   */
  void complete(String row) {
    String before = bot.ui(code::getText);
    bot.press(VK_CONTROL, VK_SPACE);
    Table list = completions(row);
    for (int moves = bot.ui(() -> rowOf(list, row)); moves > 0; moves--) {
      bot.press(VK_DOWN);
    }
    bot.press(VK_ENTER);
    bot.await("the completion", () -> list.isDisposed() && !code.getText().equals(before));
  }

  /** Waits for a list of completions with a row that begins like this. */
  Table completions(String row) {
    Shell window = window();
    return bot.find(Table.class, row, list -> list.getShell() != window && rowOf(list, row) >= 0);
  }

  private static int rowOf(Table list, String start) {
    return IntStream.range(0, list.getItemCount())
        .filter(row -> list.getItem(row).getText().startsWith(start))
        .findFirst()
        .orElse(-1);
  }

  /** Puts the caret after some words of the rule. */
  void caretAfter(String words) {
    select(words);
    bot.run(() -> code.setSelection(code.getSelection().y));
  }

  void save() {
    bot.press(VK_CONTROL, VK_S);
  }

  /** Waits until the step log holds a finished trace that uses the rule, or that does not. */
  void awaitRule(String name, boolean used) {
    Table table = stepTable();
    bot.await(
        (used ? "a trace with " : "a trace without ") + name,
        () ->
            table.getItemCount() > 0
                && used
                    == Stream.of(table.getItems()).anyMatch(row -> row.getText(1).equals(name)));
  }
}
