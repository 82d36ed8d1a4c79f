package org.nonet.core.command;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The arguments name something that does not exist, or do not fit together. */
public final class WrongCallException extends Exception {
  private static final long serialVersionUID = 1L;

  /** Takes a message for the user that names the argument. */
  public WrongCallException(String message) {
    super(message);
  }

  /** Runs a part of core that refuses a wrong argument with a message for the user. */
  public static <T> T check(Supplier<T> call) throws WrongCallException {
    try {
      return call.get();
    } catch (IllegalArgumentException e) {
      throw new WrongCallException(String.valueOf(e.getMessage()));
    }
  }

  /** Returns the choice with this id, or says which there are. */
  public static <T> T choose(String kind, String id, List<T> choices, Function<T, String> idOf)
      throws WrongCallException {
    List<String> ids = choices.stream().map(idOf).toList();
    if (!ids.contains(id)) {
      throw new WrongCallException(
          "there is no " + kind + " '" + id + "'; choose from: " + String.join(", ", ids));
    }
    return choices.get(ids.indexOf(id));
  }

  /** Refuses an option's value outside these bounds. */
  public static void requireRange(String option, long value, long least, long most)
      throws WrongCallException {
    if (value < least || value > most) {
      String bound = value < least ? "at least " + least : "at most " + most;
      throw new WrongCallException(option + " must be " + bound + ", not " + value);
    }
  }
}
