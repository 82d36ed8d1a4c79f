package org.nonet.core.extension;

import java.util.List;

/**
 * A setting that a contribution declares. Values are text, as in a file or on the command line.
 *
 * @param widest the value with which a rule finds the most
 * @param choices the values of a {@link Type#CHOICE}
 * @param minimum the least value of a {@link Type#NUMBER}
 * @param maximum the greatest value of a {@link Type#NUMBER}
 * @noinstantiate Options are declared in {@code plugin.xml}.
 */
public record Option(
    String id,
    String name,
    Type type,
    String defaultValue,
    String widest,
    List<String> choices,
    int minimum,
    int maximum) {

  /** What an option's value may be. Types may be added. */
  public enum Type {
    /** {@code true} or {@code false}. */
    FLAG,
    /** A whole number between the option's minimum and maximum. */
    NUMBER,
    /** One of the option's choices. */
    CHOICE,
    /** Any text. */
    TEXT
  }

  /**
   * Checks a value.
   *
   * @throws IllegalArgumentException saying what the option takes instead
   */
  public void check(String value) {
    String wanted =
        switch (type) {
          case FLAG -> value.equals("true") || value.equals("false") ? "" : "true or false";
          case NUMBER ->
              isInRange(value) ? "" : "a whole number from " + minimum + " to " + maximum;
          case CHOICE -> choices.contains(value) ? "" : "one of " + String.join(", ", choices);
          case TEXT -> "";
        };
    if (!wanted.isEmpty()) {
      throw new IllegalArgumentException(
          "the option '" + id + "' takes " + wanted + ", not '" + value + "'");
    }
  }

  private boolean isInRange(String value) {
    try {
      int number = Integer.parseInt(value);
      return number >= minimum && number <= maximum;
    } catch (NumberFormatException e) {
      return false;
    }
  }
}
