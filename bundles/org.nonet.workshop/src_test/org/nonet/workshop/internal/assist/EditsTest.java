package org.nonet.workshop.internal.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.nonet.workshop.internal.RuleTemplate;

class EditsTest {
  private static final String RULE = new RuleTemplate("Lab", false).source().text();

  private static String organised(String text) {
    return Drafts.apply(text, Drafts.of(text).organiseImports());
  }

  private static String formatted(String text) {
    return Drafts.apply(text, Drafts.of(text).format(0, 0));
  }

  private static String toggled(String text, int start, int end) {
    return Drafts.apply(text, LineComments.toggle(text, start, end));
  }

  @Test
  void importsAreAddedDroppedAndSortedAndKeepTheirComments() {
    String body =
        "\n\nclass Lab { List<Position> a; Map<Pairs, Format> b; int c = Digits.count(max(1, 2)); }\n";
    assertEquals(
        """
        // For later.
        import static java.lang.Math.max;
        import java.util.List;
        // Sorted.
        import java.util.Map; // Really.
        import org.nonet.core.format.Format;
        import org.nonet.core.model.Digits;
        import org.nonet.core.model.Position;
        import tools.Pairs;"""
            + body,
        organised(
            """
            import java.util.Set; // For later.
            // Sorted.
            import java.util.Map; // Really.
            import java.io.*;
            import static java.lang.Math.max;"""
                + body));
  }

  @Test
  void theFirstImportAndTheLastStandApart() {
    String with = "package a;\r\n\r\nimport java.util.List;\r\n\r\nclass Lab { List<?> a; }";
    assertEquals(with, organised("package a;\r\n\r\nclass Lab { List<?> a; }"));
    assertEquals("package a;\r\n\r\nclass Lab { }", organised(with.replace("List<?> a; ", "")));
  }

  @Test
  void anImportThatBrokenCodeNamesStays() {
    String text = "import java.util.List;\n\nclass Lab { void a() { if ( ) ) List.of( } }";
    assertEquals(text, organised(text));
    String bodyless = "import java.util.List;\n\ninterface Lab { void a() { List b; } }";
    assertEquals(bodyless, organised(bodyless));
  }

  @Test
  void aTextBlockKeepsItsValue() {
    String text =
        "class Lab {\n  String a = \"\"\"\n            b\n            c\n            \"\"\";\n}\n";
    int line = text.indexOf(" b");
    assertEquals(text, Drafts.apply(text, Drafts.of(text).indent(line, line)));
    assertEquals(text, Drafts.apply(text, Drafts.of(text).format(line, line + 2)));
  }

  @Test
  void theTemplatesAreTidyAlready() {
    for (boolean portable : List.of(false, true)) {
      String text = new RuleTemplate("Lab", portable).source().text();
      assertEquals(text, organised(text));
      assertEquals(text, formatted(text));
    }
  }

  @Test
  void formattingMendsSpacesAndIndentingOnlyTheChosenLinesStarts() {
    String text = "class Lab{\nint a=1;\n\tvoid b(){\na++;}\n}\n";
    assertEquals("class Lab {\n  int a = 1;\n  void b() {\n    a++;\n  }\n}\n", formatted(text));
    assertEquals(
        "class Lab{\nint a=1;\n  void b(){\n    a++;}\n}\n",
        Drafts.apply(text, Drafts.of(text).indent(text.indexOf("b()"), text.indexOf("++"))));
    String flat = RULE.replaceAll("(?m)^ +", "");
    assertEquals(RULE, Drafts.apply(flat, Drafts.of(flat).indent(0, flat.length())));
  }

  @Test
  void aFileWithASyntaxErrorIsNotFormatted() {
    for (String text :
        List.of(
            RULE.replace("@Override", "@Override\nif (true) {\nint   q=1+2;\nString z=\"abc"),
            "class Lab{\nvoid a(){\nint   q=1+;\n}\n}\n")) {
      assertEquals(text, formatted(text));
    }
    assertEquals("class Lab { Unknown a; }", formatted("class Lab{Unknown  a;}"));
  }

  @Test
  void labelsAndBlocksOnOneLineStayAsTheyAre() {
    String text =
        """
        class Lab {
          enum Side { LEFT, RIGHT }
          record Pair(int a, int b) {}
          int one() { return 1; }
          void two(int n) {
            if (n > 0) { n--; }
            all: for (;;) { break all; }
          }
          int three(int n) {
            switch (n) {
              case 1:
                return 2;
              default:
                return 3;
            }
          }
        }
        """;
    assertEquals(text, formatted(text.replaceAll("(?m)^ +", "")));
  }

  @Test
  void commentsComeAndGoByLines() {
    String text = "a\n  b\n\n    // c\nd\n";
    String commented = "a\n  // b\n\n  //   // c\nd\n";
    assertEquals(commented, toggled(text, 4, text.indexOf('d')));
    assertEquals(text, toggled(commented, 4, commented.indexOf('d')));
    assertEquals("// " + text, toggled(text, 0, 0));
    assertEquals(text, toggled(text, 6, 6));
  }

  @Property(tries = 40, seed = "18")
  void brokenSourceLosesNoWord(
      @ForAll @IntRange(min = 100, max = 900) int cut, @ForAll @IntRange(max = 60) int length) {
    String text = RULE.substring(0, cut) + RULE.substring(Math.min(RULE.length(), cut + length));
    String words = text.replaceAll("\\s", "");
    assertEquals(words, formatted(text).replaceAll("\\s", ""));
    assertEquals(
        words, Drafts.apply(text, Drafts.of(text).indent(0, text.length())).replaceAll("\\s", ""));
    assertEquals(
        text.substring(100),
        organised(text).substring(organised(text).length() - text.length() + 100));
  }
}
