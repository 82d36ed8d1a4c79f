package org.nonet.ui.internal.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.ide.IGotoMarker;
import org.nonet.collection.internal.Excerpt;
import org.nonet.core.format.FormatDescriptor;
import org.nonet.core.model.Position;
import org.nonet.play.internal.Game;
import org.nonet.play.internal.Regions;
import org.nonet.play.internal.Selection;
import org.nonet.play.internal.Transfers;
import org.nonet.play.internal.Transfers.Loaded;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.Untitled;

/** Ties a {@link GamePane} to a file in the workspace. */
public final class GridEditor extends DocumentEditor<Position> implements IGotoMarker {
  /** The property that changes when the file has been read and {@link #pane()} is there. */
  private static final int PROP_PANE = 0x1000;

  private ClashMarkers markers;
  private @Nullable GamePane pane;
  private @Nullable Regions drawingAtSave;
  private Predicate<Position> isKeptElsewhere = position -> false;

  public GridEditor() {
    super(Transfers.OWN_FORMAT, new PuzzleStorage());
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    getSite().getService(IContextService.class).activateContext(Ids.KEY_CONTEXT);
  }

  /** Returns the board and its tools, unless the file is still being read or is unreadable. */
  public Optional<GamePane> pane() {
    return Optional.ofNullable(pane);
  }

  /** Hands over the pane at once, or as soon as the file has been read. */
  public void whenReady(Consumer<GamePane> action) {
    pane().ifPresent(action);
    if (pane().isEmpty()) {
      addPropertyListener(
          (source, property) -> {
            if (property == PROP_PANE) {
              pane().ifPresent(action);
            }
          });
    }
  }

  /** Returns the pane of a page's active editor, if that is a grid editor. */
  public static Optional<GamePane> activePane(IWorkbenchPage page) {
    return page.getActiveEditor() instanceof GridEditor editor ? editor.pane() : Optional.empty();
  }

  @Override
  protected Read<Position> read(IFileEditorInput input) throws IOException {
    Loaded loaded =
        input instanceof Untitled untitled
            ? Installed.transfers().open(input.getName(), untitled.text())
            : Installed.transfers().open(PuzzleFiles.pathOf(input.getFile()));
    Opened opened = Opened.of(loaded, new NullProgressMonitor());
    return new Read<>(
        loaded.position(),
        loaded.note(),
        loaded.isList(),
        () -> pane().map(GamePane::game).ifPresent(opened::chooseMode));
  }

  @Override
  protected void show(Composite parent, Position position) {
    pane()
        .ifPresentOrElse(
            shown -> shown.game().change(position),
            () -> createPane(parent, new Game(position, Profiles.last())));
  }

  private void createPane(Composite root, Game game) {
    markers = new ClashMarkers(root);
    GamePane made = new GamePane(root, game, getSite());
    pane = made;
    GridDataFactory.fillDefaults().grab(true, true).applyTo(made);
    root.layout();
    game.addListener(
        change -> {
          if (change == Game.Change.POSITION) {
            markers.update(file(), game.position());
          }
          if (change == Game.Change.POSITION || change == Game.Change.REGIONS) {
            edited();
          }
        });
    markers.update(file(), game.position());
    firePropertyChange(PROP_PANE);
  }

  @Override
  protected Optional<Position> content() {
    return pane().map(shown -> shown.game().position());
  }

  @Override
  protected void adopt(IFile file) {
    super.adopt(file);
    content().ifPresent(position -> markers.update(file, position));
  }

  /** Tells which positions are saved without the file, and so leave the editor clean. */
  public void keepElsewhere(Predicate<Position> positions) {
    isKeptElsewhere = positions;
    edited();
  }

  @Override
  public boolean isDirty() {
    return super.isDirty() && (hasUnsavedDrawing() || content().filter(isKeptElsewhere).isEmpty());
  }

  @Override
  protected boolean holds(Position other) {
    return super.holds(other) && !hasUnsavedDrawing();
  }

  /** No file holds an unfinished drawing, so it counts until a save has said so. */
  private boolean hasUnsavedDrawing() {
    return pane()
        .map(GamePane::game)
        .filter(game -> game.hasUnfinishedRegions() && !game.regions().equals(drawingAtSave))
        .isPresent();
  }

  @Override
  protected void saved(Position position) {
    GamePane shown = pane().orElseThrow();
    drawingAtSave = shown.game().regions();
    if (shown.game().hasUnfinishedRegions()) {
      shown.say("Saved with the last complete regions. The unfinished ones are not in the file.");
    }
  }

  @Override
  protected Optional<Destination<Position>> askWhere(Position position) {
    return FormatDialog.ask(
            getSite().getShell(), PuzzleFiles.placeFor(file()), Excerpt.of(position))
        .map(choice -> new Destination<>(choice.path(), writing(choice.format()), choice.losses()));
  }

  @Override
  protected Optional<Writing<Position>> losslessWriting(
      Path file, Position before, Position position) throws IOException {
    return Installed.transfers()
        .formatThatWrote(file, before)
        .filter(format -> format.losses(position).isEmpty())
        .map(GridEditor::writing);
  }

  private static Writing<Position> writing(FormatDescriptor format) {
    return (file, position) -> Transfers.save(position, format, file);
  }

  @Override
  public void setFocus() {
    pane().ifPresentOrElse(shown -> shown.board().setFocus(), super::setFocus);
  }

  @Override
  public void gotoMarker(IMarker marker) {
    int cell = marker.getAttribute(ClashMarkers.CELL, -1);
    pane()
        .map(GamePane::game)
        .filter(game -> game.layout().cells().contains(cell))
        .ifPresent(game -> game.select(Selection.of(cell)));
  }
}
