package org.nonet.ui.internal.builds;

import java.util.List;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.ide.IDE;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.WindowHandler;
import org.nonet.ui.internal.wizards.Wizards;

/** Builds the projects that are selected, or else the one that the user is working in. */
public final class BuildHandler extends WindowHandler {
  @Override
  protected void run(IWorkbenchWindow window, ExecutionEvent event) {
    List<IProject> chosen =
        IDE.computeSelectedResources(Wizards.selection(window)).stream()
            .map(IResource::getProject)
            .filter(project -> project != null && project.exists())
            .distinct()
            .toList();
    List<IProject> projects = chosen.isEmpty() ? List.of(PuzzleFiles.usualProject()) : chosen;
    if (IDE.saveAllEditors(projects.toArray(IResource[]::new), true)) {
      projects.forEach(project -> new BuildJob(window, project).schedule());
    }
  }
}
