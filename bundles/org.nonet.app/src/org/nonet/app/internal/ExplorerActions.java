package org.nonet.app.internal;

import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.RefreshAction;
import org.eclipse.ui.navigator.CommonActionProvider;
import org.eclipse.ui.navigator.ICommonActionExtensionSite;
import org.eclipse.ui.navigator.ICommonMenuConstants;
import org.eclipse.ui.navigator.ICommonViewerWorkbenchSite;

/**
 * Gives the explorer Refresh, which the platform offers only along with building and closing, takes
 * away its button for the IDE's filters, and fills its blank rows.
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
    StructuredViewer viewer = site.getStructuredViewer();
    viewer.getControl().addListener(SWT.PaintItem, event -> fillIfBlank(viewer, event.item));
  }

  /**
   * GTK reopens a folder that was emptied and filled again, and the viewer's placeholder then
   * shows.
   */
  private static void fillIfBlank(StructuredViewer viewer, Widget drawn) {
    if (drawn instanceof TreeItem row && row.getData() == null && row.getParentItem() != null) {
      Object folder = row.getParentItem().getData();
      row.getDisplay()
          .asyncExec(
              () -> {
                if (!row.isDisposed() && row.getData() == null) {
                  viewer.refresh(folder);
                }
              });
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
