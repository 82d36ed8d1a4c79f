package org.nonet.cli.internal.command;

import java.util.List;
import java.util.Optional;
import org.nonet.cli.internal.io.Row;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.rule.Level;
import picocli.CommandLine.Option;

/** A command that works on many puzzles. */
abstract class BatchCommand extends NonetCommand {
  private static final int MAX_THREADS = 1024;

  @Option(names = "--json", description = "Print JSON Lines.")
  boolean json;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many puzzles to work on at once (default: all cores).")
  private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

  int threads() throws WrongCallException {
    checkThreads();
    return threads;
  }

  void checkThreads() throws WrongCallException {
    WrongCallException.requireRange("--threads", threads, 1, MAX_THREADS);
  }

  String line(Row row) {
    return row.line(json);
  }

  static Level level(String id) throws WrongCallException {
    return WrongCallException.choose("level", id, List.of(Level.values()), Level::id);
  }

  static Layout layout(String id) throws WrongCallException {
    Optional<Layout> layout = Layouts.byId(id);
    // Listing the layouts builds them all, so that is left for a wrong call.
    return layout.isPresent()
        ? layout.get()
        : WrongCallException.choose("layout", id, Layouts.all(), Layout::id);
  }
}
