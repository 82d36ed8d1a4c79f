package org.nonet.ui.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;

/** Opens the text or the files that are dropped or pasted. */
public final class Arrivals extends DropTargetAdapter {
  private final IWorkbenchWindow window;

  public Arrivals(IWorkbenchWindow window) {
    this.window = window;
  }

  /** Opens the clipboard's files or else its text, where there is no board to paste into. */
  public static void paste(IWorkbenchPage page) {
    if (!pasteFiles(page)) {
      openText(page, "Pasted", Widgets.clipboardText());
    }
  }

  /** Opens the clipboard's files, and tells whether it has any. */
  public static boolean pasteFiles(IWorkbenchPage page) {
    List<String> files = Widgets.clipboardFiles();
    openFiles(page, files);
    return !files.isEmpty();
  }

  private static void openFiles(IWorkbenchPage page, List<String> files) {
    files.forEach(file -> PuzzleFiles.open(page, Path.of(file)));
  }

  /** Opens text as an untitled puzzle or collection, or says what is wrong with it. */
  public static void openText(IWorkbenchPage page, String name, String text) {
    Shell shell = page.getWorkbenchWindow().getShell();
    Background.inWindow(shell, "No puzzle was found")
        .start(
            "Reading the text",
            monitor -> Installed.transfers().open(name, text).isList(),
            isList ->
                Untitled.open(
                    page,
                    PuzzleFiles.usualProject(),
                    name,
                    text,
                    isList ? Ids.COLLECTION_EDITOR : Ids.GRID_EDITOR));
  }

  @Override
  public void dragEnter(DropTargetEvent event) {
    // A move would make the source delete what was dragged.
    event.detail = DND.DROP_COPY;
    Stream.of(event.dataTypes)
        .filter(FileTransfer.getInstance()::isSupportedType)
        .findFirst()
        .ifPresent(type -> event.currentDataType = type);
  }

  @Override
  public void dragOperationChanged(DropTargetEvent event) {
    dragEnter(event);
  }

  @Override
  public void dropAccept(DropTargetEvent event) {
    dragEnter(event);
  }

  @Override
  public void drop(DropTargetEvent event) {
    if (event.data instanceof String[] files) {
      openFiles(window.getActivePage(), List.of(files));
    } else if (event.data instanceof String text) {
      openText(window.getActivePage(), "Dropped", text);
    }
  }
}
