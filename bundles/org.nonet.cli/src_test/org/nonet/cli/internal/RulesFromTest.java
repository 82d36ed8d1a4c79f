package org.nonet.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.workshop.internal.RuleTemplate;

class RulesFromTest {
  @TempDir Path folder;

  @BeforeEach
  void writeRule() throws Exception {
    Files.writeString(
        folder.resolve("MyRule.java"), new RuleTemplate("My rule", false).source().text());
  }

  @Test
  void theRuleIsListedAndFiresOnlyWithTheOption() {
    assertTrue(Call.of("", "list rules --rules-from", folder).column(0).contains("my-rule"));
    assertTrue(Call.of(Call.EASY, "trace --rules-from", folder).clean().contains("One digit fits"));
    assertFalse(Call.of("", "list rules").column(0).contains("my-rule"));
  }

  @Test
  void anErrorIsToldByFileAndLineAndTheRestIsDone() throws Exception {
    Path broken = Files.writeString(folder.resolve("Broken.java"), "class Broken {\n int x }");
    Call call = Call.of("", "list rules --rules-from", folder);
    assertEquals(1, call.status());
    assertTrue(call.err().startsWith(broken + ":2: error: Syntax error"), call.err());
    assertTrue(call.out().contains("my-rule"));
  }

  @Test
  void aFolderWithoutRulesIsAWrongCall() throws Exception {
    assertEquals(2, Call.of("", "rate --rules-from", folder.resolve("none")).status());
    Call empty = Call.of("", "rate --rules-from", Files.createDirectory(folder.resolve("empty")));
    assertEquals(2, empty.status());
    assertTrue(empty.err().contains("there is no .java file"));
  }

  @Test
  void rulesThatWouldNeverRunAreRefused() {
    for (String command :
        List.of(
            "rate --profile helper-1",
            "compare --left helper-1 --right helper-2",
            "steps --rule x-wing",
            "check-rule x-wing",
            "generate",
            "list formats",
            "export --target svg")) {
      Call call = Call.of(Call.EASY, command + " --rules-from", folder);
      assertEquals(2, call.status(), command);
      assertTrue(call.err().contains("--rules-from would have no effect"), call.err());
    }
    Call.of(Call.EASY, "compare --left helper-1 --rules-from", folder).clean();
  }
}
