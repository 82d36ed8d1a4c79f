package org.nonet.app.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IActionDelegate;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.BaseSelectionListenerAction;
import org.eclipse.ui.actions.CloseResourceAction;
import org.eclipse.ui.actions.OpenResourceAction;
import org.eclipse.ui.handlers.HandlerUtil;
import org.nonet.ui.internal.wizards.Wizards;

/**
 * Runs the platform's own tools from the Workspace menu. The platform offers them only among much
 * else, which the product hides.
 */
public abstract class WorkspaceHandlers extends AbstractHandler {
  /** Searches the text of files. */
  public static final class Search extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
      NewSearchUI.openSearchDialog(HandlerUtil.getActiveWorkbenchWindow(event), null);
      return null;
    }
  }

  /** Shows a file beside its earlier versions. The declaration says with which action. */
  public static final class FileHistory extends WorkspaceHandlers implements IExecutableExtension {
    private String action;

    @Override
    public void setInitializationData(IConfigurationElement element, String name, Object data) {
      action = (String) data;
    }

    @Override
    boolean suits(IResource chosen) {
      return chosen instanceof IFile;
    }

    @Override
    void run(IWorkbenchWindow window, IResource file) throws CoreException {
      runHistoryAction(action, file);
    }
  }

  /** Brings back files that were deleted from a project. */
  public static final class RestoreDeleted extends WorkspaceHandlers {
    @Override
    void run(IWorkbenchWindow window, IResource chosen) throws CoreException {
      runHistoryAction("addFromHistoryAction", chosen.getProject());
    }
  }

  /** Closes a project and its editors. */
  public static final class CloseProject extends WorkspaceHandlers {
    @Override
    void run(IWorkbenchWindow window, IResource chosen) {
      runOnProject(new CloseResourceAction(window), chosen);
    }
  }

  /** Opens a project that was closed. */
  public static final class OpenProject extends WorkspaceHandlers {
    @Override
    boolean suits(IResource chosen) {
      return !chosen.getProject().isOpen();
    }

    @Override
    void run(IWorkbenchWindow window, IResource chosen) {
      runOnProject(new OpenResourceAction(window), chosen);
    }
  }

  boolean suits(IResource chosen) {
    return chosen.getProject().isOpen();
  }

  abstract void run(IWorkbenchWindow window, IResource chosen) throws CoreException;

  @Override
  public void setEnabled(Object context) {
    setBaseEnabled(chosen().isPresent());
  }

  private Optional<IResource> chosen() {
    return Optional.ofNullable(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
        .filter(window -> window.getActivePage() != null)
        .flatMap(window -> Wizards.resourceIn(Wizards.selection(window)))
        .filter(found -> found.getProject() != null && suits(found));
  }

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    try {
      run(HandlerUtil.getActiveWorkbenchWindowChecked(event), chosen().orElseThrow());
    } catch (CoreException e) {
      throw new ExecutionException(e.getMessage(), e);
    }
    return null;
  }

  private static void runOnProject(BaseSelectionListenerAction action, IResource member) {
    action.selectionChanged(new StructuredSelection(member.getProject()));
    action.run();
  }

  /** These actions have no command, and are public only as entries of a context menu. */
  private static void runHistoryAction(String id, IResource target) throws CoreException {
    IConfigurationElement entry =
        Stream.of(
                Platform.getExtensionRegistry()
                    .getConfigurationElementsFor("org.eclipse.ui.popupMenus"))
            .flatMap(contribution -> Stream.of(contribution.getChildren("action")))
            .filter(action -> id.equals(action.getAttribute("id")))
            .findFirst()
            .orElseThrow();
    var delegate = (IActionDelegate) entry.createExecutableExtension("class");
    Action action = new Action() {};
    delegate.selectionChanged(action, new StructuredSelection(target));
    delegate.run(action);
  }
}
