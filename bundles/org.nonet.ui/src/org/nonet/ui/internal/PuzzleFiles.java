package org.nonet.ui.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.nonet.play.internal.Transfers;

/** Puzzle files as the workspace sees them. */
public final class PuzzleFiles {
  private static final String LINKS_PROJECT = "Opened Files";

  private PuzzleFiles() {}

  public static boolean isOwn(IFile file) {
    return Transfers.OWN_FORMAT.equalsIgnoreCase(file.getFileExtension());
  }

  public static Path pathOf(IResource file) throws IOException {
    IPath location = file.getLocation();
    if (location == null) {
      throw new IOException(file.getFullPath() + ": its project is closed or gone");
    }
    return location.toPath();
  }

  /**
   * Returns where to write a new file, whose folders it makes. It refuses a name that is taken on
   * disk, since the workspace does not know of a file that another program has just made.
   */
  public static Path newPath(IFile file) throws IOException {
    Path path = pathOf(file);
    if (Files.exists(path)) {
      throw new IOException(file.getFullPath() + " already exists. Choose another name.");
    }
    Files.createDirectories(path.getParent());
    return path;
  }

  /** Lets the workspace notice a file that was written past it, to make the write atomic. */
  public static void refreshLater(IResource file) {
    ICoreRunnable refresh = monitor -> file.refreshLocal(IResource.DEPTH_ONE, monitor);
    Job.createSystem("Refreshing " + file.getName(), refresh).schedule();
  }

  public static void open(IWorkbenchPage page, IFile file) {
    try {
      // Any file may hold a puzzle, but traces and profiles have editors of their own.
      IEditorDescriptor own =
          PlatformUI.getWorkbench().getEditorRegistry().getDefaultEditor(file.getName());
      String id = own == null ? "" : own.getId();
      IDE.openEditor(page, file, id.startsWith("org.nonet.") ? id : Ids.GRID_EDITOR);
    } catch (PartInitException e) {
      cannotOpen(page.getWorkbenchWindow().getShell(), e.getMessage());
    }
  }

  /** Opens an input in one kind of editor, even if another kind has it open. */
  public static void open(IWorkbenchPage page, IEditorInput input, String editorId) {
    try {
      page.openEditor(input, editorId, true, IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID);
    } catch (PartInitException e) {
      cannotOpen(page.getWorkbenchWindow().getShell(), e.getMessage());
    }
  }

  /** Returns the file that a tab shows, without making its editor. */
  public static Optional<IFileEditorInput> inputOf(IEditorReference tab) {
    try {
      return tab.getEditorInput() instanceof IFileEditorInput input
          ? Optional.of(input)
          : Optional.empty();
    } catch (PartInitException cannotBeRestored) {
      return Optional.empty();
    }
  }

  /** Opens the project of this name, which is made if there is none. */
  public static IProject openProject(String name) throws CoreException {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    IProject project = workspace.getRoot().getProject(name);
    // As one operation, or two jobs might both find the project missing.
    ICoreRunnable opening =
        monitor -> {
          if (!project.exists()) {
            project.create(null);
          }
          project.open(null);
        };
    if (!project.isOpen()) {
      workspace.run(opening, null);
    }
    return project;
  }

  /** Returns the project for what belongs to none. It may not exist yet. */
  public static IProject usualProject() {
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    return Stream.of(root.getProjects())
        .filter(project -> project.isOpen() && !project.getName().equals(LINKS_PROJECT))
        .findFirst()
        .orElse(root.getProject(LINKS_PROJECT));
  }

  /** Returns where a file is or, if its project is gone, a place for one of its name. */
  public static Path placeFor(IFile file) {
    IPath location = file.getLocation();
    IPath workspace = file.getWorkspace().getRoot().getLocation();
    return (location == null ? workspace.append(file.getName()) : location).toPath();
  }

  /** Opens any file. One outside the workspace is linked into it, and stays where it is. */
  public static void open(IWorkbenchPage page, Path path) {
    if (Previews.open(path)) {
      return;
    }
    Shell shell = page.getWorkbenchWindow().getShell();
    new Background(shell, cause -> cannotOpen(shell, cause))
        .start("Opening " + path.getFileName(), monitor -> link(path), file -> open(page, file));
  }

  private static void cannotOpen(Shell shell, String cause) {
    MessageDialog.openError(shell, "The file cannot be opened", cause);
  }

  /** Returns the workspace's file for a path, linking it in if need be. Belongs in a job. */
  public static synchronized IFile link(Path path) throws CoreException, IOException {
    if (!path.toFile().isFile()) {
      throw new IOException(
          path + (path.toFile().isDirectory() ? ": it is a folder" : ": no such file"));
    }
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    for (IFile known : root.findFilesForLocationURI(path.toUri())) {
      if (known.getProject().isOpen()) {
        known.refreshLocal(IResource.DEPTH_ZERO, null);
        return known;
      }
    }
    IProject project = openProject(LINKS_PROJECT);
    IFile link = project.getFile(path.getFileName().toString());
    for (int copy = 2; link.exists(); copy++) {
      link = project.getFile("(" + copy + ") " + path.getFileName());
    }
    link.createLink(IPath.fromPath(path), IResource.NONE, null);
    return link;
  }
}
