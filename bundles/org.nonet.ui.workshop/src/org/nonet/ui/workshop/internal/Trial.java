package org.nonet.ui.workshop.internal;

import java.util.Map;
import org.eclipse.ui.IWorkbenchWindow;
import org.nonet.ui.internal.Commands;

/** What a rule can be put through. Other bundles do it, by commands that take the rule's id. */
public enum Trial {
  CHECK("org.nonet.ui.check.open"),
  COMPARE("org.nonet.ui.compare.many");

  private final String commandId;

  Trial(String commandId) {
    this.commandId = commandId;
  }

  public void start(IWorkbenchWindow window, String ruleId) {
    Commands.run(window, commandId, Map.of("rule", ruleId));
  }
}
