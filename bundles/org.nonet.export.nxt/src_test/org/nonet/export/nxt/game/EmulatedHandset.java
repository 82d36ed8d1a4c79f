package org.nonet.export.nxt.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.nonet.testing.NxtScreen;

/**
 * The game on the real firmware. The emulator takes its keys in advance, but the same script always
 * runs the same way, so each look at the brick replays all that has happened so far.
 */
final class EmulatedHandset implements Handset {
  private static final int ENDED = 0;
  private static final int STILL_RUNNING = 3;

  private final Path emulator;
  private final Optional<Path> menu;
  private final Path program;
  private final StringBuilder script;

  EmulatedHandset(Path emulator, Optional<Path> menu, Path program) {
    this.emulator = emulator;
    this.menu = menu;
    this.program = program;
    script = new StringBuilder(menu.isPresent() ? "w3000" : "w500");
  }

  @Override
  public void press(String keys) {
    keys.chars().forEach(key -> script.append(',').append((char) key));
    pass(200);
  }

  /** Every press of the emulator's is equally long; see {@link FirmwareGamesTest}. */
  @Override
  public void holdOrange() {
    press("E");
  }

  @Override
  public void pass(int millis) {
    script.append(",w").append(millis);
  }

  @Override
  public NxtScreen screen() {
    assertEquals(STILL_RUNNING, replay(",d"), "the program has ended");
    try {
      String bitmap = Files.readString(program.resolveSibling("lcd0.pbm"));
      return NxtScreen.of(
          bitmap.substring("P1\n100 64\n".length()).replace('0', '.').replace('1', '#'));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public boolean hasEnded() {
    return replay(",w500") == ENDED;
  }

  private int replay(String ending) {
    ProcessBuilder command =
        new ProcessBuilder(
                emulator.toString(),
                program.toString(),
                script + ending,
                program.resolveSibling("lcd").toString())
            .redirectErrorStream(true);
    command.environment().put("NXT_MENU", menu.map(Path::toString).orElse(""));
    try {
      Process process = command.start();
      String log = new String(process.getInputStream().readAllBytes());
      int status = process.waitFor();
      assertTrue(status == ENDED || status == STILL_RUNNING, log);
      return status;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
