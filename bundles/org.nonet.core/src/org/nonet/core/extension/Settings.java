package org.nonet.core.extension;

import java.util.Map;

/**
 * A checked value for every option of one contribution. Asking for an option that was not declared
 * throws {@link IllegalArgumentException}.
 */
public final class Settings {
  private final Map<String, String> values;

  Settings(Map<String, String> values) {
    this.values = Map.copyOf(values);
  }

  /** Returns the value of a flag. */
  public boolean flag(String option) {
    return Boolean.parseBoolean(text(option));
  }

  /** Returns the value of a number. */
  public int number(String option) {
    return Integer.parseInt(text(option));
  }

  /**
   * Returns any option's value as text, or throws {@link IllegalArgumentException} for an unknown
   * one.
   */
  public String text(String option) {
    if (!values.containsKey(option)) {
      throw new IllegalArgumentException("no option '" + option + "' is declared");
    }
    return values.getOrDefault(option, "");
  }
}
