package org.nonet.ui.internal;

import java.util.Map;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.services.IServiceLocator;

/** Runs commands by their ids, as a menu would. */
public final class Commands {
  private Commands() {}

  public static void run(IServiceLocator services, String id, Map<String, String> parameters) {
    Command command = services.getService(ICommandService.class).getCommand(id);
    var call = ParameterizedCommand.generateCommand(command, parameters);
    SafeRunner.run(
        () -> {
          services.getService(IHandlerService.class).executeCommand(call, null);
        });
  }
}
