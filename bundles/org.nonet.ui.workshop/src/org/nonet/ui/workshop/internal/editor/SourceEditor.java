package org.nonet.ui.workshop.internal.editor;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.TextEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.texteditor.IDocumentProviderExtension3;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.editor.Notice;
import org.nonet.ui.workshop.internal.ProjectMenu;

/** A text editor under a banner, which loses no unsaved edits. */
abstract class SourceEditor extends TextEditor {
  private static final int TEXT_MARGIN = 6;

  private Optional<TextKeeper> keeper = Optional.empty();

  SourceEditor() {
    setEditorContextMenuId("#NonetRuleEditor");
    setRulerContextMenuId("#NonetRuleRuler");
    setKeyBindingScopes(
        new String[] {"org.nonet.ui.workshop.keys", "org.eclipse.ui.textEditorScope"});
  }

  @Override
  public void createPartControl(Composite parent) {
    Composite root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
    Notice notice = new Notice(root);
    createBanner(root, notice);
    Composite text = new Composite(root, SWT.NONE);
    text.setLayout(new FillLayout());
    Widgets.fill(text);
    super.createPartControl(text);
    getSourceViewer().getTextWidget().setLeftMargin(TEXT_MARGIN);
    keeper = file().map(file -> new TextKeeper(this, notice, file));
    getSourceViewer().addTextListener(this::deselectIfAllIsNew);
  }

  /** Undo selects what it brings back. After a restore, the next key would so replace the file. */
  private void deselectIfAllIsNew(TextEvent event) {
    DocumentEvent change = event.getDocumentEvent();
    if (change == null
        || change.getText() == null
        || change.getText().length() != change.getDocument().getLength()) {
      return;
    }
    StyledText text = getSourceViewer().getTextWidget();
    text.getDisplay()
        .asyncExec(
            () -> {
              if (!text.isDisposed() && text.getSelectionCount() == text.getCharCount()) {
                getSourceViewer().setSelectedRange(0, 0);
              }
            });
  }

  abstract void createBanner(Composite parent, Notice notice);

  @Override
  protected void performSave(boolean overwrite, IProgressMonitor monitor) {
    boolean hasChangedOnDisk =
        getDocumentProvider() instanceof IDocumentProviderExtension3 provider
            && !provider.isSynchronized(getEditorInput());
    if (keeper.isEmpty() || file().isEmpty() || hasChangedOnDisk && !overwrite) {
      // The platform asks about a changed file, and then calls again to overwrite it.
      super.performSave(overwrite, monitor);
      return;
    }
    enableSanityChecking(false);
    try {
      keeper.get().save(file().get());
    } catch (IOException | CoreException e) {
      MessageDialog.openError(getSite().getShell(), "The file was not saved", e.getMessage());
    } finally {
      enableSanityChecking(true);
    }
    if (monitor != null && isDirty()) {
      monitor.setCanceled(true);
    }
  }

  final Optional<IFile> file() {
    return Optional.ofNullable(ResourceUtil.getFile(getEditorInput()));
  }

  @Override
  protected boolean isLineNumberRulerVisible() {
    return true;
  }

  @Override
  protected boolean isTabsToSpacesConversionEnabled() {
    return true;
  }

  @Override
  protected boolean isEditorInputIncludedInContextMenu() {
    return false;
  }

  @Override
  protected void editorContextMenuAboutToShow(IMenuManager menu) {
    addAction(menu, ITextEditorActionConstants.UNDO);
    addAction(menu, ITextEditorActionConstants.REDO);
    menu.add(new Separator());
    addAction(menu, ITextEditorActionConstants.CUT);
    addAction(menu, ITextEditorActionConstants.COPY);
    addAction(menu, ITextEditorActionConstants.PASTE);
    menu.add(new Separator());
    addAction(menu, ITextEditorActionConstants.FIND);
    menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
    file()
        .map(file -> ProjectMenu.items(getSite().getWorkbenchWindow(), file))
        .ifPresent(items -> items.forEach(menu::add));
  }

  @Override
  protected void rulerContextMenuAboutToShow(IMenuManager menu) {
    // The platform's entries lead to views that Nonet does not show.
  }
}
