package org.nonet.ui.internal.wizards;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.nonet.collection.internal.Excerpt;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Material;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Tracer;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.editor.FileEditor;
import org.nonet.ui.internal.editor.GridEditor;

/**
 * What is to be exported or printed: the selected files and folders, or else the active editor's
 * position and the step that it shows.
 */
public record ExportSource(
    List<IResource> resources,
    Optional<Position> edited,
    Optional<Step> step,
    Optional<Exportable> offered) {
  /** What to tell a user who has given nothing. */
  public static final String ADVICE =
      "Open a puzzle first, or select puzzle files in the Project Explorer.";

  static final ExportSource NONE = new ExportSource(List.of(), Optional.empty(), Optional.empty());

  ExportSource(List<IResource> resources, Optional<Position> edited, Optional<Step> step) {
    this(resources, edited, step, Optional.empty());
  }

  public static ExportSource of(IWorkbenchPage page, IStructuredSelection selection) {
    Optional<Exportable> offer = Adapters.of(page.getActivePart(), Exportable.class);
    if (offer.isPresent()) {
      List<IResource> origin =
          page.getActivePart() instanceof FileEditor editor ? List.of(editor.file()) : List.of();
      return new ExportSource(origin, Optional.empty(), Optional.empty(), offer);
    }
    // The window keeps the explorer's selection after the user has turned to another part.
    boolean inExplorer = page.getActivePart() == page.findView(IPageLayout.ID_PROJECT_EXPLORER);
    List<IResource> selected =
        inExplorer ? List.copyOf(IDE.computeSelectedResources(selection)) : List.of();
    if (page.getActiveEditor() instanceof GridEditor editor
        && (selected.isEmpty()
            || selected.equals(List.of(editor.file())) && PuzzleFiles.isOwn(editor.file()))) {
      return new ExportSource(
          List.of(editor.file()),
          editor.pane().map(pane -> pane.game().position()),
          editor.pane().flatMap(pane -> pane.game().shownStep()));
    }
    return new ExportSource(selected, Optional.empty(), Optional.empty());
  }

  public ExportSource withoutStep() {
    return new ExportSource(resources, edited, Optional.empty(), offered);
  }

  public boolean isEmpty() {
    return resources.isEmpty() && offered.isEmpty();
  }

  /** Tells whether it is known to be a single puzzle without reading anything. */
  public boolean isOnePuzzle() {
    return offered.isEmpty()
        && (edited.isPresent()
            || resources.size() == 1
                && resources.get(0) instanceof IFile file
                && PuzzleFiles.isOwn(file));
  }

  /** Returns words that can follow "Exports". */
  public String description() {
    if (offered.isPresent()) {
      return offered.get().description();
    }
    String names = String.join(", ", resources.stream().map(IResource::getName).toList());
    if (step.isPresent()) {
      return "the step that " + names + " shows: " + step.get().ruleName();
    }
    if (edited.isPresent()) {
      return names + " as it stands in the editor";
    }
    return isEmpty() ? "none of your puzzles" : "the puzzles saved in " + names;
  }

  /** Returns a path for what is made of the puzzles, without an extension. */
  public String suggestedStem() {
    IPath first = resources.isEmpty() ? null : resources.get(0).getLocation();
    return (first == null ? defaultFolder().append("Sudoku") : first.removeFileExtension())
        .toOSString();
  }

  /** Prefers a project, since the Project Explorer shows nothing that lies outside them. */
  private static IPath defaultFolder() {
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    for (IProject project : root.getProjects()) {
      if (project.isOpen() && project.getLocation() != null) {
        return project.getLocation();
      }
    }
    return root.getLocation();
  }

  /** Reads what an exporter takes. The profile is loaded only for one that needs it. */
  public Material read(ExporterDescriptor exporter, String profileId, IProgressMonitor monitor)
      throws IOException, CoreException {
    Material material =
        step.isPresent() ? Material.ofSteps(List.of(step.get())) : Material.of(puzzles(monitor));
    return exporter.needsProfile()
        ? material.tracedBy(new Tracer(Installed.extensions().rules(), Profiles.load(profileId)))
        : material;
  }

  private List<Position> puzzles(IProgressMonitor monitor) throws IOException, CoreException {
    if (offered.isPresent()) {
      return offered.get().read(monitor);
    }
    if (edited.isPresent()) {
      return List.of(edited.get());
    }
    List<Position> puzzles = new ArrayList<>();
    for (IResource resource : resources) {
      collect(resource, puzzles, SubMonitor.convert(monitor));
    }
    return puzzles;
  }

  private static void collect(IResource resource, List<Position> puzzles, SubMonitor monitor)
      throws IOException, CoreException {
    monitor.checkCanceled();
    if (resource instanceof IFile file) {
      puzzles.addAll(Installed.transfers().openAll(PuzzleFiles.pathOf(file), Excerpt.MOST_AT_ONCE));
    } else if (resource instanceof IContainer folder) {
      for (IResource member : folder.members()) {
        if (!(member instanceof IFile file) || PuzzleFiles.isOwn(file)) {
          collect(member, puzzles, monitor);
        }
      }
    }
  }
}
