package org.nonet.app.internal;

import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IPerspectiveListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Perspectives;

/** A button for each perspective, in the status bar, where they take no room from the board. */
public final class Switcher extends WorkbenchWindowControlContribution {
  private static final List<String> PERSPECTIVES =
      List.of(
          Ids.SOLVE_PERSPECTIVE,
          Ids.AUTHOR_PERSPECTIVE,
          Ids.ANALYSE_PERSPECTIVE,
          Ids.LIBRARY_PERSPECTIVE);

  @Override
  protected Control createControl(Composite parent) {
    IWorkbenchWindow window = getWorkbenchWindow();
    ToolBar bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
    for (String id : PERSPECTIVES) {
      addButton(bar, window.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(id));
      new ToolItem(bar, SWT.SEPARATOR);
    }
    IPerspectiveListener listener =
        new PerspectiveAdapter() {
          @Override
          public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor shown) {
            mark(bar);
          }
        };
    window.addPerspectiveListener(listener);
    bar.addListener(SWT.Dispose, event -> window.removePerspectiveListener(listener));
    mark(bar);
    return bar;
  }

  private void addButton(ToolBar bar, IPerspectiveDescriptor perspective) {
    ToolItem item = new ToolItem(bar, SWT.CHECK);
    item.setData(perspective.getId());
    item.setText(perspective.getLabel());
    item.setToolTipText(perspective.getLabel() + " perspective\n" + perspective.getDescription());
    item.setImage(JFaceResources.managerFor(bar).create(perspective.getImageDescriptor()));
    item.addListener(
        SWT.Selection,
        event -> {
          Perspectives.show(getWorkbenchWindow().getActivePage(), perspective.getId());
          mark(bar);
        });
  }

  private void mark(ToolBar bar) {
    IWorkbenchPage page = getWorkbenchWindow().getActivePage();
    for (ToolItem item : bar.getItems()) {
      item.setSelection(page != null && Perspectives.isShown(page, (String) item.getData()));
    }
  }
}
