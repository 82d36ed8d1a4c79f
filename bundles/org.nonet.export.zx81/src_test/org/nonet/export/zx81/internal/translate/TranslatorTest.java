package org.nonet.export.zx81.internal.translate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.export.zx81.internal.machine.Machine;
import org.nonet.handheld.GameRules;
import org.nonet.handheld.internal.zx81.Zx81Game;
import org.nonet.handheld.portable.Wide;

class TranslatorTest {
  private static native boolean wanted();

  private static native byte[] table();

  @ParameterizedTest
  @CsvSource({
    "recurses, calls TranslatorTest.recurses recursively",
    "usesLibrary, 'uses java.lang.Math, which is no part of the game'",
    "choose, 'calls the native method wanted, which is not bound'",
    "countsBelowZero, tests for a negative number"
  })
  void anErrorNamesTheMethod(String method, String deed) {
    assertEquals(
        "TranslatorTest." + method + " " + deed,
        assertThrows(
                TranslationException.class,
                () -> Translator.translate(TranslatorTest.class, method, new Bindings()))
            .getMessage());
  }

  static void recurses() {
    recurses();
  }

  static void usesLibrary() {
    Log.add(Math.abs(1));
  }

  static void countsBelowZero() {
    for (int i = 3; i >= 0; i--) {
      Log.add(i);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "1, 200"})
  void whatABindingRulesOutIsLeftOut(int wanted, int logged) throws Exception {
    Bindings bindings =
        new Bindings()
            .constant(TranslatorTest.class, "wanted", wanted)
            .table(TranslatorTest.class, "table", new byte[] {1, (byte) 200})
            .strings(text -> text + text);
    Program program = Translator.translate(TranslatorTest.class, "choose", bindings);
    assertEquals(List.of(logged), Runs.logOf(program));
    assertEquals(wanted == 1, program.sizes().containsKey("TranslatorTest.table"));
  }

  static void choose() {
    Log.add(wanted() ? table()[1] & 0xFF : "A".length());
  }

  @Test
  void anAssignmentKeepsItsWidthThoughItsVariableIsNotReadAgain() throws Exception {
    Runs.assertAgreement(TranslatorTest.class, "assignInPassing", new Bindings());
  }

  static void assignInPassing() {
    @Wide int mask = 0x300 + Log.count;
    Log.add(mask &= mask - 1);
  }

  @Test
  void textsBehindTheirCallsAreReadAndPassedOver() throws Exception {
    Runs.assertAgreement(TranslatorTest.class, "spellMany", new Bindings());
    Program program = Translator.translate(TranslatorTest.class, "spellMany", new Bindings());
    assertTrue(program.labels().containsKey("TranslatorTest.spell.inline"), program.listing());
  }

  static void spellMany() {
    spell("TWICE");
    spell("TWICE");
    spell("");
    spell("ONE");
    spell("THREE");
    spell("FOUR");
    spell("FIVE");
    spell("SIX");
    spell("SEVEN");
    spell("LAST");
  }

  private static void spell(String text) {
    for (int at = 0; at < text.length(); at++) {
      Log.add(text.charAt(at));
    }
  }

  @Test
  void nativesReachTheScreen() throws Exception {
    Machine machine = Runs.run(Translator.translate(TranslatorTest.class, "draw", new Bindings()));
    assertEquals("AAABAB", machine.screen().row(0).strip());
  }

  static void draw() {
    Device.fast();
    Device.fill(Device.displayFile() + 1, 3, 0x26);
    Device.poke(Device.displayFile() + 4, Device.peek(Device.peek16(0x400C) + 1) + 1);
    Device.copy(Device.displayFile() + 3, Device.displayFile() + 5, 2);
    Device.slow();
  }

  @Test
  void pasmoAssemblesTheListingToTheSameBytes(@TempDir Path folder) throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(path -> new File(path, "pasmo").canExecute()),
        "pasmo is not on the PATH");
    Program program =
        Translator.translate(
            Zx81Game.class,
            "main",
            new Bindings()
                .classes(GameRules.ofZx81().classes())
                .strings(
                    text ->
                        text.substring(0, Math.min(9, text.length())).replaceAll("[^ -~]", "?")));
    Files.writeString(folder.resolve("game.asm"), program.listing());
    Process pasmo =
        new ProcessBuilder("pasmo", "game.asm", "game.bin")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(pasmo.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, pasmo.waitFor(), said);
    assertArrayEquals(program.code(), Files.readAllBytes(folder.resolve("game.bin")));
  }
}
