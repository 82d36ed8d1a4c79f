package org.nonet.ui.internal.help;

import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** A window to read in, which leaves the workbench usable. */
public abstract class HelpWindow extends Dialog {
  private final String title;

  protected HelpWindow(Shell parent, String title) {
    super(parent);
    this.title = title;
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MAX | SWT.MODELESS);
    setBlockOnOpen(false);
  }

  /** Opens this window, unless one of its kind is open already. Returns the one on show. */
  public final HelpWindow show() {
    HelpWindow shown =
        Stream.of(getParentShell().getShells())
            .map(Shell::getData)
            .filter(getClass()::isInstance)
            .map(HelpWindow.class::cast)
            .findFirst()
            .orElse(this);
    shown.open();
    return shown;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText(title);
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
  }
}
