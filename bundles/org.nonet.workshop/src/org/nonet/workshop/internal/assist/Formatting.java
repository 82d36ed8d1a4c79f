package org.nonet.workshop.internal.assist;

import java.util.List;
import java.util.Map;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.formatter.CodeFormatter;
import org.eclipse.jdt.core.formatter.DefaultCodeFormatterConstants;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;

/** Lays code out as the templates are. The author's line breaks and comments stay. */
final class Formatting {
  private static final String PREFIX = "org.eclipse.jdt.core.formatter.";
  private static final Map<String, String> STYLE =
      Map.ofEntries(
          Map.entry("tabulation.char", "space"),
          Map.entry("tabulation.size", "2"),
          Map.entry("indentation.size", "2"),
          // To move only some of its lines would change a text block's value.
          Map.entry(
              "text_block_indentation",
              String.valueOf(DefaultCodeFormatterConstants.INDENT_PRESERVE)),
          Map.entry("lineSplit", "100"),
          Map.entry("join_wrapped_lines", "false"),
          Map.entry("keep_imple_if_on_one_line", "true"),
          Map.entry("keep_simple_for_body_on_same_line", "true"),
          Map.entry("keep_simple_while_body_on_same_line", "true"),
          Map.entry("keep_method_body_on_one_line", "one_line_if_empty"),
          Map.entry("keep_record_declaration_on_one_line", "one_line_if_empty"),
          Map.entry("keep_lambda_body_block_on_one_line", "one_line_if_empty"),
          Map.entry("indent_switchstatements_compare_to_switch", "true"),
          Map.entry("alignment_for_arguments_in_annotation", "16"),
          Map.entry("insert_new_line_after_annotation_on_field", "do not insert"),
          Map.entry("insert_new_line_after_annotation_on_local_variable", "do not insert"),
          Map.entry("blank_lines_before_first_class_body_declaration", "0"),
          Map.entry("comment.format_line_comments", "false"),
          Map.entry("comment.format_block_comments", "false"),
          Map.entry("comment.format_javadoc_comments", "false"));

  private Formatting() {}

  static TextEdit format(String text, int start, int end) {
    Map<String, String> options = Syntax.options();
    STYLE.forEach((name, value) -> options.put(PREFIX + name, value));
    TextEdit edit =
        ToolFactory.createCodeFormatter(options)
            .format(
                CodeFormatter.K_COMPILATION_UNIT,
                text,
                new IRegion[] {new Region(start, end - start)},
                0,
                text.contains("\r\n") ? "\r\n" : "\n");
    return edit == null ? new MultiTextEdit() : edit;
  }

  /** Takes from the formatter's work only the starts of the lines that the range touches. */
  static TextEdit indent(String text, int start, int end) {
    int first = text.lastIndexOf('\n', start - 1) + 1;
    MultiTextEdit indents = new MultiTextEdit();
    for (TextEdit change : List.of(format(text, 0, text.length()).getChildren())) {
      String space = ((ReplaceEdit) change).getText();
      int line = text.lastIndexOf('\n', change.getExclusiveEnd() - 1) + 1;
      boolean startsLine =
          line == 0 ? change.getOffset() == 0 : line > change.getOffset() && space.contains("\n");
      if (startsLine && line >= first && (line < end || line == first)) {
        String indent = space.substring(space.lastIndexOf('\n') + 1);
        indents.addChild(new ReplaceEdit(line, change.getExclusiveEnd() - line, indent));
      }
    }
    return indents;
  }
}
