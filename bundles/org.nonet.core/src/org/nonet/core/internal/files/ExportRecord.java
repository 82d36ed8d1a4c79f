package org.nonet.core.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files that exports wrote into a folder, with their checksums, in the format of {@code
 * sha256sum}. Nonet 0.1.0 listed the names alone.
 */
public final class ExportRecord {
  public static final String NAME = ".nonet-export";

  private static final Pattern WITH_CHECKSUM = Pattern.compile("([0-9a-f]{64})  (.+)");

  /** An export writes its files within this time of the record. */
  private static final Duration WRITING_TIME = Duration.ofSeconds(1);

  private final Path file;
  private final Map<String, String> checksums = new TreeMap<>();

  public ExportRecord(Path folder) throws IOException {
    file = folder.resolve(NAME);
    if (Files.isRegularFile(file)) {
      for (String line : new String(Files.readAllBytes(file), UTF_8).lines().toList()) {
        Matcher parts = WITH_CHECKSUM.matcher(line);
        if (parts.matches()) {
          checksums.put(parts.group(2), parts.group(1));
        } else if (!line.isEmpty()) {
          checksums.put(line, "");
        }
      }
    }
  }

  /** Tells whether a file is as an export left it. */
  public static boolean isExported(Path other) throws IOException {
    ExportRecord record = new ExportRecord(other.resolveSibling(""));
    String name = String.valueOf(other.getFileName());
    return record.lists(name) && record.holds(name, Files.readAllBytes(other));
  }

  public boolean lists(String name) {
    return checksums.containsKey(name);
  }

  public boolean hasChecksum(String name) {
    return !checksums.getOrDefault(name, "").isEmpty();
  }

  /** Tells whether this is known to be what was last exported under the name. */
  public boolean holds(String name, byte[] content) {
    return checksum(content).equals(checksums.get(name));
  }

  public boolean isOlderThan(Path other) throws IOException {
    return Files.getLastModifiedTime(file)
        .toInstant()
        .plus(WRITING_TIME)
        .isBefore(Files.getLastModifiedTime(other).toInstant());
  }

  public void put(String name, byte[] content) {
    checksums.put(name, checksum(content));
  }

  public byte[] bytes() {
    StringBuilder text = new StringBuilder();
    checksums.forEach(
        (name, sum) -> text.append(sum.isEmpty() ? "" : sum + "  ").append(name).append('\n'));
    return text.toString().getBytes(UTF_8);
  }

  private static String checksum(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
