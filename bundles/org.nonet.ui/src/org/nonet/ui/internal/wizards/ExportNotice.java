package org.nonet.ui.internal.wizards;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.nonet.ui.internal.Widgets;

/** Says where an export went, and offers to open it in the system's program for its kind. */
final class ExportNotice {
  private static final String TITLE = "Exported";
  private static final int OPEN = 0;
  private static final int OPEN_FOLDER = 1;

  private ExportNotice() {}

  static void show(Shell parent, Path target) {
    String message = target.getFileName() + " was written to " + target.getParent() + ".";
    int answer =
        MessageDialog.open(
            MessageDialog.INFORMATION,
            parent,
            TITLE,
            LegacyActionTools.escapeMnemonics(message),
            SWT.NONE,
            "&Open",
            "Open &Folder",
            "&Close");
    if (answer == OPEN) {
      Path startPage = target.resolve("index.html");
      Widgets.launch(parent, TITLE, Files.isRegularFile(startPage) ? startPage : target);
    } else if (answer == OPEN_FOLDER) {
      Widgets.launch(parent, TITLE, Files.isDirectory(target) ? target : target.getParent());
    }
  }
}
