package org.nonet.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The examples in the manual, which the tests compile. */
public final class Manual {
  private Manual() {}

  /** Returns the source of each public class on a page, by the name of its file. */
  public static Map<String, String> classesOn(String page) {
    try {
      Map<String, String> sources = new LinkedHashMap<>();
      Pattern.compile("(?s)```java\n(.*?public class (\\w+).*?)```")
          .matcher(Files.readString(Path.of("../../docs", page)))
          .results()
          .forEach(block -> sources.put(block.group(2) + ".java", block.group(1)));
      return sources;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
