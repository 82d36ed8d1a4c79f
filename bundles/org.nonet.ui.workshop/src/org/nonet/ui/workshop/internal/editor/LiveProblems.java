package org.nonet.ui.workshop.internal.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.AbstractReconciler;
import org.eclipse.jface.text.reconciler.DirtyRegion;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.workshop.internal.Workshop;
import org.nonet.workshop.internal.Problem;
import org.nonet.workshop.internal.assist.Draft;

/**
 * Compiles unsaved text whenever the typing pauses, and shows its problems in place of the saved
 * file's markers.
 */
final class LiveProblems extends AbstractReconciler {
  private static final String ERROR = "org.eclipse.ui.workbench.texteditor.error";
  private static final String WARNING = "org.eclipse.ui.workbench.texteditor.warning";

  /** Nothing draws this type. To take a marker out of the editor would delete it. */
  private static final String OUTDATED = "org.nonet.ui.workshop.outdated";

  private static final int PAUSE_MILLIS = 400;

  private final JavaEditor editor;
  private ISourceViewer viewer;
  private Executor onEditor;
  private Annotation[] shown = {};

  LiveProblems(JavaEditor editor) {
    this.editor = editor;
    setIsIncrementalReconciler(false);
    setDelay(PAUSE_MILLIS);
  }

  static boolean isProblem(Annotation annotation) {
    return List.of(ERROR, WARNING).contains(annotation.getType());
  }

  @Override
  public void install(ITextViewer text) {
    viewer = (ISourceViewer) text;
    onEditor = Widgets.whileAlive(text.getTextWidget());
    super.install(text);
    // Another file may have been edited meanwhile, and a save brings new markers.
    text.getTextWidget().addListener(SWT.FocusIn, event -> forceReconciling());
    editor.addPropertyListener((source, property) -> onEditor.execute(this::forceReconciling));
    Workshop.get().onChange(text.getTextWidget(), this::forceReconciling);
  }

  @Override
  protected void initialProcess() {
    Draft.warmUp();
  }

  @Override
  protected void process(DirtyRegion changed) {
    IDocument document = getDocument();
    IFile file = editor.file().orElse(null);
    if (document == null || file == null) {
      return;
    }
    String text = document.get();
    Draft draft = Sources.draft(editor.getEditorInput(), text);
    boolean isUnsaved =
        Sources.unsavedText(file).isPresent()
            || draft.others().stream()
                .map(other -> file.getProject().getFile(other.path()))
                .anyMatch(other -> Sources.unsavedText(other).isPresent());
    List<Problem> problems = isUnsaved ? draft.problems() : List.of();
    onEditor.execute(
        () -> {
          if (viewer.getDocument() == document && document.get().equals(text)) {
            show(problems, isUnsaved);
          }
        });
  }

  private void show(List<Problem> problems, boolean outdatesMarkers) {
    IAnnotationModel model = viewer.getAnnotationModel();
    if (!(model instanceof IAnnotationModelExtension changes)) {
      return;
    }
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (annotation instanceof MarkerAnnotation marker
                  && (outdatesMarkers ? isProblem(marker) : OUTDATED.equals(marker.getType()))) {
                marker.setType(OUTDATED);
                if (!outdatesMarkers) {
                  marker.update();
                }
                changes.modifyAnnotationPosition(marker, model.getPosition(marker));
              }
            });
    Map<Annotation, Position> added = new HashMap<>();
    for (Problem problem : problems) {
      added.put(
          new Annotation(problem.isError() ? ERROR : WARNING, false, problem.message()),
          placeOf(problem));
    }
    changes.replaceAnnotations(shown, added);
    shown = added.keySet().toArray(Annotation[]::new);
  }

  private Position placeOf(Problem problem) {
    IDocument document = viewer.getDocument();
    if (0 <= problem.start()
        && problem.start() < problem.end()
        && problem.end() <= document.getLength()) {
      return new Position(problem.start(), problem.end() - problem.start());
    }
    try {
      IRegion line = document.getLineInformation(problem.line() - 1);
      int length = document.get(line.getOffset(), line.getLength()).stripLeading().length();
      return new Position(line.getOffset() + line.getLength() - length, length);
    } catch (BadLocationException e) {
      return new Position(document.getLength(), 0);
    }
  }

  @Override
  protected void reconcilerDocumentChanged(IDocument document) {
    // Each run asks for the document anew.
  }

  @Override
  public IReconcilingStrategy getReconcilingStrategy(String contentType) {
    return null;
  }
}
