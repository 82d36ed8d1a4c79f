package org.nonet.workshop.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Java's words, and names for code that are made from a name for people. */
public final class JavaNames {
  private static final Set<String> KEYWORDS =
      Set.of(
          """
          abstract assert boolean break byte case catch char class const continue default do double
          else enum extends false final finally float for goto if implements import instanceof int
          interface long native new null package private protected public record return sealed short
          static strictfp super switch synchronized this throw throws transient true try var void
          volatile while yield"""
              .split("\\s"));

  private static final String GAP = "(?:\\s++|//[^\\r\\n]*+|/\\*.*?\\*/)";
  private static final Pattern PACKAGE =
      Pattern.compile("(?s)" + GAP + "*+package" + GAP + "++([\\p{javaJavaIdentifierPart}.]+)");

  private JavaNames() {}

  /** Returns the package that a source declares. */
  static Optional<String> packageOf(String source) {
    Matcher declaration = PACKAGE.matcher(source);
    return declaration.lookingAt() ? Optional.of(declaration.group(1)) : Optional.empty();
  }

  public static boolean isKeyword(String word) {
    return KEYWORDS.contains(word);
  }

  /** Returns where the name begins that reaches up to an offset. */
  public static int wordStart(String text, int offset) {
    int start = offset;
    while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  /** Returns where the name ends that goes on from an offset. */
  public static int wordEnd(String text, int offset) {
    int end = offset;
    while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    return end;
  }

  static boolean hasKeyword(String dottedName) {
    return Stream.of(dottedName.split("\\.")).anyMatch(JavaNames::isKeyword);
  }

  /** Returns the letters and digits in lower case, without accents, word by word. */
  static List<String> words(String name) {
    String bare = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("[\\p{M}']", "");
    return Stream.of(bare.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{Nd}]+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** Suggests the symbolic name of a project's plug-in. */
  public static String symbolicName(String project) {
    String name = String.join("", words(project)).replaceAll("\\W", "");
    return "my." + (name.matches("[a-z].*") && !isKeyword(name) ? name : "rules" + name);
  }
}
