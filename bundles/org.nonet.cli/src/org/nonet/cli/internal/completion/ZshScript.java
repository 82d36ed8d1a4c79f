package org.nonet.cli.internal.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.nonet.cli.internal.completion.Outline.Flag;

/**
 * Completion for zsh: a function for each command. It may be sourced, or saved as {@code _nonet}.
 */
final class ZshScript {
  private static final String TEMPLATE =
      """
      #compdef nonet
      # Completion of nonet in zsh, made by 'nonet completion zsh'.
      %s
      if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
        _nonet "$@"
      else
        (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
        compdef _nonet nonet
      fi
      """;

  private static final String WITH_COMMANDS =
      """

      %1$s() {
        local curcontext=$curcontext state state_descr line
        local -A opt_args
        local -a choices=(
          %3$s
        )
        _arguments -C \\
          %2$s \\
          '1: :->command' '*:: :->rest' && return
        case $state in
          command) _describe command choices ;;
          rest) (( $+functions[%1$s_$words[1]] )) && %1$s_$words[1] ;;
        esac
      }
      """;

  private ZshScript() {}

  static String of(Outline root) {
    return TEMPLATE.formatted(
        root.all().stream().map(ZshScript::function).collect(Collectors.joining()));
  }

  private static String function(Outline command) {
    String name = "_" + command.path().replace(' ', '_');
    List<String> specs = new ArrayList<>(command.flags().stream().map(ZshScript::spec).toList());
    if (!command.operands().equals(Values.NONE)) {
      String place = command.operands().words().isEmpty() ? "*" : "1";
      specs.add(quoted(place + ": :" + action(command.operands())));
    }
    String arguments = String.join(" \\\n    ", specs);
    if (command.commands().isEmpty()) {
      return "\n%s() {\n  _arguments \\\n    %s\n}\n".formatted(name, arguments);
    }
    List<String> choices =
        command.commands().stream().map(it -> quoted(it.name() + ":" + it.summary())).toList();
    return WITH_COMMANDS.formatted(name, arguments, String.join("\n    ", choices));
  }

  private static String spec(Flag flag) {
    String summary = "[" + flag.summary().replaceAll("[\\[\\]:]", "\\\\$0") + "]";
    return quoted(
        flag.value()
            .map(value -> "*" + flag.name() + "=" + summary + ": :" + action(value))
            .orElse(flag.name() + summary));
  }

  private static String action(Values values) {
    return switch (values.paths()) {
      case NONE -> values.words().isEmpty() ? " " : "(" + values.joined() + ")";
      case FOLDERS -> "_files -/";
      case FILES ->
          values.words().isEmpty() ? "_files" : "{compadd -- " + values.joined() + " || _files}";
    };
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
