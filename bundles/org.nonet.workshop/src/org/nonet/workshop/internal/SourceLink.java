package org.nonet.workshop.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The place that a line of a stack trace names.
 *
 * @param project empty if the class is not a project's
 * @param type the top-level type that the file is named after, with its package
 * @param line counted from 1
 * @param start the offset of the file's name within the trace's line
 * @param end the offset after the line number
 */
public record SourceLink(String project, String type, int line, int start, int end) {
  private static final Pattern FRAME =
      Pattern.compile(
          "(?U)^\\s*(?:at )?(?:(?<project>[^/]+)//|[^/]+/)?(?<package>[\\w.]+\\.)?[\\w$]+\\.[\\w$<>]+"
              + "\\((?<file>[^():]+)\\.java:(?<line>\\d{1,9})\\)");

  public static Optional<SourceLink> in(String text) {
    Matcher frame = FRAME.matcher(text);
    if (!text.contains(".java:") || !frame.find()) {
      return Optional.empty();
    }
    return Optional.of(
        new SourceLink(
            Objects.toString(frame.group("project"), ""),
            Objects.toString(frame.group("package"), "") + frame.group("file"),
            Integer.parseInt(frame.group("line")),
            frame.start("file"),
            frame.end("line")));
  }

  /** A file's folder need not match its package, so among namesakes the text decides. */
  public Optional<SourceFile> fileAmong(List<SourceFile> files) {
    int dot = type.lastIndexOf('.');
    String name = "/" + type.substring(dot + 1) + SourceFile.EXTENSION;
    List<SourceFile> named =
        files.stream().filter(file -> ("/" + file.path()).endsWith(name)).toList();
    Pattern packageLine = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)");
    return named.stream()
        .filter(
            file ->
                packageLine
                    .matcher(file.text())
                    .results()
                    .findFirst()
                    .map(found -> found.group(1) + ".")
                    .orElse("")
                    .equals(type.substring(0, dot + 1)))
        .findFirst()
        .or(() -> named.stream().findFirst());
  }
}
