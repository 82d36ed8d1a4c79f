package org.nonet.ui.workshop.internal.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.text.edits.TextEdit;
import org.nonet.workshop.internal.assist.Completion;
import org.nonet.workshop.internal.assist.Declaration;

/** A row of the list of completions. Once it is accepted, Tab leads through the arguments. */
final class Proposal
    implements ICompletionProposal,
        ICompletionProposalExtension2,
        ICompletionProposalExtension5,
        ICompletionProposalExtension6 {
  private final Completion completion;
  private final int wordStart;
  private final int restOfName;
  private Point selection;

  Proposal(Completion completion, int wordStart, int restOfName) {
    this.restOfName = restOfName;
    this.wordStart = wordStart;
    this.completion = completion;
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int keys, int caret) {
    IDocument document = viewer.getDocument();
    if (!validate(document, caret, null)) {
      return; // The user has typed on past the word, and would lose that text.
    }
    IRewriteTarget target = ((ITextViewerExtension) viewer).getRewriteTarget();
    Point selected = viewer.getSelectedRange();
    int end = Math.max(caret + restOfName, selected.x + selected.y);
    target.beginCompoundChange();
    try {
      document.replace(completion.start(), end - completion.start(), completion.text());
      int before = document.getLength();
      Optional<TextEdit> addedImport = completion.addedImport();
      if (addedImport.isPresent()) {
        addedImport.get().apply(document);
      }
      select(viewer, completion.start() + document.getLength() - before);
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    } finally {
      target.endCompoundChange();
    }
  }

  private void select(ITextViewer viewer, int start) throws BadLocationException {
    String text = completion.text();
    int end = start + text.length();
    selection = new Point(start + completion.caret(), 0);
    List<String> arguments = completion.arguments();
    if (arguments.isEmpty()) {
      return;
    }
    LinkedModeModel model = new LinkedModeModel();
    int at = text.indexOf('(');
    LinkedPosition last = null;
    for (String argument : arguments) {
      at = text.indexOf(argument, at);
      LinkedPositionGroup group = new LinkedPositionGroup();
      last = new LinkedPosition(viewer.getDocument(), start + at, argument.length());
      group.addPosition(last);
      model.addGroup(group);
      at += argument.length();
    }
    model.forceInstall();
    LinkedModeUI mode = new LinkedModeUI(model, viewer);
    mode.setExitPosition(viewer, end, 0, Integer.MAX_VALUE);
    if (text.endsWith(")")) {
      mode.setExitPolicy(new ClosingBracket(last));
    }
    mode.setCyclingMode(LinkedModeUI.CYCLE_NEVER);
    mode.enter();
    selection =
        new Point(mode.getSelectedRegion().getOffset(), mode.getSelectedRegion().getLength());
  }

  @Override
  public boolean validate(IDocument document, int caret, DocumentEvent event) {
    try {
      return completion.fits(document.get(wordStart, caret - wordStart));
    } catch (BadLocationException e) {
      return false;
    }
  }

  @Override
  public Point getSelection(IDocument document) {
    return selection;
  }

  @Override
  public StyledString getStyledDisplayString() {
    return new StyledString(completion.label())
        .append("   " + completion.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public String getDisplayString() {
    return getStyledDisplayString().getString();
  }

  /** The platform calls this one in a job. */
  @Override
  public Object getAdditionalProposalInfo(IProgressMonitor monitor) {
    return completion.declaration().get().map(Declaration::html).orElse(null);
  }

  @Override
  public String getAdditionalProposalInfo() {
    return null;
  }

  @Override
  public Image getImage() {
    return null;
  }

  @Override
  public IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void apply(IDocument document) {
    throw new UnsupportedOperationException("the platform passes the viewer");
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {
    // The text does not change until the row is accepted.
  }

  @Override
  public void unselected(ITextViewer viewer) {
    // As above.
  }
}
