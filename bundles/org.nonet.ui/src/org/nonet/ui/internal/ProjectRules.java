package org.nonet.ui.internal;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.nonet.core.export.ProjectBuild;
import org.nonet.core.rule.RuleDescriptor;

/** The rules that are written in a project. The bundle that compiles them adapts projects to it. */
public interface ProjectRules {
  /** Waits until what is saved is compiled, and says why the rules are not all in use, if so. */
  Optional<String> withheld(IProgressMonitor monitor) throws InterruptedException;

  /** Returns a file whose rule would join a profile if the file had no errors. */
  Optional<String> brokenMemberOf(String profileId);

  /** Refuses a profile that lacks a rule of any project only because of an error. */
  static void requireMembers(String profileId) throws IOException {
    for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      Optional<String> broken =
          Adapters.of(project, ProjectRules.class)
              .flatMap(rules -> rules.brokenMemberOf(profileId));
      if (broken.isPresent()) {
        throw new IOException(
            broken.get()
                + " has errors, so '"
                + profileId
                + "' would lack its rule. Mend it first.");
      }
    }
  }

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
              Runtime.getRuntime().availableProcessors())
          .withOutsiders(outsiders(project));
    } catch (InterruptedException e) {
      throw new OperationCanceledException();
    }
  }

  /** A rule of the workspace has its project's name as that of its bundle. */
  private static Set<String> outsiders(IProject project) {
    return Installed.extensions().rules().all().stream()
        .filter(rule -> Installed.inBundles().rules().find(rule.id()).isEmpty())
        .filter(rule -> !rule.bundle().equals(project.getName()))
        .map(RuleDescriptor::id)
        .collect(Collectors.toSet());
  }
}
