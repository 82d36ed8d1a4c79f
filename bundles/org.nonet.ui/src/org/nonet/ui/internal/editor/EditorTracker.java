package org.nonet.ui.internal.editor;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPropertyListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.nonet.play.internal.Game;
import org.nonet.ui.internal.Widgets;

/** Follows the grid editor that was active last in a page, for as long as a control lives. */
public final class EditorTracker implements IPartListener2 {
  private static final String LAST_PANE = "org.nonet.ui.lastPane";

  private final IPropertyListener editorListener = (editor, property) -> follow();
  private final IWorkbenchPage page;
  private final Control owner;
  private final Consumer<Game.Change> listener;
  private Optional<GridEditor> followed = Optional.empty();
  private Optional<GamePane> pane = Optional.empty();

  /** The listener hears of the game's changes, and of a new position when it is another game. */
  public EditorTracker(IWorkbenchPage page, Control owner, Consumer<Game.Change> listener) {
    this.page = page;
    this.owner = owner;
    this.listener = listener;
    Widgets.listen(page, owner, this);
    owner.addListener(
        SWT.Dispose, event -> pane.ifPresent(old -> old.game().removeListener(listener)));
    followSoon();
  }

  /** Returns the board that the page's views show, or else that of any open puzzle. */
  public static Optional<GamePane> lastPane(IWorkbenchPage page) {
    Object last = page.getWorkbenchWindow().getShell().getData(LAST_PANE);
    return Stream.of(page.getEditorReferences())
        .flatMap(
            tab ->
                tab.getPart(false) instanceof GridEditor editor
                    ? editor.pane().stream()
                    : Stream.empty())
        .max(Comparator.comparingInt(pane -> pane == last ? 2 : pane.isVisible() ? 1 : 0));
  }

  public Optional<GridEditor> editor() {
    return followed;
  }

  public Optional<GamePane> pane() {
    return pane;
  }

  @Override
  public void partBroughtToTop(IWorkbenchPartReference part) {
    followSoon();
  }

  @Override
  public void partActivated(IWorkbenchPartReference part) {
    followSoon();
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    followSoon();
  }

  /** While a part event is being sent, the page still names the editor that is leaving. */
  private void followSoon() {
    owner.getDisplay().asyncExec(this::follow);
  }

  private void follow() {
    if (owner.isDisposed()) {
      return;
    }
    if (page.getActiveEditor() instanceof GridEditor editor) {
      followed = Optional.of(editor);
      if (editor.pane().isEmpty()) {
        editor.addPropertyListener(editorListener);
      }
    }
    // Beside another kind of editor, such as a rule's, the last puzzle stays in view.
    followed = followed.filter(this::isOpen);
    Optional<GamePane> active = followed.flatMap(GridEditor::pane);
    if (!active.equals(pane)) {
      pane.ifPresent(old -> old.game().removeListener(listener));
      pane = active;
      page.getWorkbenchWindow().getShell().setData(LAST_PANE, active.orElse(null));
      pane.ifPresent(next -> next.game().addListener(listener));
      listener.accept(Game.Change.POSITION);
    }
  }

  private boolean isOpen(GridEditor editor) {
    return Stream.of(page.getEditorReferences()).anyMatch(open -> open.getPart(false) == editor);
  }
}
