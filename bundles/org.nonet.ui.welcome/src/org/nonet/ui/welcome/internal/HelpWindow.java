package org.nonet.ui.welcome.internal;

import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;

/** A window to read in, which leaves the workbench usable. */
abstract class HelpWindow extends Dialog {
  private final String title;

  HelpWindow(IWorkbenchWindow parent, String title) {
    super(parent);
    this.title = title;
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MAX | SWT.MODELESS);
    setBlockOnOpen(false);
  }

  /** Turns to the window of this kind that is open already, if there is one. */
  @Override
  public int open() {
    for (Shell shell : getParentShell().getShells()) {
      if (getClass().isInstance(shell.getData())) {
        shell.setActive();
        return OK;
      }
    }
    return super.open();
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
