package org.nonet.ui.internal.help;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.nonet.core.rule.Step;
import org.nonet.ui.internal.Widgets;

/** The question mark beside a step's sentence, in a grid. Without a step it leaves a gap. */
public final class RuleButton {
  private final ToolBar bar;
  private final ToolItem item;
  private Optional<Step> step = Optional.empty();

  public RuleButton(Composite parent) {
    bar = new ToolBar(parent, SWT.FLAT);
    item = Widgets.iconTool(bar, "help", "About the rule", this::open);
    GridDataFactory.swtDefaults().align(SWT.END, SWT.BEGINNING).applyTo(bar);
    bar.setVisible(false);
  }

  public void show(Optional<Step> next) {
    step = next;
    next.ifPresent(shown -> item.setToolTipText(RuleHelp.invitation(shown.ruleName())));
    bar.setVisible(next.isPresent());
  }

  private void open() {
    step.ifPresent(shown -> RuleHelp.open(bar.getShell(), shown.ruleId()));
  }
}
