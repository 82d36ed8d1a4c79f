package org.nonet.workshop.internal.assist;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.text.edits.DeleteEdit;
import org.eclipse.text.edits.InsertEdit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.TextEdit;

/** Turns lines into comments, and back. It needs no JDT, so it is quick at any time. */
public final class LineComments {
  private static final Pattern LINE_START = Pattern.compile("(?md)^([ \\t]*+)(?=\\S)(// ?)?");

  private LineComments() {}

  /** Changes the lines that the range touches. Only if all are comments do they cease to be. */
  public static TextEdit toggle(String text, int start, int end) {
    int first = text.lastIndexOf('\n', start - 1) + 1;
    List<MatchResult> lines =
        LINE_START
            .matcher(text)
            .region(first, text.length())
            .results()
            .takeWhile(line -> line.start() < end || line.start() == first)
            .toList();
    boolean areComments = lines.stream().allMatch(line -> line.group(2) != null);
    int indent = lines.stream().mapToInt(line -> line.group(1).length()).min().orElse(0);
    MultiTextEdit edit = new MultiTextEdit();
    for (MatchResult line : lines) {
      edit.addChild(
          areComments
              ? new DeleteEdit(line.start(2), line.group(2).length())
              : new InsertEdit(line.start() + indent, "// "));
    }
    return edit;
  }
}
