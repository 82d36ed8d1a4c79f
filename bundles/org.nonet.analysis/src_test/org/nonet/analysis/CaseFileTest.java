package org.nonet.analysis;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.analysis.internal.check.Faulty;
import org.nonet.core.extension.Catalog;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

class CaseFileTest {
  private static final String EASY =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final String RULE = "<rule id='%s' name='N' family='F' weight='1' class='%s'/>";
  private static final Catalog<RuleDescriptor> RULES =
      Bundles.of("org.nonet.rules#basic")
          .plus(
              "stranger",
              "rules",
              RULE.formatted("rash", Faulty.Rash.class.getName())
                  + RULE.formatted("throwing", Faulty.Throwing.class.getName())
                  + RULE.formatted("endless", Faulty.Endless.class.getName()))
          .load(fault -> {})
          .rules();

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("My.cases");
  }

  private void add(String rule, Position position, String expectation) throws IOException {
    CaseFile.add(file(), RULES.get(rule), position, expectation, "", Grids.QUIET);
  }

  private List<String> run(Duration patience) {
    return CaseFile.read(file()).stream()
        .map(each -> each.run(RULES, patience, Grids.QUIET))
        .map(result -> result.source().line() + (result.passed() ? "" : " " + result.message()))
        .toList();
  }

  private List<String> run(String text) throws IOException {
    Files.writeString(file(), text.replace("EASY", EASY));
    return run(PATIENCE);
  }

  @Test
  void saysWhatWasExpectedAndWhatWasFound() throws IOException {
    String found = "Found: place 3 in r8c8; 4 in r7c9; 5 in r5c5; 7 in r7c6.";
    assertEquals(
        List.of(
            "3",
            "4 Expected: place 5 in r5c5; remove 1, 2 from r1c3. " + found,
            "5 Expected: nothing. " + found,
            "7",
            "8 Expected: place 5 in r5c5. Found: nothing."),
        run(
            """
            format 1
            rule naked-single
            place 5 in r5c5; 4 in r7c9 at EASY
            remove 2, 1 from r1c3; place 5 in r5c5 at EASY
            nothing at EASY
            rule full-house
            nothing at EASY
            place 5 in r5c5 at EASY
            """));
  }

  @Test
  void aBadLineIsToldByItsNumberAndTheOthersRun() throws IOException {
    Map<String, String> causes =
        Map.of(
            "EASY", "a case is 'CONCLUSIONS at POSITION'",
            "nothing at 123", "3 cells make no square grid",
            "remove 5 in r5c5 at EASY", "is not like 'place 4 in r2c1'",
            "place 5 in r5c10 at EASY", "'r5c10' is no cell",
            "place 0 in r5c5 at EASY", "'0' is no digit",
            "remove 5 from r1c1 at EASY", "r1c1 has no candidate 5",
            "remove 4 from r1c3 at EASY", "a solution has 4 in r1c3",
            "nothing at 11..............", "the grid has no solution");
    for (Map.Entry<String, String> bad : causes.entrySet()) {
      List<String> results =
          run("format 1\nrule naked-single\n" + bad.getKey() + "\nplace 5 in r5c5 at EASY");
      assertTrue(
          results.get(0).startsWith("3 ") && results.get(0).contains(bad.getValue()),
          results.get(0));
      assertEquals("4", results.get(1));
    }
    assertEquals(
        List.of("3 There is no rule 'nakd'. If its id has changed, change the 'rule' line too."),
        run("format 1\nrule nakd\nnothing at EASY"));
    assertTrue(run("nothing at EASY").get(0).contains("'rule ID' must stand before"));
    assertTrue(run("rule x-wing").get(0).contains("'format 1' must stand before"));
  }

  @Test
  void readsWhatPeopleType() throws IOException {
    String text =
        "\uFEFF# Für mich\r\nFormat 1\r\n\r\n rule\tnaked-single # mine\r\nPlace\u00a05 in R5C5  AT EASY \r\n";
    assertEquals(List.of("5"), run(text));
  }

  @Test
  void aWrongStepAnExceptionOrALoopFailsOnlyItsCase() throws IOException {
    List<String> results =
        run("format 1\nrule rash\nplace 2 in r2c3 at EASY\nrule throwing\nnothing at EASY");
    assertTrue(results.get(0).contains("Found a wrong step"), results.get(0));
    assertTrue(results.get(1).contains("planted (Faulty.java:"), results.get(1));

    add("endless", Grids.position(EASY), "nothing");
    assertTrue(run(Duration.ofSeconds(1)).get(2).startsWith("7 The rule did not return"));
  }

  @Test
  void keepsTheBoardsPositionAndWhatTheRuleFindsThere() throws IOException {
    Position position =
        Grids.position(EASY).place(40, 5).eliminate(2, Digits.mask(1) | Digits.mask(2));
    RuleDescriptor rule = RULES.get("naked-single");
    String found = Case.findings(rule, position, PATIENCE, Grids.QUIET);
    assertTrue(found.contains("4 in r1c3"), found);
    CaseFile.add(file(), rule, position, found, "two\nlines", Grids.QUIET);
    add("full-house", position, " Nothing ");

    String word = EASY.substring(0, 40) + "+5" + EASY.substring(41) + "/removed=12@r1c3";
    assertEquals(
        "format 1\nrule naked-single\n\n# two lines\n%s at %s\nrule full-house\nnothing at %2$s\n"
            .formatted(found, word),
        Files.readString(file()));
    assertEquals(position, CaseFile.read(file()).get(0).expected().position());
    assertEquals(List.of("5", "7"), run(PATIENCE));
  }

  @Test
  void anAddKeepsEveryLineAndARefusalTheWholeFile() throws IOException {
    String old = "format 1\r\nrule x-wing\r\n# Für mich\r\nhalf a line";
    Files.writeString(file(), old);
    Position easy = Grids.position(EASY);
    add("x-wing", easy, "nothing");
    String extended = old + "\r\nnothing at " + EASY + "\r\n";
    for (String refused : List.of("nothing", "place 1 in r1c3", "", "soon")) {
      assertThrows(IOException.class, () -> add("x-wing", easy, refused), refused);
    }
    assertEquals(extended, Files.readString(file()));

    assertTrue(run("format 2\nrule x-wing").get(0).contains("has format 2"));
    assertThrows(IOException.class, () -> add("x-wing", easy, "nothing"));
    assertEquals("format 2\nrule x-wing", Files.readString(file()));
  }

  @Test
  void aMissingFileIsOneFailure() {
    assertEquals(List.of("1 This line cannot be read: no such file."), run(PATIENCE));
  }

  @Test
  void anAddKeepsTheBytesOfEveryEncoding() throws IOException {
    Map<String, String> comments =
        Map.of(
            "windows-1250", "žluťoučký",
            "windows-1251", "Проверка",
            "Shift_JIS", "あ、テスト。",
            "UTF-8", "Проверка",
            "UTF-16", "Проверка",
            "x-UTF-16LE-BOM", "Проверка",
            "UTF-16LE", "Проверка");
    RuleDescriptor rule = RULES.get("x-wing");
    Position easy = Grids.position(EASY);
    for (Map.Entry<String, String> each : comments.entrySet()) {
      String encoding = each.getKey();
      String old = "format 1\nrule x-wing\n# " + each.getValue();
      Files.write(file(), old.getBytes(encoding));
      boolean isUnicode = encoding.contains("UTF");
      if (!isUnicode) {
        assertThrows(
            IOException.class,
            () -> CaseFile.add(file(), rule, easy, "nothing", "Für", Grids.QUIET));
      }
      String note = isUnicode ? "Für" : "Mine";
      CaseFile.add(file(), rule, easy, "nothing", note, Grids.QUIET);
      String whole = old + "\n\n# " + note + "\nnothing at " + EASY + "\n";
      assertArrayEquals(whole.getBytes(encoding), Files.readAllBytes(file()), encoding);
      assertEquals(easy, CaseFile.read(file()).get(0).expected().position(), encoding);
    }
  }

  @Test
  void theFormatIsAddedUnlessALineStatesIt() throws IOException {
    for (String old : List.of("# cases in format 1\n", "Format  1 # mine\n")) {
      Files.writeString(file(), old);
      add("x-wing", Grids.position(EASY), "nothing");
      String header = old.startsWith("#") ? "format 1\n" : "";
      assertEquals(
          old + header + "rule x-wing\nnothing at " + EASY + "\n", Files.readString(file()));
    }
  }

  @Test
  void anAddNeverMakesAFileTooLargeToRead() throws IOException {
    String old = "format 1\n#" + "x".repeat((4 << 20) - 20);
    Files.writeString(file(), old);
    Exception refusal =
        assertThrows(IOException.class, () -> add("x-wing", Grids.position(EASY), "nothing"));
    assertTrue(refusal.getMessage().contains("up to 4 MB"));
    assertEquals(old.length(), Files.size(file()));
  }

  @Test
  void aLinkIsReportedAndNeverFollowed() throws IOException {
    Path project = Files.createDirectory(folder.resolve("project"));
    Path alias = Files.createSymbolicLink(folder.resolve("alias"), project);
    Path secret = Files.writeString(folder.resolve("secret.txt"), "mine\n");
    Files.createSymbolicLink(project.resolve("A.cases"), secret);
    Files.createSymbolicLink(project.resolve("B.cases"), folder.resolve("absent"));
    List<Path> links = CaseFile.allIn(alias);
    assertEquals(List.of(alias.resolve("A.cases"), alias.resolve("B.cases")), links);
    for (Path link : links) {
      String message = CaseFile.read(link).get(0).run(RULES, PATIENCE, Grids.QUIET).message();
      assertTrue(message.contains("is a symbolic link"), message);
      assertThrows(
          IOException.class,
          () ->
              CaseFile.add(
                  link, RULES.get("x-wing"), Grids.position(EASY), "nothing", "", Grids.QUIET));
    }
    assertEquals("mine\n", Files.readString(secret));
    assertTrue(Files.notExists(folder.resolve("absent")));
  }

  @Test
  void takesTheUsualShorthand() throws IOException {
    Files.writeString(file(), "format 1\nrule x-wing\nr5c5=5, R1C3<>12; r7c9=4 at " + EASY);
    assertEquals(
        "place 4 in r7c9; 5 in r5c5; remove 1, 2 from r1c3",
        CaseFile.read(file()).get(0).expected().conclusions());
  }

  @Test
  void aVeryLongLineIsReadLikeAnyOther() throws IOException {
    String header = "format 1\nrule naked-single\n";
    assertTrue(run(header + "1 in ".repeat(200_000) + "! at EASY").get(0).contains("is no cell"));
    String repeats = "5 ".repeat(100_000) + "in" + " r5c5".repeat(100_000);
    assertEquals(List.of("3"), run(header + repeats + "; 5 in r5c5".repeat(50_000) + " at EASY"));
  }

  @Test
  void theSearchHasATimeLimitToo() throws IOException {
    Files.writeString(file(), "format 1\nrule x-wing\nnothing at " + ".".repeat(256));
    assertEquals(
        List.of("3 The search could not judge this position within 0 s."), run(Duration.ZERO));
  }
}
