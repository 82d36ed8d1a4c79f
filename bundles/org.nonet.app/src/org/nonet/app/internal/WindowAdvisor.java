package org.nonet.app.internal;

import java.util.List;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.nonet.ui.internal.Arrivals;

/** The window's size and trim. */
final class WindowAdvisor extends WorkbenchWindowAdvisor {
  /** These are in every perspective from the start, whatever the activities say. */
  private static final List<String> FOREIGN_ACTION_SETS =
      List.of(
          "org.eclipse.ui.actionSet.openFiles",
          "org.eclipse.ui.edit.text.actionSet.convertLineDelimitersTo",
          "org.eclipse.ui.actionSet.keyBindings",
          "org.eclipse.search.searchActionSet");

  WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
    super(configurer);
  }

  @Override
  public void preWindowOpen() {
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    IWorkbenchWindowConfigurer window = getWindowConfigurer();
    window.setTitle("Nonet");
    window.setInitialSize(new Point(Math.min(1440, screen.width), Math.min(900, screen.height)));
    window.setShowCoolBar(false);
    window.setShowPerspectiveBar(false);
    window.setShowProgressIndicator(true);
    window.addEditorAreaTransfer(FileTransfer.getInstance());
    window.addEditorAreaTransfer(TextTransfer.getInstance());
    window.configureEditorAreaDropListener(new Arrivals(window.getWindow()));
  }

  /** The progress indicator is mostly empty, and would leave its drag handle standing alone. */
  @Override
  public void postWindowCreate() {
    IWorkbenchWindow window = getWindowConfigurer().getWindow();
    MUIElement progress =
        window
            .getService(EModelService.class)
            .find("org.eclipse.ui.ProgressBar", window.getService(MWindow.class));
    if (progress != null && progress.getTags().remove(IPresentationEngine.DRAGGABLE)) {
      progress.setToBeRendered(false);
      progress.setToBeRendered(true);
    }
  }

  @Override
  public void postWindowOpen() {
    IWorkbenchWindow window = getWindowConfigurer().getWindow();
    FOREIGN_ACTION_SETS.forEach(window.getActivePage()::hideActionSet);
    window.addPerspectiveListener(
        new PerspectiveAdapter() {
          @Override
          public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor shown) {
            FOREIGN_ACTION_SETS.forEach(page::hideActionSet);
          }

          @Override
          public void perspectiveChanged(
              IWorkbenchPage page, IPerspectiveDescriptor shown, String change) {
            if (change.equals(IWorkbenchPage.CHANGE_RESET_COMPLETE)) {
              perspectiveActivated(page, shown);
            }
          }
        });
  }

  @Override
  public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
    return new MenuBar(configurer);
  }
}
