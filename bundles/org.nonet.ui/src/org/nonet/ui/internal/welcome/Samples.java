package org.nonet.ui.internal.welcome;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.nonet.ui.internal.PuzzleFiles;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** The project of sample puzzles, and of the exports that a build makes of them. */
public final class Samples {
  private static final String PROJECT = "Samples";

  private Samples() {}

  /** Returns the puzzle to show first, which need not exist. */
  public static IFile first() {
    return ResourcesPlugin.getWorkspace().getRoot().getProject(PROJECT).getFile("3-hard.puzzle");
  }

  /** Makes the project and those of its files that are missing, and returns the first puzzle. */
  public static IFile install() throws CoreException, IOException {
    IProject project = PuzzleFiles.openProject(PROJECT);
    Bundle bundle = FrameworkUtil.getBundle(Samples.class);
    for (String entry : Collections.list(bundle.getEntryPaths("samples/"))) {
      IFile file = project.getFile(IPath.fromPortableString(entry).lastSegment());
      // The disk may hold work of the user's that the workspace has not heard of.
      file.refreshLocal(IResource.DEPTH_ZERO, null);
      if (!file.exists()) {
        try (InputStream in = bundle.getEntry(entry).openStream()) {
          file.create(in, false, null);
        }
      }
    }
    return first();
  }
}
