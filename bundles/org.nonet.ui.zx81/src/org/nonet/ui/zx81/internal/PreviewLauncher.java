package org.nonet.ui.zx81.internal;

import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IEditorLauncher;
import org.nonet.ui.internal.views.ProgramView;

/** Opens a ZX81 program by running it in the preview. */
public final class PreviewLauncher implements IEditorLauncher {
  @Override
  public void open(IPath file) {
    ProgramView.open(PreviewView.ID, file);
  }
}
