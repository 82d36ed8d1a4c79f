package org.nonet.core.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.nonet.core.internal.files.TemporaryFiles;

/**
 * Writes a file whole or not at all. An existing file keeps its permissions, and a symbolic link
 * stays one. What is no regular file, such as a pipe, is written straight through.
 */
public final class AtomicFile {
  private static final int MAX_LINKS = 40;

  private AtomicFile() {}

  /** Writes what goes into a file. It may close the stream, and need not. */
  @FunctionalInterface
  public interface Content<E extends Exception> {
    /** Writes the whole content. */
    void writeTo(OutputStream out) throws IOException, E;
  }

  /** Replaces a file's content with these bytes, whole or not at all. */
  public static void write(Path target, byte[] bytes) throws IOException {
    AtomicFile.<IOException>write(target, out -> out.write(bytes));
  }

  /**
   * Writes the content. If anything throws, the target is as it was.
   *
   * @throws IOException the content's own, or one whose message names the file and the cause
   */
  public static <E extends Exception> void write(Path target, Content<E> content)
      throws IOException, E {
    check(target);
    if (isStream(target)) {
      try (FileChannel channel = open(target, target, StandardOpenOption.APPEND)) {
        fill(target, channel, content);
      }
    } else {
      replace(target, followLinks(target), content);
    }
  }

  /**
   * Refuses what {@link #write} would refuse at once, for a caller whose content is slow to make.
   */
  public static void check(Path target) throws IOException {
    if (Files.isDirectory(target)) {
      throw refusal(target, "it is a folder");
    }
    if (isStream(target)) {
      return;
    }
    Path file = followLinks(target);
    if (Files.notExists(file.getParent())) {
      throw refusal(target, "there is no folder " + file.getParent());
    }
    if (Files.exists(file) && isReadOnly(file)) {
      throw refusal(target, "it is read-only");
    }
  }

  private static boolean isStream(Path target) {
    return Files.exists(target) && !Files.isRegularFile(target) || isOpenStream(target);
  }

  /** Replacing the file behind a redirected standard output would cut the shell off from it. */
  private static boolean isOpenStream(Path target) {
    Path path = target.toAbsolutePath();
    return path.startsWith("/dev/stdout")
        || path.startsWith("/dev/stderr")
        || path.startsWith("/dev/fd")
        || path.startsWith("/proc/self/fd");
  }

  private static Path followLinks(Path target) throws IOException {
    Path file = target.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MAX_LINKS) {
        throw refusal(target, "its symbolic links form a loop");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file;
  }

  private static <E extends Exception> void replace(Path target, Path file, Content<E> content)
      throws IOException, E {
    // Not Files.createTempFile, whose files only the owner may read.
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = file.resolveSibling(".nonet-" + unique + ".tmp");
    FileChannel channel =
        TemporaryFiles.create(
            temporary, () -> open(target, temporary, StandardOpenOption.CREATE_NEW));
    try {
      try (channel) {
        attempt(target, () -> copyPermissions(file, temporary));
        fill(target, channel, content);
        attempt(target, () -> channel.force(true));
      }
      attempt(target, () -> Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(temporary);
      TemporaryFiles.forget(temporary);
    }
  }

  /** Looks at the permissions too, since everything is writable to an administrator. */
  private static boolean isReadOnly(Path file) throws IOException {
    if (!Files.isWritable(file)) {
      return true;
    }
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    return view != null
        && !view.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE);
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null && Files.exists(from)) {
      Files.setPosixFilePermissions(to, view.readAttributes().permissions());
    }
  }

  private static FileChannel open(Path target, Path file, StandardOpenOption how)
      throws IOException {
    try {
      return FileChannel.open(file, StandardOpenOption.WRITE, how);
    } catch (AccessDeniedException e) {
      String where = file.equals(target) ? "" : " in " + file.getParent();
      throw refusal(target, "no permission to write" + where);
    } catch (FileSystemException e) {
      throw refusal(target, FileErrors.reason(e));
    }
  }

  private static <E extends Exception> void fill(
      Path target, FileChannel channel, Content<E> content) throws IOException, E {
    OutputStream out = new BufferedOutputStream(new Sink(target, channel));
    content.writeTo(out);
    out.flush();
  }

  private interface Action {
    void run() throws IOException;
  }

  private static void attempt(Path target, Action action) throws IOException {
    try {
      action.run();
    } catch (IOException e) {
      throw new IOException(refusal(target, FileErrors.reason(e)).getMessage(), e);
    }
  }

  private static IOException refusal(Path target, String cause) {
    return new IOException("cannot write " + target + ": " + cause);
  }

  /** Names the file when the disk is full, and leaves the channel open when it is closed. */
  private static final class Sink extends OutputStream {
    private final Path target;
    private final OutputStream out;

    Sink(Path target, FileChannel channel) {
      this.target = target;
      out = Channels.newOutputStream(channel);
    }

    @Override
    public void write(int value) throws IOException {
      attempt(target, () -> out.write(value));
    }

    @Override
    @NonNullByDefault({})
    public void write(byte[] bytes, int offset, int length) throws IOException {
      attempt(target, () -> out.write(bytes, offset, length));
    }
  }
}
