package org.nonet.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Headless Chromium, driven by the WebDriver protocol over loopback. */
public final class Browser implements AutoCloseable {
  public static final String SHIFT = "\uE008";
  public static final String CONTROL = "\uE009";
  public static final String TAB = "\uE004";
  public static final String ENTER = "\uE007";
  public static final String ESCAPE = "\uE00C";
  public static final String LEFT = "\uE012";
  public static final String RIGHT = "\uE014";
  public static final String DELETE = "\uE017";

  private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private final Gson gson = new Gson();
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String address;

  /** Starts it, or skips the test if it is not installed. */
  public Browser(Path scratch) throws Exception {
    Optional<Path> chromium = onPath("chromium");
    Optional<Path> chromedriver = onPath("chromedriver");
    Assumptions.assumeTrue(
        chromium.isPresent() && chromedriver.isPresent(),
        "chromium and chromedriver are not both on the PATH");
    Path log = scratch.resolve("driver.log");
    driver =
        new ProcessBuilder(chromedriver.get().toString(), "--port=0")
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      await("chromedriver", () -> STARTED.matcher(Files.readString(log)).find());
      String port =
          STARTED.matcher(Files.readString(log)).results().findFirst().orElseThrow().group(1);
      address = "http://127.0.0.1:" + port + "/session";
      Map<String, Object> options =
          Map.of("binary", chromium.get().toString(), "args", flags(scratch));
      JsonElement session =
          post(
              "",
              Map.of("capabilities", Map.of("alwaysMatch", Map.of("goog:chromeOptions", options))));
      address += "/" + session.getAsJsonObject().get("sessionId").getAsString();
    } catch (Exception | AssertionError e) {
      stop();
      throw e;
    }
  }

  private static Optional<Path> onPath(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(it -> Path.of(it, name))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static List<String> flags(Path scratch) {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + scratch.resolve("profile")));
    // Chromium refuses to run as root within its sandbox.
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    return flags;
  }

  /** Waits until a condition holds, and fails the test if it never does. */
  public static void await(String what, Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      assertTrue(System.nanoTime() < end, "waited in vain for " + what);
      Thread.sleep(20);
    }
  }

  public void open(String url) throws Exception {
    post("/url", Map.of("url", "about:blank"));
    post("/url", Map.of("url", url));
  }

  public void reload() throws Exception {
    post("/refresh", Map.of());
  }

  /** Returns the value of a JavaScript expression, or of the promise that it gives, as text. */
  public String value(String expression) throws Exception {
    String script = "return Promise.resolve(" + expression + ").then(String)";
    return post("/execute/sync", Map.of("script", script, "args", List.of())).getAsString();
  }

  public String text(String selector) throws Exception {
    return value("document.querySelector(" + gson.toJson(selector) + ").textContent");
  }

  public void click(String selector) throws Exception {
    JsonObject found =
        post("/element", Map.of("using", "css selector", "value", selector)).getAsJsonObject();
    post("/element/" + found.asMap().values().iterator().next().getAsString() + "/click", Map.of());
  }

  /** Presses keys together. */
  public void press(String... keys) throws Exception {
    List<Map<String, String>> strokes = new ArrayList<>();
    for (String type : List.of("keyDown", "keyUp")) {
      Stream.of(keys).forEach(key -> strokes.add(Map.of("type", type, "value", key)));
    }
    perform(Map.of("type", "key", "id", "keys", "actions", strokes));
  }

  /** Performs the WebDriver actions of one keyboard or pointer. What they leave down stays down. */
  void perform(Map<String, ?> source) throws Exception {
    post("/actions", Map.of("actions", List.of(source)));
  }

  /** Gives the window a size, and the display so many pixels to each of the page's. */
  public void resize(int width, int height, int density) throws Exception {
    command(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width",
            width,
            "height",
            height,
            "deviceScaleFactor",
            density,
            "mobile",
            Math.min(width, height) < 600));
  }

  /** Sends a command of the DevTools protocol. */
  public JsonObject command(String name, Map<String, ?> parameters) throws Exception {
    return post("/goog/cdp/execute", Map.of("cmd", name, "params", parameters)).getAsJsonObject();
  }

  /** Returns the page's errors since the last call. */
  public List<String> errors() throws Exception {
    return post("/se/log", Map.of("type", "browser")).getAsJsonArray().asList().stream()
        .map(JsonElement::toString)
        .filter(it -> it.contains("SEVERE"))
        .toList();
  }

  public void screenshot(String name) throws Exception {
    String data = command("Page.captureScreenshot", Map.of()).get("data").getAsString();
    Path folder = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(folder.resolve(name + ".png"), Base64.getDecoder().decode(data));
  }

  private JsonElement post(String path, Object body) throws Exception {
    return send(
        HttpRequest.newBuilder(URI.create(address + path))
            .POST(HttpRequest.BodyPublishers.ofString(gson.toJson(body))));
  }

  private JsonElement send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> response =
        http.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
    assertEquals(200, response.statusCode(), response.body());
    return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
  }

  @Override
  public void close() throws Exception {
    try {
      send(HttpRequest.newBuilder(URI.create(address)).DELETE());
    } finally {
      stop();
    }
  }

  private void stop() throws InterruptedException {
    driver.descendants().forEach(ProcessHandle::destroy);
    driver.destroy();
    driver.waitFor();
  }
}
