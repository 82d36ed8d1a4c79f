package org.nonet.ui.workshop.internal.editor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.nonet.ui.workshop.internal.Workshop;
import org.nonet.workshop.internal.SourceFile;
import org.nonet.workshop.internal.assist.Draft;

/** Reads Java files as the editors have them, and opens them. */
public final class Sources {
  private static final String RULE_EDITOR = "org.nonet.ui.workshop.editor";
  private static final String LIBRARY_EDITOR = "org.nonet.ui.workshop.libraryEditor";

  private Sources() {}

  /** Returns a text with the other files of its project, unsaved edits included. It reads files. */
  static Draft draft(IEditorInput input, String text) {
    IFile file = ResourceUtil.getFile(input);
    if (file == null || file.isLinked(IFile.CHECK_ANCESTORS)) {
      // An editor that has closed meanwhile has no input.
      return new Draft(new SourceFile(input == null ? "" : input.getName(), text), List.of());
    }
    String path = file.getProjectRelativePath().toString();
    List<SourceFile> others = new ArrayList<>();
    try {
      for (SourceFile saved : Workshop.sourcesOf(file.getProject())) {
        if (!saved.path().equals(path)) {
          others.add(
              unsavedText(file.getProject().getFile(saved.path()))
                  .map(unsaved -> new SourceFile(saved.path(), unsaved))
                  .orElse(saved));
        }
      }
    } catch (IOException e) {
      // The project has a marker that says so, and the file alone still gets help.
    }
    return new Draft(new SourceFile(path, text), others);
  }

  static Optional<String> unsavedText(IFile file) {
    return Optional.ofNullable(
            FileBuffers.getTextFileBufferManager()
                .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE))
        .filter(ITextFileBuffer::isDirty)
        .map(buffer -> buffer.getDocument().get());
  }

  public static Optional<ITextEditor> open(IWorkbenchPage page, IFile file) {
    return open(page, new FileEditorInput(file), RULE_EDITOR);
  }

  /** Opens a file of the library, to be read. */
  public static Optional<ITextEditor> open(IWorkbenchPage page, SourceFile file) {
    return open(page, new LibraryEditor.Input(file), LIBRARY_EDITOR);
  }

  private static Optional<ITextEditor> open(IWorkbenchPage page, IEditorInput input, String id) {
    try {
      return Optional.ofNullable(Adapters.adapt(page.openEditor(input, id), ITextEditor.class));
    } catch (PartInitException e) {
      ILog.of(Sources.class).log(e.getStatus());
      return Optional.empty();
    }
  }

  /** Selects a line, counted from 1. */
  public static void showLine(ITextEditor editor, int line) {
    try {
      IRegion whole =
          editor
              .getDocumentProvider()
              .getDocument(editor.getEditorInput())
              .getLineInformation(line - 1);
      editor.selectAndReveal(whole.getOffset(), whole.getLength());
    } catch (BadLocationException e) {
      // The file has become shorter since.
    }
  }
}
