package org.nonet.export.zx81.internal.page;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.nonet.export.zx81.internal.machine.BrowserMachine;
import org.nonet.export.zx81.internal.machine.Keyboard;
import org.nonet.handheld.page.GamePage;
import org.nonet.handheld.page.GamePage.Download;
import org.nonet.handheld.page.GamePage.Key;
import org.teavm.jso.JSExportClasses;

/** The ZX81's part of a {@link GamePage}. TeaVM starts here to make its script. */
@JSExportClasses(BrowserMachine.class)
public final class Zx81Page {
  private Zx81Page() {}

  /** Returns the page that runs a .P file, and offers it and its tape. The title may be blank. */
  public static byte[] write(String title, byte[] program, byte[] tzx) throws IOException {
    List<Key> keys = new ArrayList<>(Keyboard.LEGENDS.stream().map(Zx81Page::key).toList());
    // A further row saves a finger the way to SHIFT.
    keys.add(arrow("5", "Left"));
    keys.add(arrow("6", "Down"));
    keys.add(arrow("7", "Up"));
    keys.add(arrow("8", "Right"));
    keys.add(new Key("SHIFT+0", "RUBOUT", "Rub out", List.of("Backspace", "Delete")));
    return new GamePage(
            Zx81Page.class,
            title.isBlank() ? "Sudoku for the ZX81" : title,
            keys,
            List.of(new Download("sudoku.p", program), new Download("sudoku.tzx", tzx)))
        .write();
  }

  private static Key key(String legend) {
    return switch (legend) {
      case Keyboard.SHIFT -> new Key(legend, legend, "Shift", List.of());
      case "ENTER" -> new Key(legend, "NEW LINE", "Newline", List.of("Enter"));
      case "SPACE" -> new Key(legend, legend, "Space", List.of("Space"));
      case "." -> new Key(legend, legend, "Full stop", List.of(legend));
      default -> new Key(legend, legend, legend, List.of(legend));
    };
  }

  private static Key arrow(String digit, String direction) {
    String legend = Keyboard.ARROWS.getOrDefault(digit, direction);
    return new Key("SHIFT+" + digit, legend, direction, List.of("Arrow" + direction));
  }
}
