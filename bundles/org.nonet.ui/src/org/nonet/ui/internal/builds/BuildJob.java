package org.nonet.ui.internal.builds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.notifications.NotificationPopup;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.nonet.core.export.BuildResult;
import org.nonet.core.format.InputProblem;
import org.nonet.core.toolkit.Words;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.ProjectRules;
import org.nonet.ui.internal.Widgets;

/** Builds one project. Failures go to the Problems view, and a summary to a popup. */
final class BuildJob extends Job {
  private static final int POPUP_MILLIS = 5000;

  private final IWorkbenchWindow window;
  private final Executor onWindow;
  private final IProject project;
  private final List<BuildResult> results = new ArrayList<>();

  BuildJob(IWorkbenchWindow window, IProject project) {
    super("Building " + project.getName());
    this.window = window;
    this.project = project;
    onWindow = Widgets.whileAlive(window.getShell());
    setUser(true);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, getName(), 20);
    try {
      if (!project.isOpen()) {
        throw new IOException("it is not open");
      }
      ProjectRules.build(project, progress.split(1)).run(results::add, progress.split(19));
      onWindow.execute(this::sumUp);
    } catch (IOException e) {
      onWindow.execute(() -> refuse(String.valueOf(e.getMessage())));
    } catch (OperationCanceledException e) {
      onWindow.execute(
          () -> say("The build of %s was cancelled", "What it had made by then stays."));
    }
    return project.isOpen() ? showInWorkspace() : Status.OK_STATUS;
  }

  /** Also after a cancel, since the exports before it are written. */
  private IStatus showInWorkspace() {
    ICoreRunnable update =
        monitor -> {
          project.refreshLocal(IResource.DEPTH_INFINITE, null);
          for (BuildResult result : results) {
            mark(result);
          }
        };
    try {
      project.getWorkspace().run(update, project.getParent(), IWorkspace.AVOID_UPDATE, null);
      return Status.OK_STATUS;
    } catch (CoreException e) {
      return e.getStatus();
    }
  }

  private void mark(BuildResult result) throws CoreException {
    IResource file = project.findMember(IPath.fromPath(result.file()));
    if (file == null) {
      return;
    }
    file.deleteMarkers(Ids.BUILD_MARKER, false, IResource.DEPTH_ZERO);
    for (String notice : result.notices()) {
      mark(file, IMarker.SEVERITY_WARNING, 1, notice);
    }
    if (result.failure().isPresent()) {
      InputProblem failure = result.failure().orElseThrow();
      mark(file, IMarker.SEVERITY_ERROR, (int) Math.max(1, failure.line()), failure.cause());
    }
  }

  private static void mark(IResource file, int severity, int line, String message)
      throws CoreException {
    file.createMarker(
        Ids.BUILD_MARKER,
        Map.of(IMarker.SEVERITY, severity, IMarker.LINE_NUMBER, line, IMarker.MESSAGE, message));
  }

  private void sumUp() {
    List<String> made =
        results.stream().flatMap(it -> it.output().stream()).map(Object::toString).toList();
    int failed = results.size() - made.size();
    if (failed == 0) {
      say("%s is built", Words.list(made.stream(), "and"));
      return;
    }
    say(
        "%s has problems",
        failed
            + " of "
            + Words.count(results.size(), "export")
            + " failed. The Problems view says why.");
    SafeRunner.run(
        () -> {
          window
              .getActivePage()
              .showView(IPageLayout.ID_PROBLEM_VIEW, null, IWorkbenchPage.VIEW_VISIBLE);
        });
  }

  private void refuse(String cause) {
    String message = project.getName() + " cannot be built: " + cause + ".";
    MessageDialog.openInformation(
        window.getShell(), "Build Project", LegacyActionTools.escapeMnemonics(message));
  }

  /** A dialog would take the keyboard from whatever the user has turned to. */
  private void say(String title, String text) {
    NotificationPopup.forShell(window.getShell())
        .title(LegacyActionTools.escapeMnemonics(title.formatted(project.getName())), true)
        .text(LegacyActionTools.escapeMnemonics(text))
        .delay(POPUP_MILLIS)
        .open();
  }
}
