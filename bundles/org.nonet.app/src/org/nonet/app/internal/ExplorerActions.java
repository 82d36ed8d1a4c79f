package org.nonet.app.internal;

import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.RefreshAction;
import org.eclipse.ui.navigator.CommonActionProvider;
import org.eclipse.ui.navigator.ICommonActionExtensionSite;
import org.eclipse.ui.navigator.ICommonMenuConstants;
import org.eclipse.ui.navigator.ICommonViewerWorkbenchSite;

/**
 * Gives the explorer Refresh, which the platform offers only along with building and closing, and
 * takes away its button for the IDE's filters.
 */
public final class ExplorerActions extends CommonActionProvider {
  private RefreshAction refresh;

  @Override
  public void init(ICommonActionExtensionSite site) {
    super.init(site);
    refresh = new RefreshAction(site.getViewSite()::getShell);
    refresh.setActionDefinitionId(IWorkbenchCommandConstants.FILE_REFRESH);
    if (site.getViewSite() instanceof ICommonViewerWorkbenchSite view) {
      // The view has yet to fill its tool bar.
      view.getShell().getDisplay().asyncExec(() -> removeFilters(view.getActionBars()));
    }
  }

  /** The button has no id, and no setting or activity hides it. */
  private static void removeFilters(IActionBars bars) {
    for (IContributionItem item : bars.getToolBarManager().getItems()) {
      if (item instanceof ActionContributionItem button
          && button.getAction().getClass().getSimpleName().equals("SelectFiltersAction")) {
        bars.getToolBarManager().remove(item);
        bars.updateActionBars();
      }
    }
  }

  @Override
  public void fillContextMenu(IMenuManager menu) {
    updateActionBars();
    menu.appendToGroup(ICommonMenuConstants.GROUP_BUILD, refresh);
  }

  @Override
  public void fillActionBars(IActionBars bars) {
    updateActionBars();
    bars.setGlobalActionHandler(ActionFactory.REFRESH.getId(), refresh);
  }

  @Override
  public void updateActionBars() {
    if (getContext().getSelection() instanceof IStructuredSelection selection) {
      refresh.selectionChanged(selection);
    }
  }
}
