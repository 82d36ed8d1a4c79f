package org.nonet.ui.internal;

import org.eclipse.ui.IWorkbenchPage;

/** Turns a page to a perspective. */
public final class Perspectives {
  private Perspectives() {}

  public static void show(IWorkbenchPage page, String id) {
    page.setPerspective(
        page.getWorkbenchWindow()
            .getWorkbench()
            .getPerspectiveRegistry()
            .findPerspectiveWithId(id));
  }

  public static boolean isShown(IWorkbenchPage page, String id) {
    return page.getPerspective() != null && page.getPerspective().getId().equals(id);
  }
}
