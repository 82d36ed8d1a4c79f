package org.nonet.ui.internal.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.ui.IFileEditorInput;
import org.nonet.ui.internal.Background.Task;
import org.nonet.ui.internal.LocalHistory;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.Untitled;
import org.nonet.ui.internal.Waiting;
import org.nonet.ui.internal.editor.DocumentEditor.Destination;
import org.nonet.ui.internal.editor.DocumentEditor.Read;
import org.nonet.ui.internal.editor.DocumentEditor.Writing;

/** Finds where an editor's content can be saved without loss, and writes it there in a job. */
final class DocumentSaver<T> {
  private final DocumentEditor<T> editor;
  private final SavePrompts prompts;
  private final Writing<T> ownWriting;

  DocumentSaver(DocumentEditor<T> editor, SavePrompts prompts, Writing<T> ownWriting) {
    this.editor = editor;
    this.prompts = prompts;
    this.ownWriting = ownWriting;
  }

  /**
   * Returns the editor's own file if it may be replaced, and otherwise asks. It reads the file
   * again, since the workspace may not have noticed a change yet.
   */
  Optional<Destination<T>> destinationOf(T content, Optional<T> editedFrom) {
    IFileEditorInput input = (IFileEditorInput) editor.getEditorInput();
    IFile file = editor.file();
    if (input instanceof Untitled || !file.exists()) {
      return editor.askWhere(content);
    }
    Path path = PuzzleFiles.placeFor(file);
    if (!prompts.kind().equalsIgnoreCase(file.getFileExtension())) {
      return check(monitor -> editor.losslessWriting(path, editedFrom.orElse(content), content))
          .map(writing -> new Destination<>(path, writing, List.of()))
          .or(() -> editor.askWhere(content));
    }
    Optional<Read<T>> now = check(monitor -> Optional.of(editor.read(input)));
    if (now.filter(read -> !read.note().isEmpty()).isPresent()) {
      return editor.askWhere(content);
    }
    Destination<T> here = new Destination<>(path, ownWriting, List.of());
    return now.isPresent() && now.map(Read::content).equals(editedFrom)
        ? Optional.of(here)
        : prompts.despiteChange(here, () -> editor.askWhere(content));
  }

  private <R> Optional<R> check(Task<Optional<R>> reading) {
    try {
      return Waiting.forJob("Checking " + editor.file().getName(), reading);
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /** Returns the file that was written, or tells the user why none was. */
  Optional<IFile> write(T content, Destination<T> where) {
    if (!prompts.mayWrite(where.path())) {
      return Optional.empty();
    }
    IFile own = editor.file();
    Task<IFile> writing =
        monitor -> {
          boolean isInPlace = own.exists() && where.path().equals(PuzzleFiles.placeFor(own));
          if (isInPlace) {
            LocalHistory.keep(own);
          }
          where.writing().write(where.path(), content);
          if (isInPlace) {
            PuzzleFiles.refreshLater(own);
            return own;
          }
          return PuzzleFiles.link(where.path());
        };
    try {
      return Optional.of(Waiting.forJob("Saving " + where.path().getFileName(), writing));
    } catch (IOException e) {
      prompts.refuse(e.getMessage());
      return Optional.empty();
    }
  }
}
