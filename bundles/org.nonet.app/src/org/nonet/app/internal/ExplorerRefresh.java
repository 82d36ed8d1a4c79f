package org.nonet.app.internal;

import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.RefreshAction;
import org.eclipse.ui.navigator.CommonActionProvider;
import org.eclipse.ui.navigator.ICommonActionExtensionSite;
import org.eclipse.ui.navigator.ICommonMenuConstants;

/** The explorer's Refresh, which the platform offers only along with building and closing. */
public final class ExplorerRefresh extends CommonActionProvider {
  private RefreshAction refresh;

  @Override
  public void init(ICommonActionExtensionSite site) {
    super.init(site);
    refresh = new RefreshAction(site.getViewSite()::getShell);
    refresh.setActionDefinitionId(IWorkbenchCommandConstants.FILE_REFRESH);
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
