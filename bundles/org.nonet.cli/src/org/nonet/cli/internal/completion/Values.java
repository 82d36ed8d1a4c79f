package org.nonet.cli.internal.completion;

import java.util.List;

/** What a shell offers for an argument. */
public record Values(List<String> words, Paths paths) {
  static final Values NONE = new Values(List.of(), Paths.NONE);

  /** Which names of the file system are offered beside the words. */
  public enum Paths {
    NONE,
    FILES,
    FOLDERS
  }

  /** Drops the words that a shell could take for code. Ids come from other people's plug-ins. */
  public Values {
    words = words.stream().filter(word -> word.matches("\\w[\\w.+-]*")).toList();
  }

  String joined() {
    return String.join(" ", words);
  }
}
