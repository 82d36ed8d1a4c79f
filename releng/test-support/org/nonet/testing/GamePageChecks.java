package org.nonet.testing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.export.ExporterDescriptor;

/**
 * Plays an exported game's page from file:// in Chromium, and tests what holds for every machine.
 * Pictures go to target/screenshots.
 */
public abstract class GamePageChecks {
  private static final String PIXELS =
      """
      (canvas =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data
          .reduce((text, alpha, at) =>
            at % 4 < 3 ? text : text + (alpha ? '#' : '.') + ((at + 1) / 4 % canvas.width ? '' : '\\n'), '')
      )(document.querySelector('canvas'))""";

  @TempDir static Path scratch;
  protected static Browser browser;
  @TempDir protected Path folder;

  private final ExporterDescriptor exporter;
  private final List<String> downloads;

  /** Takes the names of the files that the page must offer. */
  protected GamePageChecks(ExporterDescriptor exporter, String... downloads) {
    this.exporter = exporter;
    this.downloads = List.of(downloads);
  }

  @BeforeAll
  static void start() throws Exception {
    browser = new Browser(scratch);
  }

  @AfterAll
  static void stop() throws Exception {
    if (browser != null) {
      browser.close();
      browser = null;
    }
  }

  @BeforeEach
  void sitAtADesk() throws Exception {
    browser.resize(1280, 800, 1);
  }

  /** A breach of the content security policy would be among the errors. */
  @AfterEach
  void nothingFailedOrWasFetched() throws Exception {
    assertEquals(List.of(), browser.errors());
    assertEquals("0", browser.value("window.performance.getEntriesByType('resource').length"));
  }

  @Test
  void theSameExportGivesTheSamePage() throws Exception {
    assertArrayEquals(
        Files.readAllBytes(export("a.html", Map.of())),
        Files.readAllBytes(export("b.html", Map.of())));
  }

  @Test
  void theLinksSaveWhatTheOtherExtensionsGive() throws Exception {
    Path saved = Files.createDirectory(folder.resolve("saved"));
    browser.command(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", saved.toString()));
    open(Map.of());
    for (String name : downloads) {
      byte[] expected = Files.readAllBytes(export(name, Map.of()));
      Path file = saved.resolve(name);
      browser.click("a[download='" + name + "']");
      Browser.await(name, () -> Files.exists(file) && Files.size(file) > 0);
      assertArrayEquals(expected, Files.readAllBytes(file));
    }
    assertEquals("BODY", browser.value("document.activeElement.tagName"), "Enter is the game's");
  }

  @Test
  void thePolicyLetsNoOtherScriptRun() throws Exception {
    Path page = export("game.html", Map.of());
    Files.writeString(page, Files.readString(page) + "<script>window.stranger = 1</script>");
    browser.open(page.toUri().toString());
    assertEquals("undefined", browser.value("window.stranger"));
    assertTrue(browser.errors().toString().contains("Content Security Policy"));
  }

  @Test
  void theScreenAndTheKeysFitEveryWindow() throws Exception {
    for (int[] size : new int[][] {{360, 640, 2}, {390, 844, 3}, {740, 360, 3}, {1280, 800, 1}}) {
      browser.resize(size[0], size[1], size[2]);
      open(Map.of());
      browser.screenshot(exporter.id() + "-page-" + size[0]);
      String misfits =
          """
          [...document.querySelectorAll('canvas, #keys button')].filter(it => {
            const box = it.getBoundingClientRect();
            const isSmall = it.matches('canvas') ? box.width < 250 : box.width < 35 || box.height < 44;
            return isSmall || !it.ariaLabel || box.left < 0 || box.right > %s || box.bottom > %s;
          }).map(it => it.outerHTML)""";
      assertEquals("", browser.value(misfits.formatted(size[0], size[1])));
    }
    assertEquals(
        "0", browser.value("(it => it.clientWidth % it.width)(document.querySelector('canvas'))"));
  }

  private Path export(String name, Map<String, String> options) throws Exception {
    Path file = folder.resolve(name);
    exporter.export(List.of(), exporter.settings(options), file, Grids.QUIET);
    return file;
  }

  /** Exports the page, opens it, and waits for a picture. */
  protected void open(Map<String, String> options) throws Exception {
    browser.open(export("game.html", options).toUri().toString());
    await("a picture", pixels -> pixels.contains("#"));
  }

  /** Waits for a picture, given as lines of '#' and '.', and returns it. */
  protected static String await(String what, Predicate<String> condition) throws Exception {
    String[] pixels = {""};
    try {
      Browser.await(what, () -> condition.test(pixels[0] = browser.value(PIXELS)));
    } catch (AssertionError e) {
      throw new AssertionError(e.getMessage() + " on\n" + pixels[0], e);
    }
    return pixels[0];
  }

  /** Types with no pause. As with fast fingers, some keys go down before the last is up. */
  protected static void type(String keys) throws Exception {
    List<Map<String, String>> strokes = new ArrayList<>();
    for (int index = 0; index < keys.length(); index++) {
      strokes.add(Map.of("type", "keyDown", "value", keys.substring(index, index + 1)));
      strokes.add(Map.of("type", "keyUp", "value", keys.substring(index, index + 1)));
      if (index % 2 == 1 && keys.charAt(index) != keys.charAt(index - 1)) {
        Collections.swap(strokes, 2 * index - 1, 2 * index);
      }
    }
    browser.perform(Map.of("type", "key", "id", "keys", "actions", strokes));
  }

  /** Puts a key of the keyboard down, or lets it go. */
  protected static void setKey(String key, boolean down) throws Exception {
    Map<String, String> stroke = Map.of("type", down ? "keyDown" : "keyUp", "value", key);
    browser.perform(Map.of("type", "key", "id", "keys", "actions", List.of(stroke)));
  }

  /** Taps the buttons with these accessible names. */
  protected static void tap(List<String> names) throws Exception {
    for (String name : names) {
      touch(name);
      lift();
    }
  }

  /** Puts a finger on the button with this accessible name. */
  protected static void touch(String name) throws Exception {
    String[] middle =
        browser
            .value(
                """
                (box => [box.x + box.width / 2, box.y + box.height / 2])(
                  [...document.querySelectorAll('button')]
                    .find(it => (it.ariaLabel ?? it.textContent) === '%s').getBoundingClientRect())"""
                    .formatted(name))
            .split(",");
    Map<String, Double> point =
        Map.of("x", Double.valueOf(middle[0]), "y", Double.valueOf(middle[1]));
    browser.command(
        "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(point)));
  }

  protected static void lift() throws Exception {
    browser.command(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }
}
