package org.nonet.handheld.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.nonet.core.draw.Svg.escape;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One HTML file that holds a machine's emulator, its keys and a program, and needs nothing else.
 *
 * @param machine a class beside which lie {@code emulator.js}, {@code face.css} and {@code
 *     help.html}. The page {@code docs/browser.md} says what they hold
 * @param title plain text
 * @param keys in reading order
 * @param downloads the files on offer, of which the first is the program that runs
 */
public record GamePage(Class<?> machine, String title, List<Key> keys, List<Download> downloads) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  /**
   * A key on the screen.
   *
   * @param id what the emulator calls it. {@code SHIFT} is held for the next key, whose id it goes
   *     before, with a plus sign
   * @param name what a screen reader says
   * @param shortcuts the values of {@code KeyboardEvent.key} that press it, with {@code Space} for
   *     a space
   */
  public record Key(String id, String legend, String name, List<String> shortcuts) {
    private String html() {
      return "<button tabindex=\"-1\" value=\"%s\" aria-label=\"%s\" aria-keyshortcuts=\"%s\">%s</button>"
          .formatted(escape(id), escape(name), escape(String.join(" ", shortcuts)), escape(legend));
    }
  }

  /** A file that the visitor can save. */
  public record Download(String name, byte[] content) {
    private String html() {
      return "<a download=\"%1$s\" href=\"data:application/octet-stream;base64,%2$s\">%1$s</a>"
          .formatted(escape(name), Base64.getEncoder().encodeToString(content));
    }
  }

  /** Returns the file's bytes, which are the same each time. */
  public byte[] write() throws IOException {
    String style = resource(GamePage.class, "frame/page.css") + resource(machine, "face.css");
    String emulator = resource(machine, "emulator.js");
    String host = resource(GamePage.class, "frame/host.js");
    Map<String, String> parts =
        Map.of(
            "title", escape(title),
            "keys", keys.stream().map(Key::html).collect(joining("\n")),
            "downloads", downloads.stream().map(Download::html).collect(joining("\n")),
            "help", resource(machine, "help.html"),
            "style", style,
            "styleHash", hash(style),
            "emulator", emulator,
            "emulatorHash", hash(emulator),
            "host", host,
            "hostHash", hash(host));
    // In one pass, so that a title which looks like a placeholder stays as it is.
    return PLACEHOLDER
        .matcher(resource(GamePage.class, "frame/page.html"))
        .replaceAll(found -> Matcher.quoteReplacement(parts.get(found.group(1))))
        .getBytes(UTF_8);
  }

  private static String resource(Class<?> beside, String name) throws IOException {
    try (InputStream in = beside.getResourceAsStream(name)) {
      if (in == null) {
        throw new IOException("the build has put no " + name + " beside " + beside.getName());
      }
      // A browser drops carriage returns before it checks a hash.
      return new String(in.readAllBytes(), UTF_8).replace("\r", "");
    }
  }

  /** Names a script or a style sheet in the content security policy. */
  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
