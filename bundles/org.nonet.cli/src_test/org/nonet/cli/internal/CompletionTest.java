package org.nonet.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nonet.testing.Bundles;

/** The completion scripts, in each of the real shells that is installed. */
class CompletionTest {
  private static final String BASH =
      """
      source ./bash
      read -ra COMP_WORDS <<< "$1"
      [[ $1 != *' ' ]] || COMP_WORDS+=('')
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _nonet nonet "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD-1]}"
      printf '%s\\n' "${COMPREPLY[@]}"
      """;

  /** Zsh completes only in its line editor, so this types into one and reads what Tab made. */
  private static final String ZSH =
      """
      zmodload zsh/zpty
      zpty editor zsh -f
      zpty -w editor 'autoload compinit; compinit -u -D; source ./zsh; show() { print $BUFFER >out; exit }'
      zpty -w editor 'zle -N show; bindkey "^X" show; print RE""ADY'
      zpty -r editor seen '*READY*'
      zpty -wn editor "$1"$'\\t\\C-x'
      zpty -r editor >/dev/null
      print -- ${${(z)"$(<out)"}[-1]}
      """;

  private static final String FISH = "source ./fish; complete -C $argv[1] | string split -f1 \\t";

  @TempDir static Path folder;

  @BeforeAll
  static void writeScripts() throws IOException {
    String xml = "<rule id='%s' name='Odd' family='Odd' weight='1' class='x.Y'/>";
    Bundles bundles =
        Call.shipped()
            .plus("com.example", "rules", xml.formatted("my-rule") + xml.formatted("my-$(date)"));
    for (String shell : List.of("bash", "zsh", "fish")) {
      Files.writeString(folder.resolve(shell), Call.with(bundles, "", "completion", shell).clean());
    }
  }

  static Stream<Arguments> cases() {
    return Stream.of("bash", "zsh", "fish")
        .flatMap(
            shell ->
                Stream.of(
                    Arguments.of(shell, "./nonet gene", "generate"),
                    Arguments.of(shell, "nonet generate --no-m", "--no-minimal"),
                    Arguments.of(shell, "nonet steps --json --rule my-", "my-rule"),
                    Arguments.of(shell, "nonet rate --profile stan", "standard"),
                    Arguments.of(shell, "nonet list expo", "exporters"),
                    Arguments.of(
                        shell, "nonet library --library a.db list --level med", "medium")));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void completes(String shell, String typed, String word) throws Exception {
    assumeTrue(isInstalled(shell), shell + " is not installed");
    List<String> call =
        switch (shell) {
          case "bash" -> List.of(shell, "-c", BASH, shell, typed);
          case "zsh" -> List.of(shell, "-fc", ZSH, shell, typed);
          default -> List.of(shell, "--no-config", "-c", FISH, typed);
        };
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(call)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertTrue(process.waitFor(1, TimeUnit.MINUTES), "the shell hangs");
    } finally {
      process.destroyForcibly();
    }
    assertEquals(word, Files.readString(output).strip());
  }

  @Test
  void anIdThatLooksLikeCodeStaysOutOfTheScript() throws IOException {
    assertFalse(Files.readString(folder.resolve("bash")).contains("$(date)"));
  }

  private static boolean isInstalled(String shell) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(place -> new File(place, shell).canExecute());
  }
}
