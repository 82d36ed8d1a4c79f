package org.nonet.ui;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntUnaryOperator;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.nonet.core.draw.BoardDrawing;
import org.nonet.core.draw.Overlay;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Position;
import org.nonet.play.internal.Copies;
import org.nonet.play.internal.Game;
import org.nonet.ui.internal.editor.EditorTracker;
import org.nonet.ui.internal.editor.GamePane;
import org.nonet.ui.internal.editor.GridEditor;

/**
 * The board of the puzzle editor that was active last: its position, and an overlay of yours on it.
 * A view makes one in {@code createPartControl}. Use it on the interface thread only.
 *
 * <pre>{@code
 * ActiveBoard active = new ActiveBoard(getSite().getPage(), label);
 * active.onChange(() -> label.setText(active.position().map(Position::line).orElse("")));
 * active.setOverlay(board -> board.tint(board.position().cellsWith(7), Ink.FOURTH, 0.2));
 * }</pre>
 */
public final class ActiveBoard {
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final EditorTracker tracker;
  private Optional<Overlay> overlay = Optional.empty();
  private Optional<GamePane> overlaid = Optional.empty();

  /**
   * Begins to follow a page's editors. The listeners hear of the first position a moment later.
   *
   * @param owner when it is disposed, the following ends and the overlay goes
   */
  public ActiveBoard(IWorkbenchPage page, Control owner) {
    tracker = new EditorTracker(page, owner, this::changed);
    owner.addListener(SWT.Dispose, event -> removeOverlay());
  }

  /** Returns the position in a page's active editor if that shows a puzzle, as for a command. */
  public static Optional<Position> positionIn(IWorkbenchPage page) {
    return GridEditor.activePane(page).map(pane -> pane.game().position());
  }

  /** Returns the user's position, unless no puzzle is open. */
  public Optional<Position> position() {
    return tracker.pane().map(pane -> pane.game().position());
  }

  /** Calls a listener after each edit, and whenever the user turns to another puzzle or to none. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /**
   * Shows an overlay in place of your last one; call it again when the overlay would draw something
   * else. It goes along from editor to editor, and is hidden while a step is shown or regions are
   * being drawn. One that throws is logged and not asked again.
   */
  public void setOverlay(Overlay next) {
    overlay = Optional.of(new Guarded(next));
    place();
  }

  /** Takes this client's overlay off the board. */
  public void removeOverlay() {
    overlay = Optional.empty();
    place();
  }

  private void changed(Game.Change change) {
    if (change == Game.Change.POSITION) {
      if (!overlaid.equals(tracker.pane())) {
        place();
      }
      listeners.forEach(listener -> SafeRunner.run(listener::run));
    }
  }

  private void place() {
    overlaid
        .filter(old -> !old.isDisposed() && !overlaid.equals(tracker.pane()))
        .ifPresent(old -> old.setOverlay(this, Optional.empty()));
    overlaid = tracker.pane().filter(pane -> !pane.isDisposed());
    overlaid.ifPresent(pane -> pane.setOverlay(this, overlay));
  }

  /** Keeps a faulty overlay from breaking the editor. */
  private static final class Guarded implements Overlay {
    private Overlay overlay;

    Guarded(Overlay overlay) {
      this.overlay = overlay;
    }

    @Override
    public void draw(BoardDrawing board) {
      attempt(() -> overlay.draw(board));
    }

    @Override
    public IntUnaryOperator marks(Position position, IntUnaryOperator shown) {
      int all = Digits.all(position.layout().size());
      int[] marks = Copies.values(position.layout(), shown);
      attempt(
          () -> {
            IntUnaryOperator chosen = overlay.marks(position, shown);
            position.openCells().forEach(cell -> marks[cell] = chosen.applyAsInt(cell) & all);
          });
      return cell -> marks[cell];
    }

    private void attempt(Runnable work) {
      try {
        work.run();
      } catch (RuntimeException | LinkageError | AssertionError e) {
        ILog.of(ActiveBoard.class)
            .error("The overlay " + overlay.getClass().getName() + " failed", e);
        overlay = board -> {};
      }
    }
  }
}
