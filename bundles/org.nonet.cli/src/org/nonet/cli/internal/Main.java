package org.nonet.cli.internal;

import java.util.Locale;
import org.nonet.cli.internal.install.Folders;
import org.nonet.cli.internal.install.Installation;
import org.nonet.cli.internal.io.Console;

/**
 * The entry point that the start script calls. The script sets {@code nonet.home} to the product's
 * folder, {@code nonet.dropins} to the user's own folder of plug-ins, and {@code nonet.progress} if
 * standard error is a terminal.
 */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    // No option needs these converters, and picocli would load their classes at every start.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    Installation installation = new Installation(Folders.fromProperties());
    Console console = Console.system(Boolean.getBoolean("nonet.progress"));
    System.exit(new Dispatcher(console, installation).run(arguments));
  }
}
