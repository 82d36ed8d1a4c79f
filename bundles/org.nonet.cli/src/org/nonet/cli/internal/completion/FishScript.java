package org.nonet.cli.internal.completion;

import java.util.stream.Collectors;
import org.nonet.cli.internal.completion.Outline.Flag;

/** Completion for fish. */
final class FishScript {
  private static final String HEAD =
      """
      # Completion of nonet in fish, made by 'nonet completion fish'.
      function __nonet_at
          set -l found nonet
          for word in (commandline -opc)[2..-1]
              contains -- "$found $word" %s
              and set found "$found $word"
          end
          test "$found" = "$argv"
      end

      complete -c nonet -e
      complete -c nonet -f
      """;

  private FishScript() {}

  static String of(Outline root) {
    String paths =
        root.all().stream().map(it -> quoted(it.path())).collect(Collectors.joining(" "));
    StringBuilder script = new StringBuilder(HEAD.formatted(paths));
    for (Outline command : root.all()) {
      String start = "complete -c nonet -n '__nonet_at " + command.path() + "'";
      for (Outline sub : command.commands()) {
        script.append("%s -a %s -d %s\n".formatted(start, sub.name(), quoted(sub.summary())));
      }
      for (Flag flag : command.flags()) {
        String value = flag.value().map(values -> " -r" + offer(values)).orElse("");
        script.append(
            "%s -l %s%s -d %s\n"
                .formatted(start, flag.name().substring(2), value, quoted(flag.summary())));
      }
      if (!command.operands().equals(Values.NONE)) {
        script.append(start).append(offer(command.operands())).append('\n');
      }
    }
    return script.toString();
  }

  private static String offer(Values values) {
    String words = values.words().isEmpty() ? "" : " -a " + quoted(values.joined());
    return switch (values.paths()) {
      case NONE -> " -f" + words;
      case FILES -> " -F" + words;
      case FOLDERS -> " -f -a '(__fish_complete_directories)'";
    };
  }

  private static String quoted(String text) {
    return "'" + text.replaceAll("['\\\\]", "\\\\$0") + "'";
  }
}
