package org.nonet.ui.internal.board;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.ui.internal.board.Palette.Ink;
import org.nonet.ui.internal.board.Scene.Emphasis;

/** Shows a scene as large as it fits, and lights the peers of the cell under the pointer. */
public final class Board extends Canvas {
  private final Lettering lettering = new Lettering(this);
  private final Narrator narrator;
  private Scene given = Scene.of(Position.of(Puzzle.empty(Layouts.classic())));
  private Scene drawn = given;
  private Optional<Palette> trial = Optional.empty();
  private int hovered = -1;

  public Board(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    narrator = new Narrator(this);
    addListener(SWT.Paint, this::paint);
    addListener(SWT.Resize, event -> redraw());
    addListener(SWT.MouseMove, event -> hover(geometry().cellAt(event.x, event.y)));
    addListener(SWT.MouseEnter, event -> hover(geometry().cellAt(event.x, event.y)));
    addListener(SWT.MouseExit, event -> hover(-1));
  }

  public void show(Scene next) {
    if (next.position().layout().size() != given.position().layout().size()) {
      hovered = -1;
    }
    given = next;
    refresh();
    narrator.tell();
  }

  /** Paints with these colours, whatever the theme and the preferences say. */
  public void tryOut(Palette palette) {
    trial = Optional.of(palette);
    redraw();
  }

  /** Returns what is drawn, the hovered cell's peers included. */
  public Scene scene() {
    return drawn;
  }

  public Geometry geometry() {
    return new Geometry(drawn.position().layout(), getClientArea(), drawn::smallDigitsIn);
  }

  private void hover(int cell) {
    if (cell != hovered) {
      hovered = cell;
      refresh();
    }
  }

  private void refresh() {
    Scene before = drawn;
    boolean lit = hovered >= 0 && given.step().isEmpty();
    CellSet peers = lit ? given.position().puzzle().peers(hovered) : CellSet.EMPTY;
    drawn = given.with(Emphasis.PEER, peers);
    Damage.between(before, drawn).ifPresentOrElse(this::redraw, this::redraw);
    spellOutHoveredMarks();
  }

  private void redraw(CellSet cells) {
    Geometry geometry = geometry();
    for (int cell : cells) {
      Rectangle area = geometry.reach(cell);
      redraw(area.x, area.y, area.width, area.height, false);
    }
  }

  private void spellOutHoveredMarks() {
    boolean needed = hovered >= 0 && drawn.marksIn(hovered) != 0 && geometry().hasTinyMarks();
    String tip = needed ? CellWords.brief(drawn, hovered) : null;
    if (!Objects.equals(tip, getToolTipText())) {
      setToolTipText(tip);
    }
  }

  private void paint(Event event) {
    Palette palette = trial.orElseGet(() -> Palette.of(this));
    if (trial.isPresent()) {
      // The labels need their own theme behind them.
      event.gc.setBackground(palette.get(Ink.PAPER));
      event.gc.fillRectangle(getClientArea());
    }
    Brush brush = new Brush(event.gc, palette, geometry());
    new BoardPainter(brush, lettering, drawn, event.getBounds()).paint();
  }
}
