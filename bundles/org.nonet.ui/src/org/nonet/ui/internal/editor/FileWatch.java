package org.nonet.ui.internal.editor;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.Widgets;

/** Tells a widget, on the interface thread and for as long as it lives, what befalls a file. */
public final class FileWatch {
  private FileWatch() {}

  public static void start(
      Control owner,
      Supplier<IFile> file,
      Runnable onChanged,
      Consumer<IFile> onMoved,
      Runnable onDeleted) {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    Executor onOwner = Widgets.whileAlive(owner);
    IResourceChangeListener listener =
        event -> {
          IResourceDelta delta = event.getDelta().findMember(file.get().getFullPath());
          if (delta == null) {
            return;
          }
          if ((delta.getFlags() & IResourceDelta.MOVED_TO) != 0) {
            IFile target = workspace.getRoot().getFile(delta.getMovedToPath());
            onOwner.execute(() -> onMoved.accept(target));
          } else if (delta.getKind() == IResourceDelta.REMOVED) {
            onOwner.execute(onDeleted);
          } else if (delta.getKind() == IResourceDelta.ADDED
              || (delta.getFlags() & IResourceDelta.CONTENT) != 0) {
            onOwner.execute(onChanged);
          }
        };
    workspace.addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
    // The workspace polls only now and then, and whoever comes back has probably been at the file.
    Listener look = event -> PuzzleFiles.refreshLater(file.get());
    Shell shell = owner.getShell();
    shell.addListener(SWT.Activate, look);
    owner.addListener(
        SWT.Dispose,
        event -> {
          workspace.removeResourceChangeListener(listener);
          if (!shell.isDisposed()) {
            shell.removeListener(SWT.Activate, look);
          }
        });
  }
}
