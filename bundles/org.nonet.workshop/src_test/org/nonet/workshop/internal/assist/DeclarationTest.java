package org.nonet.workshop.internal.assist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.workshop.internal.assist.Drafts.inRule;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.nonet.workshop.internal.Problem;
import org.nonet.workshop.internal.RuleTemplate;
import org.nonet.workshop.internal.assist.Declaration.Place;

class DeclarationTest {
  private static Declaration at(String text) {
    return Drafts.of(text).declarationAt(text.indexOf('|')).orElseThrow();
  }

  private static String fromName(Declaration declaration) {
    Place place = declaration.place().orElseThrow();
    return place.file().text().substring(place.offset());
  }

  @Test
  void theApiHasItsSourceAndComments() {
    Declaration found = at(inRule("context.of|fer(null);"));
    assertEquals("boolean RuleContext.offer(Step.Builder step)", found.heading());
    assertTrue(fromName(found).startsWith("offer(Step.Builder step)"));
    assertTrue(found.comment().startsWith("/**"));
    assertEquals("org/nonet/core/rule/RuleContext.java", found.place().get().file().path());
    assertFalse(found.place().get().isInProject());
    assertTrue(fromName(at(inRule("Step.Buil|der step;"))).startsWith("Builder"));
    assertTrue(fromName(at(inRule("Object o = Role.BA|SE;"))).startsWith("BASE"));
    assertTrue(
        fromName(at(inRule("org.nonet.handheld.portable.Masks.cou|nt(1);"))).startsWith("count("));
  }

  @Test
  void theRightOverloadIsFoundInAnotherFile() {
    Declaration found = at(inRule("tools.Pairs.count|Pairs(1, 2);"));
    assertTrue(found.place().get().isInProject());
    assertEquals(
        "<b>int Pairs.countPairs(int line, long digits)</b><br><br>"
            + "Counts the &lt;pairs&gt; of a line.",
        found.html());
    assertTrue(
        fromName(at(inRule("tools.Pairs.|countPairs(\"\", 2);"))).startsWith("countPairs(Str"));
    assertEquals(
        "where it ends", at(inRule("new tools.Pairs.Wing(1, 2).tip|();")).comment().strip());
  }

  @Test
  void aComponentWithoutATextHasItsRecordsDescription() {
    assertEquals(
        "<b>CellSet House.cells()</b><br><br>Cells that together hold each digit once.",
        at(inRule("House house = null; house.cel|ls();")).html());
    assertEquals("", at(inRule("new tools.Pairs.Wing(1, 2).ro|ot();")).comment().strip());
    assertTrue(at(inRule("Hou|se house;")).html().contains("<b>Do not instantiate.</b> Houses"));
  }

  @Test
  void aLocalNameIsFoundAlsoInBrokenCode() {
    Declaration found = at(inRule("int seen = grid.; if (se|en > "));
    assertEquals("int seen", found.heading());
    assertTrue(fromName(found).startsWith("seen = "));
    assertEquals(Optional.empty(), Drafts.of("class Lab { Nothing a; }").declarationAt(14));
  }

  @Test
  void anOverridingMethodInheritsItsComment() {
    String comment = at(inRule("((Rule) this).fi|nd(null, null);")).comment();
    assertFalse(comment.isEmpty());
    assertEquals(comment, at(inRule("").replace("find", "fi|nd")).comment());
  }

  @Test
  void javasOwnMethodHasAHeadingWithOrWithoutSource() {
    assertTrue(at(inRule("\"\".rep|eat(2);")).heading().startsWith("String String.repeat(int"));
  }

  @Test
  void anExampleKeepsItsBracesAndAnnotations() {
    assertEquals(
        "<br><br><pre>\n&#64;Wide int a() { return 1 &lt; 2; }\n</pre>\n<br><b>Returns</b> it",
        JavadocHtml.of(
            "/**\n * <pre>{@code\n * @Wide int a() { return 1 < 2; }\n * }</pre>\n * @return it\n */"));
  }

  @Test
  void theProblemsAreThoseOfSaving() {
    List<Problem> refused =
        Drafts.of(inRule("System.exit(tools.Pairs.countPairs(1, 2));")).problems();
    assertTrue(
        refused.contains(
            Problem.error("Lab.java", 6, "A rule may not call System.exit: it would end Nonet.")));
    String portable = new RuleTemplate("Lab", true).source().text();
    assertEquals(List.of(), Drafts.of(portable).problems());
    assertTrue(
        Drafts.of(portable.replace("Deduction.baseHouse(house);", "find();")).problems().stream()
            .anyMatch(Problem::isError));
  }
}
