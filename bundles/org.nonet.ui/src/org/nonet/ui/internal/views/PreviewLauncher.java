package org.nonet.ui.internal.views;

import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IEditorLauncher;

/** Opens a file by running it in the {@link ProgramView} whose id follows this class's name. */
public final class PreviewLauncher implements IEditorLauncher, IExecutableExtension {
  private String viewId;

  @Override
  public void setInitializationData(IConfigurationElement editor, String attribute, Object data) {
    viewId = (String) data;
  }

  @Override
  public void open(IPath file) {
    ProgramView.open(viewId, file);
  }
}
