package org.nonet.ui.workshop.internal;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.WindowHandler;
import org.osgi.framework.FrameworkUtil;

/** Opens the Javadoc, which the build puts into this bundle, in the system's browser. */
public final class ApiReferenceHandler extends WindowHandler {
  private static final String TITLE = "API Reference";

  @Override
  protected void run(IWorkbenchWindow window, ExecutionEvent event) {
    Shell shell = window.getShell();
    new Background(shell, problem -> MessageDialog.openError(shell, TITLE, problem))
        .start(
            "Unpacking the API reference",
            monitor -> startPage(),
            page -> Widgets.launch(shell, TITLE, page));
  }

  /** The platform unpacks the folder the first time, and keeps it. */
  private static Path startPage() throws IOException {
    URL folder = FrameworkUtil.getBundle(ApiReferenceHandler.class).getEntry("apidocs/");
    if (folder == null) {
      throw new IOException("This build of Nonet has no Javadoc.");
    }
    return new File(FileLocator.toFileURL(folder).getPath(), "index.html").toPath();
  }
}
