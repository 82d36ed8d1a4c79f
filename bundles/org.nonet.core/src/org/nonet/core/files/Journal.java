package org.nonet.core.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Keeps unsaved edits in a folder, so that they outlive the process. It writes on a thread of its
 * own, and of a burst of edits only the last.
 */
public final class Journal {
  /** Keeps text as it is. */
  public static final Storage<String> TEXT =
      new Storage<>() {
        @Override
        public String read(Path file) throws IOException {
          return Files.readString(file);
        }

        @Override
        public void write(Path file, String text) throws IOException {
          AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
        }
      };

  private static final long DELAY_MILLIS = 300;
  private static final String OWNER = ".owner";
  private static final String BASE = ".base";
  private static final String EDITED = ".edited";

  /** Reads one kind of content, and writes it whole or not at all. */
  public interface Storage<T> {
    /** Reads back what {@link #write} wrote. */
    T read(Path file) throws IOException;

    /** Saves the content in a file. */
    void write(Path file, T content) throws IOException;
  }

  /** The file that some edits are meant for, and the id of the editor that made them. */
  public record Owner(String file, String editor) {}

  /** Edited content, and what the file held when editing began, if there was one. */
  public record Unsaved<T>(Optional<T> base, T edited) {}

  private interface Chore {
    void run() throws IOException;
  }

  private final Path folder;
  private final Map<Owner, Runnable> pending = new ConcurrentHashMap<>();
  private final ScheduledExecutorService writer =
      Executors.newSingleThreadScheduledExecutor(
          work -> {
            Thread thread = new Thread(work, "Journal");
            thread.setDaemon(true);
            return thread;
          });

  /** Takes the folder in which the entries are kept. */
  public Journal(Path folder) {
    this.folder = folder;
  }

  /** Notes an owner's edits in place of its earlier ones. They are written a moment later. */
  public <T> void keep(
      Owner owner, Storage<T> storage, Unsaved<T> unsaved, Consumer<IOException> onFailure) {
    later(owner, () -> write(owner, storage, unsaved), DELAY_MILLIS, onFailure);
  }

  /** Forgets an owner's edits, once they are saved or given up. */
  public void clear(Owner owner, Consumer<IOException> onFailure) {
    later(owner, () -> delete(owner), 0, onFailure);
  }

  private void later(Owner owner, Chore chore, long delay, Consumer<IOException> onFailure) {
    pending.put(
        owner,
        () -> {
          try {
            chore.run();
          } catch (IOException e) {
            onFailure.accept(e);
          }
        });
    writer.schedule(this::flush, delay, TimeUnit.MILLISECONDS);
  }

  /** Does at once what is waiting to be done. */
  public synchronized void flush() {
    for (Owner owner : List.copyOf(pending.keySet())) {
      pending.remove(owner).run();
    }
  }

  /** The owner's file comes last and goes first, so that an entry is never seen half made. */
  private <T> void write(Owner owner, Storage<T> storage, Unsaved<T> unsaved) throws IOException {
    Files.createDirectories(folder);
    storage.write(path(owner, EDITED), unsaved.edited());
    if (unsaved.base().isPresent()) {
      storage.write(path(owner, BASE), unsaved.base().get());
    } else {
      Files.deleteIfExists(path(owner, BASE));
    }
    if (Files.notExists(path(owner, OWNER))) {
      AtomicFile.write(path(owner, OWNER), describe(owner));
    }
  }

  private void delete(Owner owner) throws IOException {
    for (String part : List.of(OWNER, EDITED, BASE)) {
      Files.deleteIfExists(path(owner, part));
    }
  }

  /** Reads an owner's edits from the disk. */
  public synchronized <T> Optional<Unsaved<T>> find(Owner owner, Storage<T> storage)
      throws IOException {
    flush();
    if (!Files.exists(path(owner, OWNER))) {
      return Optional.empty();
    }
    Path base = path(owner, BASE);
    return Optional.of(
        new Unsaved<>(
            Files.exists(base) ? Optional.of(storage.read(base)) : Optional.empty(),
            storage.read(path(owner, EDITED))));
  }

  /** Returns whose edits are kept, once all that is waiting has been written. */
  public synchronized List<Owner> owners() throws IOException {
    flush();
    List<Owner> owners = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + OWNER)) {
        for (Path file : files) {
          String[] parts = Files.readString(file).split("\n", 2);
          if (parts.length == 2) {
            owners.add(new Owner(parts[1], parts[0]));
          }
        }
      }
    }
    return owners;
  }

  private Path path(Owner owner, String part) {
    return folder.resolve(UUID.nameUUIDFromBytes(describe(owner)) + part);
  }

  private static byte[] describe(Owner owner) {
    return (owner.editor() + "\n" + owner.file()).getBytes(StandardCharsets.UTF_8);
  }
}
