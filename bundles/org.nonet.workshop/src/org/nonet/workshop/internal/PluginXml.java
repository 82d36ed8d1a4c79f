package org.nonet.workshop.internal;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.nonet.core.draw.Svg;

/** Declares rules as a bundle does, so that they are the same in the workspace and exported. */
final class PluginXml {
  private static final String FRAME =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <?eclipse version="3.4"?>
      <plugin>
        <extension point="org.nonet.core.rules">
      %s  </extension>
      </plugin>
      """;
  private static final String RULE =
      """
          <rule id="%s" name="%s" family="%s" weight="%s"
              uniqueness="%s" standard="%s"%s class="%s">
            <description>%s</description>
          </rule>
      """;

  private PluginXml() {}

  static byte[] of(List<DeclaredRule> rules) {
    StringBuilder elements = new StringBuilder();
    for (DeclaredRule rule : rules) {
      elements.append(
          RULE.formatted(
              escape(rule.id()),
              escape(rule.name()),
              escape(rule.family()),
              rule.weight(),
              rule.uniqueness(),
              rule.standard(),
              rule.portable() ? " profiles=\"" + DeclaredRule.PORTABLE_PROFILE + "\"" : "",
              escape(rule.className()),
              escape(rule.description())));
    }
    return FRAME.formatted(elements).getBytes(StandardCharsets.UTF_8);
  }

  /** Replaces what XML cannot hold, and what would break a line of output. */
  static String plain(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ");
  }

  private static String escape(String text) {
    return Svg.escape(plain(text));
  }
}
