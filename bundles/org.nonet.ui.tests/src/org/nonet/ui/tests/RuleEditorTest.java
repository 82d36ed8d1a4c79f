package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_0;
import static java.awt.event.KeyEvent.VK_9;
import static java.awt.event.KeyEvent.VK_ALT;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F3;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SLASH;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_Z;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

/** The rule editor's knowledge of Java, and the console. */
class RuleEditorTest extends RuleCase {
  private static final String HELPER = "class Helper {\n  static int old;\n}\n";

  private void awaitCode(String words) {
    bot.await(words, code::getText, text -> text.contains(words));
  }

  private void undoTo(String text) {
    ITextEditor open = (ITextEditor) bot.ui(() -> page().getActiveEditor());
    bot.await("Undo", () -> open.getAction("undo").isEnabled());
    bot.press(VK_CONTROL, VK_Z);
    bot.awaitEqual(text, code::getText);
  }

  /** Changes the text as pasting would, since the bot types no capitals or signs. */
  private void put(String words, String replacement) {
    select(words);
    paste(replacement);
    awaitCode(replacement);
  }

  private void awaitEditor(String name) {
    bot.awaitEqual(name, () -> page().getActiveEditor().getTitle());
    findCode();
  }

  private void hoverAt(int offset) {
    bot.hover(
        code,
        () -> code.getTextBounds(offset, offset),
        () -> Stream.of(code.getShell().getShells()).anyMatch(Shell::isVisible));
  }

  private StyledText awaitShown(String words) {
    return bot.find(
        StyledText.class, words, text -> text != code && text.getText().contains(words));
  }

  @Test
  void completionNamesTheArgumentsAndImportsAType() throws Exception {
    edit(file("Idle.java", IDLE_RULE));
    put("{}", "{\n    context.step()\n  }");
    caretAfter("step()");
    bot.type(".");
    completions("remove(");
    bot.type("pla");
    bot.awaitEqual(1, completions("place(int cell, int digit)")::getItemCount);
    assertFalse(bot.ui(awaitShown("Builder.place")::getText).contains("<b>"));
    bot.screenshot("editor-completion");
    bot.press(VK_ENTER);
    bot.awaitEqual("cell", code::getSelectionText);
    bot.type("4");
    bot.press(VK_TAB);
    bot.type("7");
    bot.press(VK_ENTER);
    bot.type("; bitse");
    awaitCode("context.step().place(4, 7); bitse\n");

    String before = bot.ui(code::getText);
    complete("BitSet");
    bot.type(" seen");
    bot.awaitEqual(
        "import java.util.BitSet;\n" + before.replace("bitse", "BitSet seen"), code::getText);
    bot.press(VK_CONTROL, VK_Z);
    undoTo(before);
    assertEquals(
        List.of(".project", "Idle.java"),
        Stream.of(project.members())
            .map(IResource::getName)
            .filter(name -> !name.equals(".settings"))
            .toList());
  }

  @Test
  void anotherFilesUnsavedTextIsKnown() throws Exception {
    edit(file("Helper.java", HELPER));
    replace("old", "fresh");
    edit(file("Idle.java", IDLE_RULE));
    put("{}", "{ Helper.fr }");
    caretAfter("Helper.fr");
    complete("fresh");
    bot.press(VK_F3);
    awaitEditor("Helper.java");
    bot.awaitEqual("fresh", code::getSelectionText);
    bot.press(VK_ALT, VK_LEFT);
    awaitEditor("Idle.java");
    assertTrue(bot.ui(() -> code.getText(0, code.getCaretOffset() - 1)).endsWith("Helper.fresh"));
    bot.press(VK_ALT, VK_RIGHT);
    awaitEditor("Helper.java");
  }

  @Test
  void completionDoublesNeitherABracketNorTheRestOfAName() throws Exception {
    // So far down, the Javadoc has room only beside the list.
    String body = "\n".repeat(14) + "    context.step().bec\n    ;grid.cand\n";
    edit(file("Idle.java", IDLE_RULE.replace("{}", "{" + body + "  }")));
    caretAfter("().bec");
    bot.press(VK_CONTROL, VK_SPACE);
    StyledText javadoc = awaitShown("Builder.because");
    bot.screenshot("editor-narrow-javadoc");
    bot.await(
        "lines that fit",
        () -> javadoc.getTextBounds(0, javadoc.getCharCount() - 1).width <= javadoc.getSize().x);
    bot.press(VK_ESCAPE);
    put("context.step().bec\n    ;", "int a = ");
    caretAfter("grid.cand");
    complete("candidates(int");
    bot.press(VK_SHIFT, VK_9);
    bot.type("3");
    bot.press(VK_SHIFT, VK_0);
    bot.press(VK_SHIFT, VK_0);
    bot.type(";");
    awaitCode("grid.candidates((3));\n");

    String whole = bot.ui(code::getText);
    caretAfter("grid.cand");
    bot.press(VK_CONTROL, VK_SPACE);
    completions("candidates(int");
    bot.press(VK_ENTER);
    bot.awaitEqual(whole.indexOf("((3"), code::getCaretOffset);
    assertEquals(whole, bot.ui(code::getText));
  }

