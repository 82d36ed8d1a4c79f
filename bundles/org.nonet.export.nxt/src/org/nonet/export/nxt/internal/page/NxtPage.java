package org.nonet.export.nxt.internal.page;

import java.io.IOException;
import java.util.List;
import org.nonet.export.nxt.internal.brick.BrowserBrick;
import org.nonet.export.nxt.internal.brick.Button;
import org.nonet.handheld.page.GamePage;
import org.nonet.handheld.page.GamePage.Download;
import org.nonet.handheld.page.GamePage.Key;
import org.teavm.jso.JSExportClasses;

/** The NXT's part of a {@link GamePage}. TeaVM starts here to make its script. */
@JSExportClasses(BrowserBrick.class)
public final class NxtPage {
  private NxtPage() {}

  /** Returns the page that runs a {@code .nxj} file, and offers it. */
  public static byte[] write(byte[] program) throws IOException {
    List<Key> keys =
        List.of(
            new Key(Button.LEFT.name(), "", "Left", List.of("ArrowLeft")),
            new Key(Button.ENTER.name(), "", "Orange", List.of("Enter", "Space")),
            // It moves the game's cursor down.
            new Key(Button.RIGHT.name(), "", "Right", List.of("ArrowRight", "ArrowDown")),
            new Key(Button.ESCAPE.name(), "", "Grey", List.of("Escape", "Backspace")));
    List<Download> downloads = List.of(new Download("Sudoku.nxj", program));
    return new GamePage(NxtPage.class, "Sudoku for the LEGO NXT", keys, downloads).write();
  }
}
