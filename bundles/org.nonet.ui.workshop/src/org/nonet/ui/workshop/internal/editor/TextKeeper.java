package org.nonet.ui.workshop.internal.editor;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.nonet.core.files.AtomicFile;
import org.nonet.core.files.Journal;
import org.nonet.core.files.Journal.Unsaved;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.LocalHistory;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.Waiting;
import org.nonet.ui.internal.editor.Notice;
import org.nonet.ui.internal.editor.Notice.Answer;
import org.nonet.ui.internal.editor.Recovery;

/** Keeps a text editor's unsaved edits in the journal, and saves its file whole or not at all. */
final class TextKeeper implements IDocumentListener {
  private final ITextEditor editor;
  private final Notice notice;
  private final Recovery<String> recovery;
  private IDocument document;
  private String base;

  TextKeeper(ITextEditor editor, Notice notice, IFile file) {
    this.editor = editor;
    this.notice = notice;
    recovery = new Recovery<>(editor.getSite().getId(), Journal.TEXT, notice);
    document = currentDocument();
    base = document.get();
    document.addDocumentListener(this);
    notice.addListener(SWT.Dispose, event -> document.removeDocumentListener(this));
    editor.addPropertyListener((source, property) -> updateSoon());
    new Background(notice, notice::say)
        .quietly()
        .start(
            "Looking for unsaved changes",
            monitor -> find(file),
            found -> found.ifPresent(unsaved -> restore(file, unsaved)));
  }

  private IDocument currentDocument() {
    return editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }

  /** A text editor shows nothing without its file, so one that has gone is put back. */
  private Optional<Unsaved<String>> find(IFile file) throws IOException, CoreException {
    Optional<Unsaved<String>> found = recovery.find(file);
    if (found.isPresent() && !file.exists()) {
      Path path = PuzzleFiles.pathOf(file);
      Files.createDirectories(path.getParent());
      Journal.TEXT.write(path, found.get().base().orElse(""));
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    }
    return found;
  }

  private void restore(IFile file, Unsaved<String> unsaved) {
    recovery.keep(file, unsaved);
    if (document.getLength() == 0) {
      editor.doRevertToSaved();
    }
    String inFile = document.get();
    if (!inFile.equals(unsaved.edited())) {
      document.set(unsaved.edited());
      boolean hasChanged = !unsaved.base().equals(Optional.of(inFile));
      notice.say(
          Recovery.RESTORED
              + (hasChanged ? " The file has changed on disk since you made them." : ""),
          new Answer("Keep Them", editor::setFocus),
          new Answer("Discard Them", editor::doRevertToSaved));
    }
    updateSoon();
  }

  /** The editor may hear of a change after this listener does. */
  private void updateSoon() {
    Display.getDefault().asyncExec(this::update);
  }

  private void update() {
    if (notice.isDisposed()) {
      return;
    }
    if (currentDocument() != document) {
      document.removeDocumentListener(this);
      document = currentDocument();
      document.addDocumentListener(this);
    }
    if (editor.isDirty() && editor.getEditorInput() instanceof IFileEditorInput input) {
      recovery.keep(input.getFile(), new Unsaved<>(Optional.of(base), document.get()));
    } else {
      base = document.get();
      recovery.clear();
      notice.say("");
    }
  }

  /** The platform would empty the file first, and on the interface thread. */
  void save(IFile file) throws IOException, CoreException {
    String text = document.get();
    long stamp = ((IDocumentExtension4) document).getModificationStamp();
    Waiting.forJob(
        "Saving " + file.getName(),
        monitor -> {
          Charset charset = Charset.forName(file.getCharset());
          if (!charset.newEncoder().canEncode(text)) {
            throw new IOException(
                "The file's encoding, " + charset + ", lacks some of these characters.");
          }
          LocalHistory.keep(file);
          AtomicFile.write(PuzzleFiles.pathOf(file), text.getBytes(charset));
          file.refreshLocal(IResource.DEPTH_ZERO, monitor);
          // By this stamp the editor knows when Undo has come back to what was saved.
          file.revertModificationStamp(stamp);
          return file;
        });
    if (notice.isDisposed()) {
      return;
    }
    String typedMeanwhile = document.get();
    ISelection caret = editor.getSelectionProvider().getSelection();
    editor.getDocumentProvider().resetDocument(editor.getEditorInput());
    base = text;
    if (!typedMeanwhile.equals(document.get())) {
      document.set(typedMeanwhile);
      editor.getSelectionProvider().setSelection(caret);
    }
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    // Only the result counts.
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    updateSoon();
  }
}
