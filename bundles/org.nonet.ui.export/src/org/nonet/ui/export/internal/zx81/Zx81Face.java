package org.nonet.ui.export.internal.zx81;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.nonet.export.zx81.internal.machine.Font;
import org.nonet.export.zx81.internal.machine.Keyboard;
import org.nonet.export.zx81.internal.machine.Screen;
import org.nonet.export.zx81.internal.tape.PFile;

/** Where the screen and the keys lie within an area, and how they look. */
public final class Zx81Face {
  private static final int WIDTH = PFile.COLUMNS * Font.SIZE;
  private static final int HEIGHT = PFile.ROWS * Font.SIZE;
  private static final int BORDER = 8;
  private static final int ROW_LENGTH = 10;
  private static final int KEY_HEIGHT = 26;
  private static final int KEYBOARD_HEIGHT = 4 * KEY_HEIGHT + BORDER;
  private static final int LEAST_KEYBOARD_WIDTH = 520;
  private static final Color PAPER = new Color(244, 244, 238);
  private static final Color INK = new Color(20, 20, 22);
  private static final Color NO_PICTURE = new Color(150, 150, 150);
  private static final Color RED = new Color(240, 120, 108);

  private final float scale;

  private final Rectangle screen;
  private final Rectangle keyboard;

  Zx81Face(Rectangle area) {
    float across = (area.width - 2f * BORDER) / WIDTH;
    float down = (area.height - KEYBOARD_HEIGHT - 2f * BORDER) / HEIGHT;
    float fit = Math.max(1, Math.min(across, down));
    // Whole steps are sharpest, but below 2 they would leave a small window half empty.
    scale = fit < 2 ? fit : (int) fit;
    int height = scaled(HEIGHT) + 2 * BORDER;
    int width = Math.min(area.width, Math.max(LEAST_KEYBOARD_WIDTH, scaled(WIDTH) + 2 * BORDER));
    int top = Math.max(0, (area.height - height - KEYBOARD_HEIGHT) / 2);
    screen =
        new Rectangle(
            (area.width - scaled(WIDTH)) / 2, top + BORDER, scaled(WIDTH), scaled(HEIGHT));
    keyboard = new Rectangle((area.width - width) / 2, top + height, width, KEYBOARD_HEIGHT);
  }

  /** Returns the place of the key with this legend. */
  public Rectangle bounds(String key) {
    int index = Keyboard.LEGENDS.indexOf(key);
    int pitch = (keyboard.width - BORDER) / ROW_LENGTH;
    return new Rectangle(
        keyboard.x + BORDER + index % ROW_LENGTH * pitch,
        keyboard.y + BORDER + index / ROW_LENGTH * KEY_HEIGHT - 2,
        pitch - 4,
        KEY_HEIGHT - 4);
  }

  void paintScreen(GC gc, Optional<Screen> picture, String note) {
    gc.setBackground(picture.isPresent() ? PAPER : NO_PICTURE);
    gc.fillRectangle(
        screen.x - BORDER,
        screen.y - BORDER,
        screen.width + 2 * BORDER,
        screen.height + 2 * BORDER);
    gc.setBackground(INK);
    picture.ifPresentOrElse(shown -> paintPixels(gc, shown), () -> write(gc, note, screen));
  }

  /** Fills one smoothed path, so that strokes weigh the same at any scale and have no seams. */
  private void paintPixels(GC gc, Screen picture) {
    Path ink = new Path(gc.getDevice());
    for (int y = 0; y < HEIGHT; y++) {
      int run = 0;
      for (int x = 0; x <= WIDTH; x++) {
        if (x < WIDTH && picture.isInk(x, y)) {
          run++;
        } else if (run > 0) {
          ink.addRectangle(screen.x + (x - run) * scale, screen.y + y * scale, run * scale, scale);
          run = 0;
        }
      }
    }
    gc.setAntialias(SWT.ON);
    gc.fillPath(ink);
    ink.dispose();
  }

  void paintKeys(GC gc, boolean shifted) {
    gc.setBackground(INK);
    gc.fillRectangle(keyboard);
    for (String key : Keyboard.LEGENDS) {
      Rectangle box = bounds(key);
      gc.setBackground(shifted && key.equals(Keyboard.SHIFT) ? RED : PAPER);
      gc.fillRoundRectangle(box.x, box.y, box.width, box.height, 5, 5);
      write(gc, (key + " " + Keyboard.ARROWS.getOrDefault(key, "")).strip(), box);
    }
  }

  private int scaled(int pixels) {
    return Math.round(pixels * scale);
  }

  private static void write(GC gc, String text, Rectangle box) {
    Point size = gc.textExtent(text);
    gc.setForeground(INK);
    gc.drawText(text, box.x + (box.width - size.x) / 2, box.y + (box.height - size.y) / 2, true);
  }
}
