package org.nonet.core.export;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nonet.core.files.FileErrors;
import org.nonet.core.internal.files.ExportRecord;
import org.nonet.core.internal.files.TemporaryFiles;

/**
 * Puts files into a folder, all or none. It replaces only what an earlier export wrote and nobody
 * has changed since, so a user's own {@code index.html} and edited style sheet are safe.
 */
final class ExportFolder {
  private static final String BACKUP = ".backup-";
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
    commit(() -> changes(files));
  }

  /**
   * Writes a file that is a whole export. An edit then stands in its way, new version or not.
   *
   * @param replacesAny whether the user has agreed to lose what is there
   */
  void writeFile(Path file, byte[] content, boolean replacesAny) throws IOException {
    String name = String.valueOf(file.getFileName());
    ExportRecord record = new ExportRecord(folder);
    boolean isCurrent = has(file, content);
    if (Files.exists(file) && !isCurrent && !replacesAny && !ExportRecord.isExported(file)) {
      String cause =
          record.lists(name) ? "was changed after the last build" : "is not from a build";
      throw new IOException(name + " " + cause + "; move it away to get a new one");
    }
    record.put(name, content);
    Map<String, byte[]> changes = new LinkedHashMap<>(isCurrent ? Map.of() : Map.of(name, content));
    changes.put(ExportRecord.NAME, record.bytes());
    commit(() -> changes);
  }

  private static boolean has(Path file, byte[] content) throws IOException {
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        && Files.size(file) == content.length
        && Arrays.equals(Files.readAllBytes(file), content);
  }

  private void commit(TemporaryFiles.Work<Map<String, byte[]>> plan) throws IOException {
    TemporaryFiles.uninterrupted(
        () -> {
          boolean isNew = Files.notExists(folder);
          try {
            Map<String, byte[]> changes = plan.run();
            Files.createDirectories(isNew ? folder : folder.toRealPath());
            stageAndMove(changes);
            return changes;
          } catch (IOException e) {
            if (isNew && Files.isDirectory(folder)) {
              Files.delete(folder);
            }
            throw new IOException(refusal(FileErrors.reason(e)), e);
          }
        });
  }

  /** Returns all that is to be written, by name. */
  private Map<String, byte[]> changes(Map<String, ByteArrayOutputStream> files) throws IOException {
    ExportRecord record = new ExportRecord(folder);
    Map<String, byte[]> changes = new LinkedHashMap<>();
    for (Map.Entry<String, ByteArrayOutputStream> file : files.entrySet()) {
      String name = file.getKey();
      byte[] content = file.getValue().toByteArray();
      if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
        changes.putAll(replacing(name, content, record));
      } else {
        changes.put(name, content);
      }
      record.put(name, content);
    }
    changes.put(ExportRecord.NAME, record.bytes());
    return changes;
  }

  /** Returns what to write where the name is taken, or refuses if the user's work would be lost. */
  private Map<String, byte[]> replacing(String name, byte[] content, ExportRecord record)
      throws IOException {
    Path file = folder.resolve(name);
    if (has(file, content)) {
      return Map.of();
    }
    if (!record.lists(name) || !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      throw new IOException("its " + name + " is not from an earlier export");
    }
    byte[] present = Files.readAllBytes(file);
    // An edited file, for which the export has nothing new.
    if (record.holds(name, content)) {
      return Map.of();
    }
    if (record.holds(name, present)) {
      return Map.of(name, content);
    }
    // Copying a folder changes the times, so without a checksum they cannot rule out an edit.
    String backup = BACKUP + name;
    if (!record.hasChecksum(name)
        && !record.isOlderThan(file)
        && Files.notExists(folder.resolve(backup), NOFOLLOW_LINKS)) {
      return Map.of(name, content, backup, present);
    }
    throw new IOException(
        "its " + name + " was edited after the last export; move it away to get a new one");
  }

  private void stageAndMove(Map<String, byte[]> files) throws IOException {
    Path stage = Files.createTempDirectory(folder, ".nonet-");
    List<String> begun = new ArrayList<>();
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Files.write(stage.resolve(file.getKey()), file.getValue());
      }
      for (String name : files.keySet()) {
        if (Files.isDirectory(folder.resolve(name), NOFOLLOW_LINKS)) {
          throw new IOException("its " + name + " is a folder");
        }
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
