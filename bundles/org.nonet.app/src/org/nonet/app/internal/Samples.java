package org.nonet.app.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.nonet.ui.internal.PuzzleFiles;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.prefs.BackingStoreException;

/** The project with which an empty workspace starts. */
final class Samples {
  private static final String PROJECT = "Samples";
  private static final String FIRST = "3-hard.puzzle";
  private static final String IS_FIRST_RUN = "isFirstRun";

  private Samples() {}

  /**
   * Fills a workspace that has no project, and returns the puzzle to open. It is offered until the
   * window has once been closed, since one that was killed has saved no editors.
   */
  static Optional<IFile> installIfEmpty() {
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    IProject project = root.getProject(PROJECT);
    IFile first = project.getFile(FIRST);
    if (root.getProjects().length > 0) {
      return settings().getBoolean(IS_FIRST_RUN, false) && first.exists()
          ? Optional.of(first)
          : Optional.empty();
    }
    try {
      copyInto(PuzzleFiles.openProject(PROJECT));
      // Or a kill would leave the workspace without knowledge of the files.
      root.getWorkspace().save(false, null);
      settings().putBoolean(IS_FIRST_RUN, true);
      settings().flush();
      return Optional.of(first);
    } catch (CoreException | IOException | BackingStoreException e) {
      ILog.of(Samples.class).error("The samples could not be installed", e);
      return Optional.empty();
    }
  }

  /** Hears that the window has closed in good order, and will come back as it was left. */
  static void stopOffering() throws BackingStoreException {
    settings().remove(IS_FIRST_RUN);
    settings().flush();
  }

  private static IEclipsePreferences settings() {
    return InstanceScope.INSTANCE.getNode("org.nonet.app");
  }

  private static void copyInto(IProject project) throws CoreException, IOException {
    Bundle bundle = FrameworkUtil.getBundle(Samples.class);
    for (String entry : Collections.list(bundle.getEntryPaths("samples/"))) {
      IFile file = project.getFile(IPath.fromPortableString(entry).lastSegment());
      // The project may have been removed from the workspace and left on disk, with the user's
      // work.
      if (!file.exists()) {
        try (InputStream in = bundle.getEntry(entry).openStream()) {
          file.create(in, true, null);
        }
      }
    }
  }
}
