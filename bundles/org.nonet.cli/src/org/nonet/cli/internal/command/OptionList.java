package org.nonet.cli.internal.command;

import org.nonet.cli.internal.io.Row;
import org.nonet.core.extension.Contribution;
import org.nonet.core.extension.Option;

/** The help on what {@code --option} may set for one exporter or generator. */
final class OptionList {
  private OptionList() {}

  /** Returns a heading and the options, or nothing if there are none. */
  static String of(Contribution contribution) {
    StringBuilder text = new StringBuilder();
    for (Option option : contribution.options()) {
      String usual =
          option.defaultValue().isEmpty() ? "" : " (default: " + option.defaultValue() + ")";
      text.append(Row.oneLine("  --option " + option.id() + "=" + values(option))).append('\n');
      text.append(Row.oneLine("      " + option.name() + usual)).append('\n');
    }
    return text.isEmpty() ? "" : "\nOptions of " + contribution.id() + ":\n" + text;
  }

  private static String values(Option option) {
    return switch (option.type()) {
      case FLAG -> "true|false";
      case NUMBER ->
          option.minimum() + ".." + (option.maximum() == Integer.MAX_VALUE ? "" : option.maximum());
      case CHOICE -> String.join("|", option.choices());
      case TEXT -> "TEXT";
    };
  }
}
