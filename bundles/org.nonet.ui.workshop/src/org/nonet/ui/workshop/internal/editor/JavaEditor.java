package org.nonet.ui.workshop.internal.editor;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.nonet.ui.internal.Background;
import org.nonet.workshop.internal.assist.Declaration;
import org.nonet.workshop.internal.assist.Draft;
import org.nonet.workshop.internal.assist.LineComments;

/** A text editor that knows Java. It asks JDT only in jobs, and drops an answer that is stale. */
abstract class JavaEditor extends SourceEditor {
  private Background asking;

  JavaEditor() {
    setSourceViewerConfiguration(new JavaConfiguration(this, getPreferenceStore()));
    setKeyBindingScopes(
        new String[] {
          "org.nonet.ui.workshop.javaKeys",
          "org.nonet.ui.workshop.keys",
          "org.eclipse.ui.textEditorScope"
        });
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    asking = new Background(parent, this::say).quietly();
  }

  @Override
  protected void editorContextMenuAboutToShow(IMenuManager menu) {
    super.editorContextMenuAboutToShow(menu);
    menu.insertBefore(
        IWorkbenchActionConstants.MB_ADDITIONS,
        new CommandContributionItem(
            new CommandContributionItemParameter(
                getSite(),
                null,
                SourceHandler.OPEN_DECLARATION,
                CommandContributionItem.STYLE_PUSH)));
  }

  Point selection() {
    return getSourceViewer().getSelectedRange();
  }

  void openDeclaration(int offset) {
    ask(
        draft -> draft.declarationAt(offset),
        found -> found.ifPresentOrElse(this::open, () -> say("There is no known name here.")));
  }

  private void open(Declaration declaration) {
    declaration
        .place()
        .ifPresentOrElse(
            this::show, () -> say("This Java has no source for " + declaration.heading() + "."));
  }

  private void show(Declaration.Place place) {
    var page = getSite().getPage();
    markInNavigationHistory();
    Optional.of(place.file())
        .flatMap(
            source ->
                !place.isInProject()
                    ? Sources.open(page, source)
                    : source.text().equals(getSourceViewer().getDocument().get())
                        ? Optional.of(this)
                        : file()
                            .flatMap(
                                own -> Sources.open(page, own.getProject().getFile(source.path()))))
        .ifPresent(editor -> editor.selectAndReveal(place.offset(), place.length()));
  }

  void toggleComment() {
    Point range = selection();
    apply(LineComments.toggle(getSourceViewer().getDocument().get(), range.x, range.x + range.y));
  }

  void rewrite(Function<Draft, TextEdit> edit) {
    ask(
        edit,
        change -> {
          if (change instanceof MultiTextEdit && !change.hasChildren()) {
            getAdapter(IEditorStatusLine.class)
                .setMessage(
                    false, "Nothing was changed. Code with a syntax error is left as it is.", null);
          }
          apply(change);
        });
  }

  private <T> void ask(Function<Draft, T> question, Consumer<T> onAnswer) {
    IDocument document = getSourceViewer().getDocument();
    long stamp = ((IDocumentExtension4) document).getModificationStamp();
    String text = document.get();
    IEditorInput input = getEditorInput();
    asking.start(
        "Reading " + input.getName(),
        monitor -> question.apply(Sources.draft(input, text)),
        answer -> {
          if (getSourceViewer().getDocument() == document
              && ((IDocumentExtension4) document).getModificationStamp() == stamp) {
            onAnswer.accept(answer);
          }
        });
  }

  /** Makes the edit one step of Undo. */
  private void apply(TextEdit edit) {
    if (edit instanceof MultiTextEdit && !edit.hasChildren() || !validateEditorInputState()) {
      return;
    }
    // Or each little change would colour the whole file anew.
    IRewriteTarget target = getAdapter(IRewriteTarget.class);
    target.setRedraw(false);
    try {
      new RewriteSessionEditProcessor(getSourceViewer().getDocument(), edit, TextEdit.NONE)
          .performEdits();
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    } finally {
      target.setRedraw(true);
    }
  }

  private void say(String message) {
    getAdapter(IEditorStatusLine.class).setMessage(true, message, null);
  }
}
