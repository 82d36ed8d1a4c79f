package org.nonet.ui.internal;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.nonet.core.export.ProjectBuild;

/** The rules that are written in a project. The bundle that compiles them adapts projects to it. */
public interface ProjectRules {
  /** Waits until what is saved is compiled, and says why the rules are not all in use, if so. */
  Optional<String> withheld(IProgressMonitor monitor) throws InterruptedException;

  /** Returns a build of the project with the rules as they are saved. Belongs in a job. */
  static ProjectBuild build(IProject project, IProgressMonitor monitor) throws IOException {
    try {
      Optional<ProjectRules> rules = Adapters.of(project, ProjectRules.class);
      Optional<String> withheld =
          rules.isEmpty() ? Optional.empty() : rules.get().withheld(monitor);
      return new ProjectBuild(
          PuzzleFiles.pathOf(project),
          Installed.extensions(),
          withheld,
          Runtime.getRuntime().availableProcessors());
    } catch (InterruptedException e) {
      throw new OperationCanceledException();
    }
  }
}
