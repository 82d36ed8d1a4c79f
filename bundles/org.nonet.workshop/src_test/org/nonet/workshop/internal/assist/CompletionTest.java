package org.nonet.workshop.internal.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.workshop.internal.assist.Drafts.inRule;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.nonet.workshop.internal.Library;
import org.nonet.workshop.internal.RuleTemplate;

class CompletionTest {
  private static List<Completion> at(String text) {
    return Drafts.of(text).completionsAt(text.indexOf('|'));
  }

  private static List<String> labels(String text) {
    return at(text).stream().map(Completion::label).toList();
  }

  private static String accept(String text, String detail) {
    Completion chosen =
        at(text).stream().filter(it -> it.detail().equals(detail)).findFirst().orElseThrow();
    String done =
        text.substring(0, chosen.start()) + chosen.text() + text.substring(text.indexOf('|'));
    return chosen.addedImport().map(edit -> Drafts.apply(done, edit)).orElse(done.replace("|", ""));
  }

  @Test
  void aMethodComesWithItsParametersNames() {
    Completion first = at(inRule("context.step().pla|")).get(0);
    assertEquals("place(int cell, int digit)", first.label());
    assertEquals("place(cell, digit)", first.text());
    assertEquals(List.of("cell", "digit"), first.arguments());
    assertEquals("Step.Builder", first.detail());
  }

  @Test
  void javasOwnMethodsAndLocalNamesAreOffered() {
    assertEquals("isBlank()", labels(inRule("\"\".isBl|")).get(0));
    assertEquals("context", labels(inRule("conte|")).get(0));
    assertEquals("openCells()", labels(inRule("Runnable r = () -> grid.oC|")).get(0));
    assertEquals("weight", labels("@org.nonet.workshop.RuleInfo(wei|) class Lab {}").get(0));
  }

  @Test
  void theProjectsOtherFilesAreOfferedButNotWhatIsPrivate() {
    assertEquals(
        List.of("countPairs(String words, long digits)", "countPairs(int line, long digits)"),
        labels(inRule("tools.Pairs.count|")).stream().sorted().toList());
  }

  @Test
  void aMethodIsOfferedWhereverItStandsInItsFile() {
    String text = "class Lab { int a = tools.Pairs.count|; }";
    int heading = Drafts.HELPER.text().indexOf("String words");
    assertEquals(2, at(" ".repeat(heading - text.indexOf('|')) + text).size());
  }

  @Test
  void arraysMethodReferencesAndOpenBracketsAreCompleted() {
    assertTrue(labels(inRule("int[] all = {}; all.|")).containsAll(List.of("length", "clone()")));
    assertEquals(
        "count",
        at(inRule("java.util.function.IntUnaryOperator f = Digits::coun|;")).get(0).text());
    assertTrue(
        at(inRule("context.step().place(|);")).stream()
            .anyMatch(it -> it.text().equals("cell, digit")));
    assertFalse(labels(inRule("java.util.List.of(1).ad|")).toString().contains("arg0"));
  }

  @Test
  void aTypeBringsItsImportInOrder() {
    assertEquals(
        "import java.util.ArrayList;\n" + inRule("new ArrayList"),
        accept(inRule("new ArrayLi|"), "java.util"));
    assertTrue(accept(inRule("Pair|"), "tools").contains("rule.*;\nimport tools.Pairs;\n\npublic"));
    assertEquals(
        "package a;\n\nimport org.nonet.handheld.portable.Masks;\nclass Lab { Masks }",
        accept("package a;\nclass Lab { Mask| }", "org.nonet.handheld.portable"));
  }

  @Test
  void aTypeThatIsImportedOrWouldHideAnotherBringsNone() {
    assertEquals(inRule("CellSet"), accept(inRule("CellSe|"), "org.nonet.core.model"));
    String formats = "import org.nonet.core.format.*;\nclass Lab { %s }";
    assertEquals(
        formats.formatted("java.text.Format"), accept(formats.formatted("Forma|"), "java.text"));
    assertEquals(
        "import java.util.BitSet;\nclass Lab {}",
        accept("import java.util.BitS|\nclass Lab {}", "java.util"));
  }

  @Test
  void onlyWhatTheCompilerAcceptsIsOffered() {
    assertEquals(List.of(), labels(inRule("BandSearc|")));
    assertEquals(List.of(), labels(inRule("JFram|")));
    List<String> packages = labels("import org.nonet.|\nclass Lab {}");
    assertTrue(packages.toString().contains("org.nonet.core.toolkit"), packages::toString);
    assertFalse(packages.toString().contains("internal"), packages::toString);

    StringBuilder all = new StringBuilder("class Lab { Object[] all = {");
    Library.types().stream()
        .filter(type -> type.packageName().matches("org\\..*|java\\.util"))
        .forEach(type -> all.append(type.qualifiedName()).append(".class,"));
    assertTrue(all.indexOf("org.nonet.workshop.RuleInfo") > 0);
    assertEquals(
        List.of(), Drafts.of(all + "}; }").problems().stream().filter(it -> it.isError()).toList());
  }

  @Test
  void aMethodToOverrideComesWhole() {
    String text =
        "import org.nonet.core.rule.*;\nimport org.nonet.core.model.*;\nclass Lab implements Rule {\n  fin|\n}";
    String open = "public void find(Position position, RuleContext context) {\n    ";
    Completion find = at(text).get(0);
    assertEquals("@Override\n  " + open + "\n  }", find.text());
    assertEquals("\n  }", find.text().substring(find.caret()));
    assertEquals(open + "\n  }", at(text.replace("fin|", "@Override\n  fin|")).get(0).text());
  }

  private static int restOfName(String body) {
    String text = inRule(body);
    return Completion.restOfName(text.replace("|", ""), text.indexOf('|'), at(text));
  }

  @Test
  void theRestOfANameIsReplacedButNotAWordThatFollows() {
    assertEquals("idates".length(), restOfName("grid.cand|idates(1);"));
    assertEquals(0, restOfName("grid.cand|context.step();"));
    assertEquals(0, restOfName("|context.step();"));
  }

  @Test
  void furtherTypingNarrowsTheList() {
    Completion cells = at(inRule("grid.openC|")).get(0);
    assertTrue(cells.fits("opence") && cells.fits("oC"));
    assertFalse(cells.fits("openX") || cells.fits("openCells()."));
  }

  @Test
  void aRuleThatEndsAtAnyDotStillHasCompletions() {
    for (boolean portable : List.of(false, true)) {
      String text = new RuleTemplate("Lab", portable).source().text();
      for (int dot = text.indexOf("find("); (dot = text.indexOf('.', dot + 1)) > 0; ) {
        if (Character.isLetter(text.charAt(dot + 1))) {
          String name = text.substring(dot + 1).split("\\W")[0];
          String cut = text.substring(0, dot + 1);
          assertTrue(at(cut + "|").stream().anyMatch(it -> it.name().equals(name)), cut);
        }
      }
    }
  }
}
