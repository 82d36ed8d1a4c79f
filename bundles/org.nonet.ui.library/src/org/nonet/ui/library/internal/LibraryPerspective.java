package org.nonet.ui.library.internal;

import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IWorkbenchPage;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Perspectives;

/** Gives the library the whole window. */
public final class LibraryPerspective implements IPerspectiveFactory {
  @Override
  public void createInitialLayout(IPageLayout layout) {
    layout.setEditorAreaVisible(false);
    layout.addStandaloneView(LibraryView.ID, false, IPageLayout.LEFT, 0.6f, layout.getEditorArea());
  }

  static boolean isShown(IWorkbenchPage page) {
    return Perspectives.isShown(page, Ids.LIBRARY_PERSPECTIVE);
  }

  static void enter(IWorkbenchPage page) {
    Perspectives.show(page, Ids.LIBRARY_PERSPECTIVE);
    page.setEditorAreaVisible(false);
    page.activate(page.findView(LibraryView.ID));
  }

  static void leave(IWorkbenchPage page) {
    if (isShown(page)) {
      Perspectives.show(page, Ids.SOLVE_PERSPECTIVE);
      page.activate(page.getActiveEditor());
    }
  }
}
