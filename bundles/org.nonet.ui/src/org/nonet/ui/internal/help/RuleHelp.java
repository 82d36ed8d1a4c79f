package org.nonet.ui.internal.help;

import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.nonet.core.rule.Profile;
import org.nonet.profiles.internal.Row;
import org.nonet.ui.internal.Installed;

/** A window with a rule's description and example. It leaves the workbench usable. */
public final class RuleHelp extends Dialog {
  private static final int MOST_LINES = 7;

  private RulePane pane;

  private RuleHelp(Shell parent) {
    super(parent);
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MAX | SWT.MODELESS);
    setBlockOnOpen(false);
  }

  /** Shows a rule, in the window that is open already if there is one. */
  public static void open(Shell parent, String ruleId) {
    RuleHelp help =
        Stream.of(parent.getShells())
            .map(Shell::getData)
            .filter(RuleHelp.class::isInstance)
            .map(RuleHelp.class::cast)
            .findFirst()
            .orElseGet(() -> new RuleHelp(parent));
    help.open();
    help.pane.show(new Row(Profile.Entry.of(ruleId), Installed.extensions().rules().find(ruleId)));
  }

  /** Returns the words on whatever leads here. */
  public static String invitation(String ruleName) {
    return "About the rule " + ruleName;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("About the Rule");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    pane = new RulePane(area, MOST_LINES);
    GridDataFactory.fillDefaults().grab(true, true).hint(620, 620).applyTo(pane);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
  }
}
