package org.nonet.ui.workshop.internal.editor;

import java.io.IOException;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.DefaultTextHover;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.information.IInformationProvider;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.editors.text.EditorsUI;
import org.nonet.ui.internal.Waiting;
import org.nonet.workshop.internal.assist.Declaration;
import org.nonet.workshop.internal.assist.JavadocHtml;

/** Tells of the problem under the pointer or the caret, or else of the name there. */
final class Hover extends DefaultTextHover implements ITextHoverExtension, IInformationProvider {
  private final IEditorPart editor;

  Hover(IEditorPart editor, ISourceViewer viewer) {
    super(viewer);
    this.editor = editor;
  }

  @Override
  protected boolean isIncluded(Annotation annotation) {
    return LiveProblems.isProblem(annotation);
  }

  /** The platform calls it on a thread of its own. */
  @Override
  @SuppressWarnings("deprecation")
  public String getHoverInfo(ITextViewer viewer, IRegion word) {
    String problem = super.getHoverInfo(viewer, word);
    IDocument document = viewer.getDocument();
    if (problem != null || document == null) {
      return problem == null ? null : JavadocHtml.escape(problem);
    }
    return Sources.draft(editor.getEditorInput(), document.get())
        .declarationAt(word.getOffset())
        .map(Declaration::html)
        .orElse(null);
  }

  @Override
  public IRegion getSubject(ITextViewer viewer, int caret) {
    return getHoverRegion(viewer, caret);
  }

  /** The platform calls it for the key, on the interface thread. */
  @Override
  public String getInformation(ITextViewer viewer, IRegion word) {
    try {
      String html = Waiting.forJob("Reading the Javadoc", monitor -> getHoverInfo(viewer, word));
      return viewer.getTextWidget() == null ? null : html;
    } catch (IOException cancelled) {
      return null;
    }
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return shell -> new DefaultInformationControl(shell, EditorsUI.getTooltipAffordanceString());
  }
}
