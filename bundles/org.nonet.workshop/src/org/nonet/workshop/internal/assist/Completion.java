package org.nonet.workshop.internal.assist;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.text.edits.TextEdit;
import org.nonet.workshop.internal.JavaNames;

/**
 * One way to go on at the caret.
 *
 * @param name what the user is typing
 * @param label the name, with a method's parameters
 * @param detail its type, or a type's package
 * @param start the offset from which the text replaces all up to the caret
 * @param arguments the words of the text, after its first bracket, that stand for values
 * @param addedImport what the text needs; it lies before the start
 * @param declaration may take a while, so it belongs in a job
 */
public record Completion(
    String name,
    String label,
    String detail,
    int start,
    String text,
    List<String> arguments,
    Optional<TextEdit> addedImport,
    Supplier<Optional<Declaration>> declaration) {
  /** Tells whether it is a way to go on with a word, which is what stands before the caret. */
  public boolean fits(String word) {
    return TypeSearch.matches(word, name) || name.contains("." + word);
  }

  /** Returns where in the text the typing goes on: in a method's body, or else at the end. */
  public int caret() {
    return text.replaceFirst("\\R[ \\t]*}\\z", "").length();
  }

  /**
   * Counts the characters after the caret that a completion replaces. There are some only within a
   * name that is on offer, since other text may be what the user is typing in front of.
   */
  public static int restOfName(String source, int caret, List<Completion> offered) {
    int start = JavaNames.wordStart(source, caret);
    int end = JavaNames.wordEnd(source, caret);
    String word = source.substring(start, end);
    return start < caret && offered.stream().anyMatch(it -> it.name.equals(word)) ? end - caret : 0;
  }
}
