package org.nonet.ui.internal.wizards;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.ide.IDE;
import org.nonet.core.export.Material;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Tracer;
import org.nonet.play.internal.Document;
import org.nonet.play.internal.Game;
import org.nonet.play.internal.Phrases;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Previews;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.ProjectRules;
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

  /**
   * Takes what the active part holds or has selected, or else what the active editor holds. A
   * game's preview stands for the part that was in use before it.
   */
  public static ExportSource of(IWorkbenchPage page) {
    IWorkbenchPart part =
        page.getActivePart() instanceof ProgramView<?> preview
            ? preview.coveredPart().orElse(preview)
            : page.getActivePart();
    List<IResource> selected = selectedIn(part);
    boolean meansEditor =
        page.getActiveEditor() instanceof GridEditor editor
            && selected.equals(List.of(editor.file()))
            && PuzzleFiles.isOwn(editor.file());
    if (!selected.isEmpty() && !meansEditor) {
      return saved(selected);
    }
    ExportSource active = heldBy(part);
    return active.isEmpty() ? heldBy(page.getActiveEditor()) : active;
  }

  /** Returns what is selected if the part is the explorer. A game or a rule is no puzzle. */
  private static List<IResource> selectedIn(@Nullable IWorkbenchPart part) {
    return part != null
            && part.getSite().getId().equals(IPageLayout.ID_PROJECT_EXPLORER)
            && part.getSite().getSelectionProvider().getSelection()
                instanceof IStructuredSelection selection
        ? IDE.computeSelectedResources(selection).stream()
            .filter(chosen -> !(chosen instanceof IFile file && Previews.runs(file.getFullPath())))
            .filter(
                chosen ->
                    !(chosen instanceof IFile
                        && chosen.getName().matches(".*\\.(java|profile|export)")))
            .toList()
        : List.of();
  }

  private static ExportSource saved(List<IResource> resources) {
    return new ExportSource(
        Optional.of(resources.get(0)), Optional.of(new SavedPuzzles(resources)), Optional.empty());
  }

  private static ExportSource heldBy(@Nullable IWorkbenchPart part) {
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
    Exportable puzzle = new Edited(file.getName() + " as it stands in the editor", game.document());
    return new ExportSource(Optional.of(file), Optional.of(puzzle), game.shownStep());
  }

  private record Edited(String description, Document document) implements Exportable {
    @Override
    public boolean isOnePuzzle() {
      return true;
    }

    @Override
    public List<Position> read(IProgressMonitor monitor) throws IOException {
      if (document.unfinished().isPresent()) {
        throw new IOException("The puzzle's regions are unfinished. Finish them in Draw regions.");
      }
      return List.of(document.position());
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
  private String description() {
    if (step.isPresent()) {
      return "the step that " + origin.orElseThrow().getName() + " shows: " + step.get().ruleName();
    }
    return puzzles.map(Exportable::description).orElse("none of your puzzles");
  }

  /** Has a page say what it does with the puzzles, and in more detail once they have been read. */
  public void describe(WizardPage page, Background reading, String sentence) {
    page.setDescription(sentence.formatted(description()));
    reading.cancel();
    if (step.isEmpty() && puzzles.isPresent()) {
      reading.start(
          "Reading the puzzles",
          puzzles.get()::describeInFull,
          words -> page.setDescription(sentence.formatted(words)));
    }
  }

  /** Returns the files and folders that the puzzles may be found in again. */
  List<Path> origins() {
    List<IResource> resources =
        puzzles.orElse(null) instanceof SavedPuzzles saved
            ? saved.resources()
            : origin.stream().toList();
    return resources.stream()
        .map(IResource::getLocation)
        .filter(Objects::nonNull)
        .map(IPath::toPath)
        .toList();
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

  /** Reads what an exporter takes. An empty id stands for no profile. */
  public Material read(String profileId, IProgressMonitor monitor) throws IOException {
    Material material =
        step.isPresent()
            ? Material.ofSteps(List.of(step.get()))
            : Material.of(puzzles.isPresent() ? puzzles.get().read(monitor) : List.of());
    if (profileId.isEmpty()) {
      return material;
    }
    ProjectRules.requireMembers(profileId);
    Tracer tracer = new Tracer(Installed.extensions().rules(), Profiles.load(profileId));
    if (!tracer.missingRules().isEmpty()) {
      throw new IOException(
          "The profile would give other levels than it should."
              + Phrases.notInstalled(tracer.missingRules()));
    }
    return material.tracedBy(tracer);
  }
}
