package org.nonet.core.command;

import java.time.Duration;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --time-limit}, as a mixin. */
public final class TimeLimitOption {
  /** The option as the user types it. */
  public static final String NAME = "--time-limit";

  @Option(
      names = NAME,
      paramLabel = "SECONDS",
      description = "Give up on a puzzle after so long; its result is then timeout.")
  private @Nullable String seconds;

  /** Returns the time that one puzzle may take, if the user set a limit. */
  public Optional<Duration> limit() throws WrongCallException {
    String text = seconds;
    if (text == null) {
      return Optional.empty();
    }
    double value = text.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(text) : 0;
    if (value == 0) {
      throw new WrongCallException(NAME + " takes a number of seconds above 0, not '" + text + "'");
    }
    return Optional.of(Duration.ofNanos((long) (value * 1e9)));
  }

  /** Starts a timer with the limit of the call. Close it when the work ends. */
  public PuzzleTimer timer(Console console) throws WrongCallException {
    return new PuzzleTimer(console, limit());
  }
}
