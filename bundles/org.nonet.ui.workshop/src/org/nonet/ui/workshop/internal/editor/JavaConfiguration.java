package org.nonet.ui.workshop.internal.editor;

import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.information.IInformationPresenter;
import org.eclipse.jface.text.information.InformationPresenter;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;

/** Plugs Java's colours, indents, completions, hovers, links and problems into an editor. */
final class JavaConfiguration extends TextSourceViewerConfiguration {
  private final JavaEditor editor;

  JavaConfiguration(JavaEditor editor, IPreferenceStore preferences) {
    super(preferences);
    this.editor = editor;
  }

  @Override
  public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
    SyntaxColouring colouring = new SyntaxColouring(viewer);
    PresentationReconciler reconciler = new PresentationReconciler();
    reconciler.setDamager(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    reconciler.setRepairer(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    return reconciler;
  }

  @Override
  public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
    return new IAutoEditStrategy[] {new Indenting()};
  }

  @Override
  public int getTabWidth(ISourceViewer viewer) {
    return Indenting.STEP.length();
  }

  @Override
  public String[] getIndentPrefixes(ISourceViewer viewer, String contentType) {
    return new String[] {Indenting.STEP, "\t", " ", ""};
  }

  @Override
  public IReconciler getReconciler(ISourceViewer viewer) {
    return new LiveProblems(editor);
  }

  @Override
  public IContentAssistant getContentAssistant(ISourceViewer viewer) {
    return Completing.assistantFor(editor, viewer.getTextWidget());
  }

  @Override
  public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
    return new Hover(editor, viewer);
  }

  @Override
  public IInformationPresenter getInformationPresenter(ISourceViewer viewer) {
    var presenter = new InformationPresenter(shell -> new DefaultInformationControl(shell, true));
    presenter.setInformationProvider(new Hover(editor, viewer), IDocument.DEFAULT_CONTENT_TYPE);
    presenter.setSizeConstraints(80, 20, false, true);
    return presenter;
  }

  @Override
  public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
    return new IHyperlinkDetector[] {
      (text, region, many) ->
          DeclarationLink.at(editor, text.getDocument().get(), region.getOffset())
    };
  }
}
