package org.nonet.workshop.internal.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.TextEdit;
import org.nonet.workshop.internal.Build;
import org.nonet.workshop.internal.Problem;
import org.nonet.workshop.internal.SourceFile;

/**
 * A file as it stands in an editor, with the other files of its project. Each answer may take a
 * while, and none runs the files' code.
 */
public record Draft(SourceFile file, List<SourceFile> others) {
  /** Returns what saving would find wrong with the file. */
  public List<Problem> problems() {
    List<SourceFile> all = new ArrayList<>(others);
    all.add(file);
    all.sort(Comparator.comparing(SourceFile::path));
    return new Build("", all)
        .problems().stream().filter(problem -> problem.path().equals(file.path())).toList();
  }

  /** Returns the likeliest first. */
  public List<Completion> completionsAt(int caret) {
    return ask(() -> new Completer(file, classPath(), caret).complete(), List.of());
  }

  public Optional<Declaration> declarationAt(int offset) {
    return ask(() -> new Names(file, classPath()).declarationAt(offset), Optional.empty());
  }

  public TextEdit organiseImports() {
    return ask(() -> new Imports(file, classPath()).organised(), new MultiTextEdit());
  }

  /** An empty range stands for the whole file. */
  public TextEdit format(int start, int end) {
    String text = file.text();
    return start == end && !text.isEmpty()
        ? format(0, text.length())
        : ask(() -> Formatting.format(text, start, end), new MultiTextEdit());
  }

  public TextEdit indent(int start, int end) {
    return ask(() -> Formatting.indent(file.text(), start, end), new MultiTextEdit());
  }

  /** Loads and runs what completion needs, so that the first that is wanted comes quickly. */
  public static void warmUp() {
    String text = "class Warm { org.nonet.core.model.Position grid; int a = grid.c; Li }";
    Draft draft = new Draft(new SourceFile("Warm.java", text), List.of());
    draft.completionsAt(text.indexOf("c;"));
    draft.completionsAt(text.indexOf(" }"));
  }

  private ProjectClassPath classPath() {
    return new ProjectClassPath(file, others);
  }

  /** JDT gives up on some broken source by throwing. The compiler's errors then say why. */
  private static <T> T ask(Callable<T> question, T nothing) {
    try {
      return question.call();
    } catch (Exception | StackOverflowError e) {
      return nothing;
    }
  }
}
