package org.nonet.export.nxt.internal.brick;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;
import org.nonet.testing.NxtScreen;

/** What a page's brick does with the times of keys, which a browser cannot repeat. */
class BrowserBrickTest {
  private static byte[] game;

  @BeforeAll
  static void export(@TempDir Path folder) throws Exception {
    ExporterDescriptor exporter = Bundles.of("org.nonet.export.nxt").load().exporters().get("nxt");
    exporter.export(List.of(), exporter.settings(Map.of()), folder.resolve("a.nxj"), Grids.QUIET);
    game = Files.readAllBytes(folder.resolve("a.nxj"));
  }

  @Test
  void theSeedDecidesThePuzzle() {
    assertEquals(after(hardest(1)).clues(), after(hardest(1)).clues());
    assertNotEquals(after(hardest(1)).clues(), after(hardest(2)).clues());
  }

  @Test
  void tapsWaitWhileThePuzzleIsMade() {
    BrowserBrick brick = hardest(1);
    for (Button button : List.of(Button.RIGHT, Button.RIGHT, Button.LEFT)) {
      press(brick, button, 0);
    }
    assertEquals(2 * 9 + 8, after(brick).cursor());
  }

  @Test
  void aLongPressThatWaitsStaysLong() {
    BrowserBrick brick = hardest(1);
    press(brick, Button.ENTER, 800);
    assertTrue(after(brick).shows("NEW GAME"));
  }

  /** Asks for the puzzle that takes longest to make. No time has passed yet. */
  private static BrowserBrick hardest(int seed) {
    BrowserBrick brick = new BrowserBrick(game, seed);
    for (int level = 2; level < 6; level++) {
      press(brick, Button.RIGHT, 0);
    }
    press(brick, Button.ENTER, 0);
    return brick;
  }

  private static void press(BrowserBrick brick, Button button, int millis) {
    brick.setKey(button.name(), true);
    brick.run(millis);
    brick.setKey(button.name(), false);
  }

  private static NxtScreen after(BrowserBrick brick) {
    brick.run(30_000);
    StringBuilder text = new StringBuilder();
    byte[] pixels = brick.picture();
    for (int index = 0; index < pixels.length; index++) {
      text.append(pixels[index] == 1 ? '#' : '.').append((index + 1) % Lcd.WIDTH == 0 ? "\n" : "");
    }
    return NxtScreen.of(text.toString());
  }
}
