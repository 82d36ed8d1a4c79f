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
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.SubStatusLineManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.IWorkbenchWindow;
import org.nonet.core.export.BuildResult;
import org.nonet.core.format.InputProblem;
import org.nonet.core.toolkit.Words;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.ProjectRules;
import org.nonet.ui.internal.Widgets;

/** Builds one project. Failures go to the Problems view, and a summary to the status line. */
final class BuildJob extends Job {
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
    say(getName() + "…");
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, getName(), 20);
    try {
      if (!project.isOpen()) {
        throw new IOException("it is not open");
      }
      // Two builds at once would each rewrite the record of what was made.
      synchronized (BuildJob.class) {
        ProjectRules.build(project, progress.split(1)).run(results::add, progress.split(19));
      }
      onWindow.execute(this::sumUp);
    } catch (IOException e) {
      onWindow.execute(() -> refuse(String.valueOf(e.getMessage())));
    } catch (OperationCanceledException e) {
      onWindow.execute(() -> say("The build of " + project.getName() + " was cancelled."));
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
      say("Built " + Words.list(made.stream(), "and") + " in " + project.getName() + ".");
      return;
    }
    SafeRunner.run(
        () -> {
          window
              .getActivePage()
              .showView(IPageLayout.ID_PROBLEM_VIEW, null, IWorkbenchPage.VIEW_VISIBLE);
        });
    say(failed + " of " + Words.count(results.size(), "export") + " failed. See Problems.");
  }

  private void refuse(String cause) {
    say("");
    String message = project.getName() + " cannot be built: " + cause + ".";
    MessageDialog.openInformation(
        window.getShell(), "Build Project", LegacyActionTools.escapeMnemonics(message));
  }

  private void say(String text) {
    IWorkbenchPart part = window.getPartService().getActivePart();
    IWorkbenchPartSite site = part == null ? null : part.getSite();
    IActionBars bars =
        site instanceof IViewSite view
            ? view.getActionBars()
            : site instanceof IEditorSite editor ? editor.getActionBars() : null;
    IContributionManager line = bars == null ? null : bars.getStatusLineManager();
    // A part's share of the status line shows only at times, so this goes to the window's own.
    while (line instanceof SubStatusLineManager share) {
      line = share.getParent();
    }
    if (line instanceof IStatusLineManager whole) {
      whole.setMessage(text);
    }
  }
}
