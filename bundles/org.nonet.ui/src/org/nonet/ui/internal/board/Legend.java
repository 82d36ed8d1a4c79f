package org.nonet.ui.internal.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.nonet.play.internal.Arc;
import org.nonet.play.internal.Arc.Spot;
import org.nonet.play.internal.Figure;
import org.nonet.ui.internal.board.Palette.Ink;

/** One line that explains the signs with which a step is drawn. */
public final class Legend extends Canvas {
  private static final int SIGN = 11;
  private static final int GAP = 5;

  private static final int ARROW = 20;

  private record Key(String meaning, List<Badge> badges) {
    Key(String meaning, Badge... badges) {
      this(meaning, List.of(badges));
    }
  }

  private static final List<Key> KEYS =
      List.of(
          new Key("pattern", Badge.SQUARE, Badge.DIAMOND),
          new Key("extra", Badge.DOTTED_SQUARE),
          new Key("on", Badge.DISC),
          new Key("off", Badge.DOTTED_DISC),
          new Key("place", Badge.RING),
          new Key("remove", Badge.STRIKE));

  private final List<Key> keys = new ArrayList<>(KEYS);
  private boolean arrows;

  public Legend(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    addListener(SWT.Paint, event -> paint(event.gc));
  }

  /** Adds what a line under a candidate means. */
  public Legend withUnderline(String meaning) {
    keys.add(new Key(meaning, Badge.UNDERLINE));
    return this;
  }

  /** Explains only the signs that a figure has. */
  public void narrowTo(Figure figure) {
    Collection<Badge> used = StepPainter.badges(figure).values();
    keys.clear();
    KEYS.stream().filter(key -> key.badges().stream().anyMatch(used::contains)).forEach(keys::add);
    arrows = !figure.links().isEmpty();
    redraw();
  }

  @Override
  public Point computeSize(int widthHint, int heightHint, boolean changed) {
    return new Point(Math.max(widthHint, 0), Math.max(heightHint, 2 * SIGN));
  }

  private void paint(GC gc) {
    gc.setAntialias(SWT.ON);
    Palette palette = Palette.of(this);
    int height = getClientArea().height;
    int x = GAP;
    for (Key key : keys) {
      for (Badge badge : key.badges()) {
        badge.paint(gc, palette, new Rectangle(x, (height - SIGN) / 2, SIGN, SIGN));
        x += SIGN + GAP;
      }
      x = label(gc, key.meaning(), x);
    }
    if (arrows) {
      x = label(gc, "strong", arrow(gc, true, x));
      label(gc, "weak", arrow(gc, false, x));
    }
  }

  private int arrow(GC gc, boolean strong, int x) {
    int y = getClientArea().height / 2;
    gc.setForeground(Palette.of(this).get(Ink.EXTRA));
    Arc arc = new Arc(IntStream.rangeClosed(x, x + ARROW).mapToObj(at -> new Spot(at, y)).toList());
    LinkPainter.paintArrow(gc, arc, strong, 1.6f);
    return x + ARROW + GAP;
  }

  /** Returns where the next key begins. */
  private int label(GC gc, String meaning, int x) {
    Point extent = gc.stringExtent(meaning);
    gc.setForeground(Palette.of(this).get(Ink.LABEL));
    gc.drawString(meaning, x, (getClientArea().height - extent.y) / 2, true);
    return x + extent.x + 2 * GAP;
  }
}
