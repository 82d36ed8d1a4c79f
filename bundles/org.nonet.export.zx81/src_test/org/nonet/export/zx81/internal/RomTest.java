package org.nonet.export.zx81.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.core.model.Position;
import org.nonet.handheld.GameRules;

/** Loads the game from tape on the real ROM, in an emulator. Neither is part of the project. */
class RomTest {
  private static final String DEFAULT_EMULATOR = "../../../shared/tools/zx81-mame/run";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"sudoku.p, 1", "sudoku.tzx, 2", "sudoku.wav, 3"})
  void itLoadsAndPlays(String name, int level) throws Exception {
    assumeTrue(System.getenv("ZX81_ROM") != null, "ZX81_ROM is not set");
    Path file = folder.resolve(name);
    Position puzzle = Exports.ourOwn("6x6").get(0);
    Exports.export(file, List.of(puzzle), Map.of("title", "On the ROM"));
    List<String> script =
        List.of(
            "until ON THE ROM",
            "wait 1",
            "keys _",
            "until THINKS",
            "keys " + level,
            "until " + List.of("easy:", "medium:", "hard:").get(level - 1),
            "wait 1",
            "keys C",
            "until NO MISTAKE SO FAR",
            "keys M",
            "until THINKS",
            "keys B",
            "until easy:",
            "wait 1",
            "keys ^8^6" + "H~".repeat(puzzle.openCells().size()),
            "until you",
            "text");
    String output = emulate(file, String.join(";", script));
    assertFalse(output.contains("TIMEOUT") || output.contains("!"), output);
    assertEquals(Exports.solution(puzzle), sixBySix(output), output);
  }

  @Test
  void aBuildThatFillsTheMemoryLoadsAndPlays() throws Exception {
    assumeTrue(System.getenv("ZX81_ROM") != null, "ZX81_ROM is not set");
    List<Position> many = Collections.nCopies(1000, Exports.ourOwn("6x6").get(1));
    Set<Part> parts = EnumSet.allOf(Part.class);
    Zx81PuzzlePack pack = Zx81PuzzlePack.of(many, Part.layouts(parts));
    int fitting = new GameBuild(parts, pack, GameRules.ofZx81()).fittingPuzzles();
    Path file = folder.resolve("full.p");
    Exports.export(file, many.subList(0, fitting), Map.of());
    String script =
        "wait 1;keys _;until THINKS;keys 3;until hard:;wait 1;keys FH;until newline;keys M;"
            + "until THINKS;keys P;until %1$s OF %1$s;wait 1;keys B;until medium:;wait 1;"
            + "keys V~;until THIS IS THE SOLUTION;text";
    String output = emulate(file, script.formatted(fitting));
    assertFalse(output.contains("TIMEOUT") || output.contains("!"), output);
    assertEquals(Exports.solution(many.get(0)), sixBySix(output), output);
  }

  /** Reads the grid off the screen that the emulator has printed. */
  private static String sixBySix(String output) {
    return output
        .substring(output.indexOf("-- t="))
        .lines()
        .skip(3)
        .limit(11)
        .map(row -> row.substring(1, 12).replaceAll("\\D", ""))
        .collect(Collectors.joining());
  }

  private String emulate(Path file, String script) throws IOException, InterruptedException {
    Path emulator = Path.of(System.getenv().getOrDefault("ZX81_EMULATOR", DEFAULT_EMULATOR));
    assertTrue(Files.isExecutable(emulator), "set ZX81_EMULATOR: there is no " + emulator);
    Path log = folder.resolve("log");
    // The emulator stops by itself after a limit of emulated time.
    new ProcessBuilder(emulator.toString(), file.toString(), script)
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start()
        .waitFor();
    return Files.readString(log);
  }
}
