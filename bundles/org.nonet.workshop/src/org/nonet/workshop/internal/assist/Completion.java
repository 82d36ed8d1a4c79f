package org.nonet.workshop.internal.assist;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.text.edits.TextEdit;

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
}
