package org.nonet.core.command;

import picocli.CommandLine.Option;

/** A command with {@code --json} and {@code --threads}. */
public abstract class BatchCommand extends NonetCommand {
  private static final int MAX_THREADS = 1024;

  @Option(names = "--json", description = "Print JSON Lines.")
  private boolean json;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many puzzles to work on at once (default: all cores).")
  private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

  /** Tells whether the user asked for JSON Lines. */
  protected final boolean isJson() {
    return json;
  }

  /** Returns how many puzzles to work on at once, or refuses a number out of range. */
  protected final int threads() throws WrongCallException {
    WrongCallException.requireRange("--threads", threads, 1, MAX_THREADS);
    return threads;
  }

  /** Returns a row's line, in JSON if that was asked for. */
  protected final String line(ResultRow row) {
    return row.line(json);
  }
}
