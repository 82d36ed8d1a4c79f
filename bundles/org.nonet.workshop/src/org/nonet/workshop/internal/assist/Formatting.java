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
          Map.entry("insert_space_before_colon_in_case", "do not insert"),
          Map.entry("insert_space_before_colon_in_default", "do not insert"),
          Map.entry("insert_space_before_colon_in_labeled_statement", "do not insert"),
          Map.entry("indent_switchstatements_compare_to_switch", "true"),
          Map.entry("alignment_for_arguments_in_annotation", "16"),
          Map.entry("insert_new_line_after_annotation_on_field", "do not insert"),
          Map.entry("insert_new_line_after_annotation_on_local_variable", "do not insert"),
          Map.entry("blank_lines_before_first_class_body_declaration", "0"),
          Map.entry("comment.format_line_comments", "false"),
          Map.entry("comment.format_block_comments", "false"),
          Map.entry("comment.format_javadoc_comments", "false"));

  /** What stays on one line if it is written so. */
  private static final List<String> BLOCKS =
      List.of(
          "annotation_declaration",
          "anonymous_type_declaration",
          "enum_constant_declaration",
          "enum_declaration",
          "if_then_body_block",
          "lambda_body_block",
          "loop_body_block",
          "method_body",
          "record_constructor",
          "record_declaration",
          "switch_body_block",
          "switch_case_with_arrow",
          "type_declaration");

  private Formatting() {}

  /** The formatter would guess at the structure of broken source, and join the wrong lines. */
  static TextEdit format(String text, int start, int end) {
    return Syntax.hasError(text) ? new MultiTextEdit() : layOut(text, start, end);
  }

  private static TextEdit layOut(String text, int start, int end) {
    Map<String, String> options = Syntax.options();
    STYLE.forEach((name, value) -> options.put(PREFIX + name, value));
    BLOCKS.forEach(
        block ->
            options.put(
                PREFIX + "keep_" + block + "_on_one_line",
                DefaultCodeFormatterConstants.ONE_LINE_PRESERVE));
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
    for (TextEdit change : List.of(layOut(text, 0, text.length()).getChildren())) {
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
