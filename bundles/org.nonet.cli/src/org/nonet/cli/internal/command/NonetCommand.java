package org.nonet.cli.internal.command;

import org.nonet.core.Extensions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** A command. Picocli fills its fields from the arguments before it runs. */
@Command(abbreviateSynopsis = true)
public abstract class NonetCommand {
  @Mixin HelpOption help = new HelpOption();

  /** Does the work, after it has checked the call. */
  public abstract void run(Environment environment) throws Exception;

  /** Returns what follows the usual help, since it depends on what is installed. */
  public String furtherHelp(Extensions extensions) throws WrongCallException {
    return "";
  }
}
