package org.nonet.core.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.nonet.core.internal.files.FileErrors;

/**
 * Puts files into a folder, all or none. It lists them there, and replaces only what is listed, so
 * that a user's own {@code index.html} is safe.
 */
final class ExportFolder {
  static final String LIST = ".nonet-export";

  private static final String OLD = ".old-";

  private final Path folder;

  ExportFolder(Path folder) {
    this.folder = folder;
  }

  /** Refuses a place that cannot take a folder. */
  void check() throws IOException {
    Path parent = folder.toAbsolutePath().getParent();
    if (Files.exists(folder, NOFOLLOW_LINKS) && !Files.isDirectory(folder)) {
      throw new IOException(refusal("it is not a folder"));
    }
    if (parent != null && !Files.isDirectory(parent)) {
      throw new IOException(refusal("there is no folder " + parent));
    }
  }

  void write(Map<String, ByteArrayOutputStream> files) throws IOException {
    boolean isNew = Files.notExists(folder);
    try {
      Set<String> ours = claim(files.keySet());
      Files.createDirectories(isNew ? folder : folder.toRealPath());
      stageAndMove(files, ours);
    } catch (IOException e) {
      if (isNew && Files.isDirectory(folder)) {
        Files.delete(folder);
      }
      throw new IOException(refusal(FileErrors.reason(e)), e);
    }
  }

  /** Returns these names and those of earlier exports. */
  private Set<String> claim(Set<String> names) throws IOException {
    Path list = folder.resolve(LIST);
    Set<String> ours = new TreeSet<>(Files.exists(list) ? Files.readAllLines(list) : List.of());
    for (String name : names) {
      Path file = folder.resolve(name);
      if (Files.exists(file, NOFOLLOW_LINKS)
          && !(ours.contains(name) && Files.isRegularFile(file, NOFOLLOW_LINKS))) {
        throw new IOException("its " + name + " is not from an earlier export");
      }
    }
    ours.addAll(names);
    return ours;
  }

  private void stageAndMove(Map<String, ByteArrayOutputStream> files, Set<String> ours)
      throws IOException {
    Path stage = Files.createTempDirectory(folder, ".nonet-");
    List<String> begun = new ArrayList<>();
    try {
      Files.write(stage.resolve(LIST), (String.join("\n", ours) + "\n").getBytes(UTF_8));
      for (Map.Entry<String, ByteArrayOutputStream> file : files.entrySet()) {
        Files.write(stage.resolve(file.getKey()), file.getValue().toByteArray());
      }
      for (String name : Stream.concat(Stream.of(LIST), files.keySet().stream()).toList()) {
        if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
          Files.move(folder.resolve(name), stage.resolve(OLD + name));
        }
        begun.add(name);
        Files.move(stage.resolve(name), folder.resolve(name));
      }
    } catch (IOException e) {
      // If this fails too, the stage is kept, since it holds the old files.
      takeBack(begun, stage);
      delete(stage);
      throw e;
    }
    delete(stage);
  }

  private void takeBack(List<String> names, Path stage) throws IOException {
    for (String name : names) {
      Files.deleteIfExists(folder.resolve(name));
      if (Files.exists(stage.resolve(OLD + name), NOFOLLOW_LINKS)) {
        Files.move(stage.resolve(OLD + name), folder.resolve(name));
      }
    }
  }

  private static void delete(Path stage) throws IOException {
    try (Stream<Path> files = Files.list(stage)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(stage);
  }

  private String refusal(String cause) {
    return "cannot write " + folder + ": " + cause;
  }
}
