package org.nonet.ui.internal.help;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** A rule's description and example. */
public final class RuleHelp extends HelpWindow {
  private static final int MOST_LINES = 7;

  private RulePane pane;

  private RuleHelp(Shell parent) {
    super(parent, "About the Rule");
  }

  /** Shows a rule, in the window that is open already if there is one. */
  public static void open(Shell parent, String ruleId) {
    ((RuleHelp) new RuleHelp(parent).show()).pane.show(ruleId);
  }

  /** Returns the words on whatever leads here. */
  public static String invitation(String ruleName) {
    return "About the rule " + ruleName;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    pane = new RulePane(area, MOST_LINES);
    GridDataFactory.fillDefaults().grab(true, true).hint(620, 620).applyTo(pane);
    return area;
  }
}