  @Test
  void aNameLeadsToItsJavadocAndItsSource() throws Exception {
    edit(file("Idle.java", IDLE_RULE));
    // The line above the editor moves the text down when it comes.
    bot.awaitText("does not run until you trust it");
    int name = IDLE_RULE.indexOf("RuleContext") + 3;
    hoverAt(name);
    StyledText hover = awaitShown("org.nonet.core.rule.RuleContext");
    assertFalse(bot.ui(hover::getText).matches("(?s).*(\\{@|/\\*|<b>).*"));
    bot.screenshot("editor-hover");
    bot.point(code, bot.ui(() -> code.getTextBounds(0, 0)));

    caretAfter("implements Ru");
    bot.await("the hover's end", () -> hover.isDisposed() || !hover.isVisible());
    bot.press(VK_F2);
    awaitShown("org.nonet.core.rule.Rule\n");
    bot.screenshot("editor-javadoc");
    bot.press(VK_ESCAPE);
    bot.activate(window());

    caretAfter("RuleCon");
    bot.press(VK_F3);
    awaitEditor("RuleContext.java");
    bot.awaitEqual("RuleContext", code::getSelectionText);
    String source = bot.ui(code::getText);
    bot.type("x");
    bot.press(VK_CONTROL, VK_SLASH);
    assertEquals(source, bot.ui(code::getText));
    bot.screenshot("editor-api");

    int step = source.indexOf("Step.Builder step()") + 1;
    bot.run(() -> code.setSelection(step));
    bot.holding(VK_CONTROL, () -> bot.click(code, bot.ui(() -> code.getTextBounds(step, step))));
    awaitEditor("Step.java");
  }

  private List<String> problems() {
    ITextEditor open = (ITextEditor) page().getActiveEditor();
    List<String> found = new ArrayList<>();
    open.getDocumentProvider()
        .getAnnotationModel(open.getEditorInput())
        .getAnnotationIterator()
        .forEachRemaining(
            note -> {
              if (note.getType().endsWith(".error")) {
                found.add(note.getText());
              }
            });
    return found;
  }

  @Test
  void errorsComeAndGoWhileTyping() throws Exception {
    edit(file("Idle.java", IDLE_RULE.replace("{}", "{\n    gird.layout();\n  }")));
    bot.awaitEqual(List.of("gird cannot be resolved"), this::problems);
    replace("gird", "grid");
    bot.awaitEqual(List.of(), this::problems);
    put("grid.layout()", "System.exit(0)");
    List<String> refused = List.of("A rule may not call System.exit: it would end Nonet.");
    bot.awaitEqual(refused, this::problems);
    int call = bot.ui(code::getText).indexOf("exit");
    hoverAt(call);
    awaitShown(refused.get(0));
    bot.screenshot("editor-error");
    save();
    bot.await("the save", () -> !page().getActiveEditor().isDirty());
    bot.awaitEqual(refused, this::problems);
  }

  @Test
  void eachRewritingIsOneStepOfUndo() throws Exception {
    String text = "import java.io.File;\n\nclass Idle{\nList<String> a;\nint b=1;\n}\n";
    edit(file("Idle.java", text));
    bot.press(VK_CONTROL, VK_SHIFT, VK_O);
    bot.awaitEqual(text.replace("io.File", "util.List"), code::getText);
    undoTo(text);
    caretAfter("int ");
    bot.press(VK_CONTROL, VK_SHIFT, VK_F);
    awaitCode("class Idle {\n  List<String> a;\n  int b = 1;\n}");
    assertEquals(bot.ui(code::getText).indexOf("b = "), bot.ui(code::getCaretOffset));
    undoTo(text);
    select("a;\nint");
    bot.press(VK_CONTROL, VK_I);
    awaitCode("class Idle{\n  List<String> a;\n  int b=1;\n}");
    undoTo(text);
    select("a;\nint");
    bot.runMenuItem(window(), "o", "t");
    awaitCode("// List<String> a;\n// int b=1;\n}");
    undoTo(text);
  }

  @Test
  void theConsoleOutlastsAFloodAndLeadsToTheLine() throws Exception {
    IFile rule = newRule();
    put(
        "for (House",
        "for (int i = 0; i >= 0; i++) System.out.println(\"turn \" + i);\n    for (House");
    save();
    StyledText console = awaitShown("took more than 2 s");
    assertTrue(bot.ui(console::getCharCount) <= 100_000);
    assertTrue(bot.ui(code::isFocusControl));

    edit(rule);
    put(
        "i >= 0; i++) System.out.println(\"turn \" + i)",
        "i < 2; i++) System.out.println(\"share \" + 6 / (1 - i))");
    save();
    awaitShown("share 6\nMyRule threw java.lang.ArithmeticException");
    assertFalse(bot.ui(console::getText).contains("took more than"));
    bot.screenshot("editor-console");
    bot.run(() -> page().closeEditor(page().getActiveEditor(), false));
    int link = bot.ui(console::getText).lastIndexOf("MyRule.java:");
    bot.click(console, bot.ui(() -> console.getTextBounds(link + 1, link + 1)));
    awaitEditor("MyRule.java");
    bot.await("the line", code::getSelectionText, line -> line.contains("6 / (1 - i)"));
    bot.clickTool("Clear Console");
    bot.awaitEqual("", console::getText);
    assertTrue(loggedErrors.removeIf(report -> report.contains("my-rule")));
  }
}
