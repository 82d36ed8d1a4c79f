package org.nonet.cli.internal.completion;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.nonet.cli.internal.completion.Outline.Flag;
import org.nonet.cli.internal.completion.Values.Paths;

/** Completion for bash. File names are left to bash itself, which knows how to quote them. */
final class BashScript {
  private static final String TEMPLATE =
      """
      # Completion of nonet in bash, made by 'nonet completion bash'.
      _nonet() {
        local command=nonet current=$2 previous=$3 words= paths=none word IFS=$' \\t\\n'
        for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
          case "$command $word" in
            %s) command="$command $word" ;;
          esac
        done
        # Bash takes --level=hard for three words.
        [ "$previous" != = ] || previous=${COMP_WORDS[COMP_CWORD-2]}
        case "$command/$previous/$current" in
      %s  esac
        COMPREPLY=($(compgen -W "$words" -- "$current"))
        case $paths in
          none) compopt +o default ;;
          folders) compopt +o default -o dirnames ;;
        esac 2>/dev/null
        return 0
      }
      complete -o default -F _nonet nonet
      """;

  private BashScript() {}

  static String of(Outline root) {
    StringBuilder cases = new StringBuilder();
    for (Outline command : root.all()) {
      for (Flag flag : command.flags()) {
        flag.value()
            .ifPresent(
                value ->
                    cases.append(offer(command, flag.name() + "/*", value.words(), value.paths())));
      }
      List<String> flags = command.flags().stream().map(Flag::name).toList();
      cases.append(offer(command, "*/-*", flags, Paths.NONE));
      List<String> words =
          command.commands().isEmpty()
              ? command.operands().words()
              : command.commands().stream().map(Outline::name).toList();
      cases.append(offer(command, "*", words, command.operands().paths()));
    }
    String commands =
        root.all().stream()
            .skip(1)
            .map(it -> "'" + it.path() + "'")
            .collect(Collectors.joining("|"));
    return TEMPLATE.formatted(commands, cases);
  }

  private static String offer(Outline command, String pattern, List<String> words, Paths paths) {
    return "    '%s'/%s) words='%s' paths=%s ;;\n"
        .formatted(
            command.path(),
            pattern,
            String.join(" ", words),
            paths.name().toLowerCase(Locale.ROOT));
  }
}
