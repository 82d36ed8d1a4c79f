package org.nonet.workshop.internal.assist;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a Javadoc comment into HTML. */
public final class JavadocHtml {
  private static final Pattern INLINE_START = Pattern.compile("\\{@(\\w+)[ \\t]?");
  private static final Pattern BLOCK = Pattern.compile("(?m)^[ \\t]*@(\\w+)\\s+(\\S+)");
  private static final Map<String, String> LABELS =
      Map.of(
          "return",
          "Returns",
          "see",
          "See",
          "since",
          "Since",
          "deprecated",
          "Deprecated:",
          "noimplement",
          "Do not implement.",
          "noextend",
          "Do not extend.",
          "noinstantiate",
          "Do not instantiate.",
          "noreference",
          "Do not use.");

  private JavadocHtml() {}

  static String of(String comment) {
    String text = comment.replaceAll("\\A/\\*\\*+|\\*+/\\z", "").replaceAll("(?m)^\\s*?\\* ?", "");
    String html = BLOCK.matcher(inlineTags(text)).replaceAll(JavadocHtml::block).strip();
    return html.isEmpty() ? "" : "<br><br>" + html.replaceAll("\\s*<p>", "<br><br>");
  }

  /** Returns a comment without its block tags. */
  static String description(String comment) {
    return comment.replaceFirst(
        "(?ms)^[ \\t]*(/\\*)?\\*[ \\t]*@(param|author|see|since|no[a-z]+)\\s.*", "");
  }

  private static String block(MatchResult tag) {
    String word = tag.group(2);
    return Matcher.quoteReplacement(
        switch (tag.group(1)) {
          case "param" -> "<br><b>" + escape(word) + "</b>";
          case "throws", "exception" -> "<br><b>Throws " + word + "</b>";
          default -> "<br><b>" + LABELS.getOrDefault(tag.group(1), tag.group(1)) + "</b> " + word;
        });
  }

  private static String inlineTags(String text) {
    StringBuilder html = new StringBuilder();
    Matcher tag = INLINE_START.matcher(text);
    int done = 0;
    while (done < text.length() && tag.find(done)) {
      int end = closingBrace(text, tag.end());
      String body = text.substring(tag.end(), end);
      html.append(text, done, tag.start());
      html.append(escape(tag.group(1).startsWith("link") ? linkText(body) : body));
      done = Math.min(text.length(), end + 1);
    }
    return html.append(text, done, text.length()).toString();
  }

  private static int closingBrace(String text, int from) {
    int at = from;
    for (int depth = 0; at < text.length() && (text.charAt(at) != '}' || depth > 0); at++) {
      depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
    }
    return at;
  }

  /** A link shows its label, or else its target. */
  private static String linkText(String link) {
    String label = link.strip().replaceFirst("^[^\\s(]+(\\([^)]*\\))?\\s*", "");
    return label.isEmpty() ? link.strip().replaceFirst("^#", "").replace('#', '.') : label;
  }

  /** The at sign too, or an annotation in an example would be taken for a tag. */
  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("@", "&#64;");
  }
}
