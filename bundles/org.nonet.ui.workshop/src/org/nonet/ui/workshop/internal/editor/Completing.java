package org.nonet.ui.workshop.internal.editor;

import java.util.List;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.IEditorPart;
import org.nonet.workshop.internal.JavaNames;
import org.nonet.workshop.internal.assist.Completion;

/** Fills the list of completions, on a thread of the platform's. */
final class Completing implements IContentAssistProcessor {

  private final IEditorPart editor;
  private volatile int latestCaret;

  private Completing(IEditorPart editor, StyledText text) {
    text.addCaretListener(event -> latestCaret = event.caretOffset);
    this.editor = editor;
  }

  static ContentAssistant assistantFor(IEditorPart editor, StyledText text) {
    ContentAssistant assistant = new ContentAssistant(true);
    assistant.setContentAssistProcessor(
        new Completing(editor, text), IDocument.DEFAULT_CONTENT_TYPE);
    assistant.enableAutoActivation(true);
    assistant.setAutoActivationDelay(0);
    assistant.enableColoredLabels(true);
    assistant.setInformationControlCreator(JavadocPane::new);
    // The usual width would cut most methods' parameters.
    DialogSettings size = new DialogSettings("completions");
    size.put(ContentAssistant.STORE_SIZE_X, 460);
    size.put(ContentAssistant.STORE_SIZE_Y, 240);
    assistant.setRestoreCompletionProposalSize(size);
    return assistant;
  }

  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int caret) {
    IDocument document = viewer.getDocument();
    String text = document == null ? "" : document.get();
    if (caret > text.length()) {
      return null;
    }
    int wordStart = JavaNames.wordStart(text, caret);
    List<Completion> offered = Sources.draft(editor.getEditorInput(), text).completionsAt(caret);
    int restOfName = Completion.restOfName(text, caret, offered);
    return offered.stream()
        .map(completion -> new Proposal(completion, wordStart, restOfName))
        // The platform would show the rows unfiltered if the user has typed on meanwhile.
        .filter(proposal -> proposal.validate(document, latestCaret, null))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return new char[] {'.'};
  }

  @Override
  public String getErrorMessage() {
    return null;
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public IContextInformationValidator getContextInformationValidator() {
    return null;
  }
}
