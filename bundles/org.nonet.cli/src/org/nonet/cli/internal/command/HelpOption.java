package org.nonet.cli.internal.command;

import picocli.CommandLine.Option;

/** The option {@code --help}. */
final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean isGiven;
}
