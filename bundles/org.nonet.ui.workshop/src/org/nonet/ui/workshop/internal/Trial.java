package org.nonet.ui.workshop.internal;

import java.util.Map;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/** What a rule can be put through. Other bundles do it, by commands that take the rule's id. */
public enum Trial {
  CHECK("org.nonet.ui.check.open"),
  COMPARE("org.nonet.ui.compare.many");

  private final String commandId;

  Trial(String commandId) {
    this.commandId = commandId;
  }

  public void start(IWorkbenchWindow window, String ruleId) {
    ParameterizedCommand command =
        ParameterizedCommand.generateCommand(
            window.getService(ICommandService.class).getCommand(commandId), Map.of("rule", ruleId));
    SafeRunner.run(() -> window.getService(IHandlerService.class).executeCommand(command, null));
  }
}
