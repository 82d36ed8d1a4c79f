package org.nonet.ui.analysis.internal.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IActionBars;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.editor.SavePrompts;

/** Asks for a place in the workspace, and writes a file there in a job. */
final class Saving {
  /** Writes a file whole or not at all. */
  interface Writer {
    void writeTo(Path file) throws IOException;
  }

  private static final int NEWS_MILLIS = 15_000;

  private Saving() {}

  /** Tells of the saved file in the status line of these bars. */
  static void saveAs(
      Shell shell, IActionBars bars, IFile beside, String name, String extension, Writer writer) {
    String stem = name.replaceAll("\\.\\w+", "").replaceAll("[^\\p{L}\\p{N}-]+", "-");
    IPath suggestion = beside.getParent().getFullPath().append(stem + "." + extension);
    Consumer<String> refuse =
        cause -> MessageDialog.openError(shell, "The file cannot be saved", cause);
    Optional<IFile> target = SavePrompts.askInWorkspace(shell, suggestion, refuse);
    if (target.isPresent()) {
      new Background(shell, refuse)
          .start(
              "Saving " + target.get().getName(),
              monitor -> write(target.get(), writer),
              path -> tell(shell, bars, "Saved " + path));
    }
  }

  /** Shows news in the status line for a while. */
  static void tell(Shell shell, IActionBars bars, String news) {
    IStatusLineManager line = bars.getStatusLineManager();
    line.setMessage(news);
    shell.getDisplay().timerExec(NEWS_MILLIS, () -> line.setMessage(null));
  }

  private static Path write(IFile target, Writer writer) throws IOException, CoreException {
    Path path = PuzzleFiles.pathOf(target);
    Files.createDirectories(path.getParent());
    writer.writeTo(path);
    target.refreshLocal(IResource.DEPTH_ZERO, null);
    return path;
  }
}
