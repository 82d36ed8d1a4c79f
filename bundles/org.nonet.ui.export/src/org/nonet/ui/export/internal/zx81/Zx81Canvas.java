package org.nonet.ui.export.internal.zx81;

import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.nonet.export.zx81.internal.machine.Key;
import org.nonet.export.zx81.internal.machine.Keyboard;
import org.nonet.export.zx81.internal.machine.Screen;
import org.nonet.ui.internal.Widgets;

/** The ZX81's screen and keyboard. A click on SHIFT holds it for the next key. */
public final class Zx81Canvas extends Canvas {
  private static final Map<Integer, Key> WITH_SHIFT =
      Map.of(
          SWT.ARROW_LEFT,
          Key.N5,
          SWT.ARROW_DOWN,
          Key.N6,
          SWT.ARROW_UP,
          Key.N7,
          SWT.ARROW_RIGHT,
          Key.N8,
          (int) SWT.BS,
          Key.N0,
          (int) SWT.DEL,
          Key.N0);

  private final BiConsumer<Key, Boolean> onPress;
  private Optional<Screen> picture = Optional.empty();
  private String note = "";
  private boolean shifted;

  Zx81Canvas(Composite parent, BiConsumer<Key, Boolean> onPress) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.onPress = onPress;
    addListener(SWT.Paint, this::paint);
    addListener(SWT.MouseDown, this::click);
    addListener(SWT.KeyDown, this::key);
    addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    Widgets.setSpokenName(this, "ZX81");
  }

  public Zx81Face face() {
    return new Zx81Face(getClientArea());
  }

  /** Returns what the screen says. */
  public String text() {
    return picture.map(Screen::text).orElse(note);
  }

  /** The note stands in for a picture that is missing. */
  void show(Optional<Screen> newPicture, String newNote) {
    picture = newPicture;
    note = newNote;
    redraw();
  }

  private void paint(Event event) {
    face().paintScreen(event.gc, picture, note);
    face().paintKeys(event.gc, shifted);
  }

  private void click(Event event) {
    setFocus();
    for (String legend : Keyboard.LEGENDS) {
      if (event.button == 1 && face().bounds(legend).contains(event.x, event.y)) {
        boolean isShift = legend.equals(Keyboard.SHIFT);
        if (!isShift) {
          onPress.accept(Keyboard.key(legend), shifted);
        }
        shifted = isShift && !shifted;
        redraw();
      }
    }
  }

  private void key(Event event) {
    if (WITH_SHIFT.containsKey(event.keyCode)) {
      onPress.accept(WITH_SHIFT.get(event.keyCode), true);
    } else if ((event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0) {
      // Some keyboards need Shift for a digit, so what was typed counts before the key's place.
      Optional<Key> typed = Key.of(event.character == SWT.CR ? '\n' : event.character);
      boolean shift =
          (event.stateMask & SWT.SHIFT) != 0
              && (typed.isEmpty() || !Character.isDigit(event.character));
      typed
          .or(
              () ->
                  event.keyCode < Byte.MAX_VALUE ? Key.of((char) event.keyCode) : Optional.empty())
          .ifPresent(key -> onPress.accept(key, shift));
    }
  }
}
