package org.nonet.workshop.internal.assist;

import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.text.edits.TextEdit;
import org.nonet.workshop.internal.SourceFile;

/** Makes drafts from texts in which a bar stands for the caret. */
final class Drafts {
  /** Its package does not match its folder, and one of its classes does not match its name. */
  static final SourceFile HELPER =
      new SourceFile(
          "misc/Pairs.java",
          """
          package tools;

          public class Pairs {
            /** Counts the {@code <pairs>} of a {@link Pairs#house line}. */
            public static int countPairs(int line, long digits) { return 0; }
            public static int countPairs(String words, long digits) { return 0; }
            private static int countSecrets() { return 0; }
            /** @param tip where it ends */
            public record Wing(int root, int tip) {}
          }
          """);

  private Drafts() {}

  static Draft of(String text) {
    return new Draft(new SourceFile("Lab.java", text.replace("|", "")), List.of(HELPER));
  }

  static String inRule(String body) {
    return """
        import org.nonet.core.model.*;
        import org.nonet.core.rule.*;

        public class Lab implements Rule {
          public void find(Position grid, RuleContext context) {
            %s
          }
        }
        """
        .formatted(body);
  }

  static String apply(String text, TextEdit edit) {
    Document document = new Document(text.replace("|", ""));
    try {
      edit.apply(document);
    } catch (BadLocationException e) {
      throw new AssertionError(e);
    }
    return document.get();
  }
}
