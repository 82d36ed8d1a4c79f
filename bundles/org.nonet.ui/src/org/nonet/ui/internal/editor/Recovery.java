package org.nonet.ui.internal.editor;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.FileEditorInput;
import org.nonet.play.internal.Journal;
import org.nonet.play.internal.Journal.Storage;
import org.nonet.play.internal.Journal.Unsaved;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.Widgets;

/** One editor's part in the journal that brings unsaved edits back after a crash. */
public final class Recovery<T> {
  public static final String RESTORED = "Your unsaved changes were restored.";

  private static final Journal JOURNAL =
      new Journal(
          Platform.getStateLocation(Platform.getBundle(Ids.BUNDLE)).append("unsaved").toPath());

  private final String editorId;
  private final Storage<T> storage;
  private final Consumer<IOException> onFailure;
  private Optional<Journal.Owner> kept = Optional.empty();

  /**
   * The entry goes when the notice does, for an editor closes only once it is saved or given up.
   */
  public Recovery(String editorId, Storage<T> storage, Notice notice) {
    this.editorId = editorId;
    this.storage = storage;
    Executor onNotice = Widgets.whileAlive(notice);
    onFailure =
        e -> {
          String warning = "Your changes would not survive a crash: " + e.getMessage();
          ILog.of(Recovery.class).warn(warning, e);
          onNotice.execute(() -> notice.say(warning));
        };
    notice.addListener(SWT.Dispose, event -> clear());
  }

  /** Opens an editor for each file that has unsaved edits. It then finds them by itself. */
  public static void reopenEditors(IWorkbenchPage page) {
    Shell shell = page.getWorkbenchWindow().getShell();
    Background.inWindow(shell, "Unsaved changes were not restored")
        .quietly()
        .start(
            "Looking for unsaved changes",
            Recovery::owners,
            owners ->
                owners.forEach(
                    owner ->
                        PuzzleFiles.open(
                            page, new FileEditorInput(fileOf(owner)), owner.editor())));
  }

  private static List<Journal.Owner> owners(IProgressMonitor monitor)
      throws IOException, CoreException {
    List<Journal.Owner> owners = JOURNAL.owners();
    for (Journal.Owner owner : owners) {
      // A workspace that was killed has forgotten its latest files and links.
      if (!fileOf(owner).exists()) {
        fileOf(owner).getProject().refreshLocal(IResource.DEPTH_INFINITE, monitor);
      }
    }
    return owners;
  }

  private static IFile fileOf(Journal.Owner owner) {
    return ResourcesPlugin.getWorkspace().getRoot().getFile(IPath.fromPortableString(owner.file()));
  }

  public static Journal journal() {
    return JOURNAL;
  }

  /** Belongs in a job. Edits that cannot be read are reported, and stay where they are. */
  public Optional<Unsaved<T>> find(IFile file) {
    try {
      return JOURNAL.find(ownerOf(file), storage);
    } catch (IOException e) {
      ILog.of(Recovery.class)
          .error("The unsaved changes to " + file.getName() + " cannot be read", e);
      return Optional.empty();
    }
  }

  public void keep(IFile file, Unsaved<T> unsaved) {
    Journal.Owner owner = ownerOf(file);
    if (!kept.equals(Optional.of(owner))) {
      clear();
    }
    kept = Optional.of(owner);
    JOURNAL.keep(owner, storage, unsaved, onFailure);
  }

  public void clear() {
    kept.ifPresent(owner -> JOURNAL.clear(owner, onFailure));
    kept = Optional.empty();
  }

  private Journal.Owner ownerOf(IFile file) {
    return new Journal.Owner(file.getFullPath().toPortableString(), editorId);
  }
}
