package org.nonet.ui.workshop.internal;

import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IAdapterFactory;
import org.nonet.ui.internal.ProjectRules;
import org.nonet.workshop.internal.Problem;

/** Tells Build Project whether a project's rules are in use. */
public final class RulesAdapter implements IAdapterFactory {
  @Override
  public <T> T getAdapter(Object project, Class<T> type) {
    ProjectRules rules =
        monitor -> {
          Workshop.get().catchUp(monitor);
          return Workshop.get().report((IProject) project).flatMap(RulesAdapter::withheld);
        };
    return type.cast(rules);
  }

  private static Optional<String> withheld(ProjectState state) {
    if (state.problems().stream().anyMatch(Problem::isError)) {
      return Optional.of("the project's rules have errors");
    }
    return state.isTrusted() || state.build().rules().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the project's rules run only if you choose Trust Project to Run Its Code in its menu");
  }
}
