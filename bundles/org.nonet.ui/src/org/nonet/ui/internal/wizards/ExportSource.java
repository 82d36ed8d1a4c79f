package org.nonet.ui.internal.wizards;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.ide.IDE;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Material;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Tracer;
import org.nonet.play.internal.Game;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.editor.FileEditor;
import org.nonet.ui.internal.editor.GridEditor;
import org.nonet.ui.internal.views.ProgramView;

/**
 * What is to be exported or printed.
 *
 * @param origin the file or folder after which the result is named
 * @param step the step that the editor shows
 */
public record ExportSource(
    Optional<IResource> origin, Optional<Exportable> puzzles, Optional<Step> step) {
  /** What to tell a user who has given nothing. */
  public static final String ADVICE =
      "Open a puzzle first, or select puzzle files in the Project Explorer.";

  static final ExportSource NONE =
      new ExportSource(Optional.empty(), Optional.empty(), Optional.empty());

  /** Takes what the active part holds or has selected, or else what the active editor holds. */
  public static ExportSource of(IWorkbenchPage page, IStructuredSelection selection) {
    // The window keeps the explorer's selection after the user has turned to another part.
    boolean inExplorer = page.getActivePart() == page.findView(IPageLayout.ID_PROJECT_EXPLORER);
    List<IResource> selected =
        inExplorer ? List.copyOf(IDE.computeSelectedResources(selection)) : List.of();
    boolean meansEditor =
        page.getActiveEditor() instanceof GridEditor editor
            && selected.equals(List.of(editor.file()))
            && PuzzleFiles.isOwn(editor.file());
    if (!selected.isEmpty() && !meansEditor) {
      return saved(selected);
    }
    ExportSource active = heldBy(page.getActivePart());
    return active.isEmpty() ? heldBy(page.getActiveEditor()) : active;
  }

  private static ExportSource saved(List<IResource> resources) {
    return new ExportSource(
        Optional.of(resources.get(0)), Optional.of(new SavedPuzzles(resources)), Optional.empty());
  }

  private static ExportSource heldBy(@Nullable IWorkbenchPart part) {
    if (part instanceof ProgramView<?> preview) {
      return preview.coveredPart().map(ExportSource::heldBy).orElse(NONE);
    }
    if (part instanceof GridEditor editor) {
      return editor
          .pane()
          .map(pane -> edited(editor.file(), pane.game()))
          .orElseGet(() -> saved(List.of(editor.file())));
    }
    Optional<Exportable> offer = Adapters.of(part, Exportable.class);
    Optional<IResource> origin =
        offer.isPresent() && part instanceof FileEditor editor
            ? Optional.of(editor.file())
            : Optional.empty();
    return new ExportSource(origin, offer, Optional.empty());
  }

  private static ExportSource edited(IResource file, Game game) {
    Exportable puzzle = new Edited(file.getName() + " as it stands in the editor", game.position());
    return new ExportSource(Optional.of(file), Optional.of(puzzle), game.shownStep());
  }

  private record Edited(String description, Position position) implements Exportable {
    @Override
    public boolean isOnePuzzle() {
      return true;
    }

    @Override
    public List<Position> read(IProgressMonitor monitor) {
      return List.of(position);
    }
  }

  public ExportSource withoutStep() {
    return new ExportSource(origin, puzzles, Optional.empty());
  }

  public boolean isEmpty() {
    return puzzles.isEmpty();
  }

  public boolean isOnePuzzle() {
    return puzzles.filter(Exportable::isOnePuzzle).isPresent();
  }

  /** Returns words that can follow "Exports". */
  public String description() {
    if (step.isPresent()) {
      return "the step that " + origin.orElseThrow().getName() + " shows: " + step.get().ruleName();
    }
    return puzzles.map(Exportable::description).orElse("none of your puzzles");
  }

  /** Returns a path for what is made of the puzzles, without an extension. */
  public String suggestedStem() {
    return origin
        .map(IResource::getLocation)
        .map(IPath::removeFileExtension)
        .orElseGet(() -> usualFolder().append("Sudoku"))
        .toOSString();
  }

  /** Prefers a project, since the Project Explorer shows nothing that lies outside them. */
  private static IPath usualFolder() {
    IProject project = PuzzleFiles.usualProject();
    IPath location = project.getLocation();
    return location == null ? project.getParent().getLocation() : location;
  }

  /** Reads what an exporter takes. The profile is loaded only for one that needs it. */
  public Material read(ExporterDescriptor exporter, String profileId, IProgressMonitor monitor)
      throws IOException {
    Material material =
        step.isPresent()
            ? Material.ofSteps(List.of(step.get()))
            : Material.of(puzzles.isPresent() ? puzzles.get().read(monitor) : List.of());
    return exporter.needsProfile()
        ? material.tracedBy(new Tracer(Installed.extensions().rules(), Profiles.load(profileId)))
        : material;
  }
}
