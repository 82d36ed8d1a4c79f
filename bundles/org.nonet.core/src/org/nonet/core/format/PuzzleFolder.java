package org.nonet.core.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.nonet.core.files.FileErrors;
import org.nonet.core.internal.files.ExportRecord;
import org.nonet.core.internal.files.Folders;

/**
 * Picks the puzzle files out of folders: those with the ending of a format that hold a puzzle, and
 * that no export wrote.
 */
public final class PuzzleFolder {
  /** What to say of each file {@link #withoutPuzzles}. */
  public static final String PASSED_OVER = "there is no puzzle in it; it is passed over";

  private final PuzzleInput input;
  private final List<Path> withoutPuzzles = new ArrayList<>();

  /** Takes the reader that knows the installed formats. */
  public PuzzleFolder(PuzzleInput input) {
    this.input = input;
  }

  /**
   * Returns the puzzle files in and below a folder, but for hidden ones. Each folder's files and
   * subfolders come in the order of their names.
   *
   * @throws IOException naming the folder, if there are none
   */
  public List<Path> filesIn(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    collect(folder, files, new HashSet<>());
    if (files.isEmpty()) {
      throw new IOException(folder + ": there is no puzzle file in this folder");
    }
    return files;
  }

  /** Symbolic links may lead to a folder again. */
  private void collect(Path folder, List<Path> files, Set<Path> visited) throws IOException {
    if (visited.add(folder.toRealPath())) {
      for (Path member : Folders.visibleMembers(folder)) {
        if (Files.isDirectory(member)) {
          collect(member, files, visited);
        } else if (takes(member)) {
          files.add(member);
        }
      }
    }
  }

  /** Tells whether a file that lies in a chosen folder counts. */
  public boolean takes(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    boolean isPipeOrDevice = Files.exists(file) && !Files.isRegularFile(file);
    if (!input.knowsEndingOf(name) || isPipeOrDevice) {
      return false;
    }
    try {
      // Nothing but a puzzle has Nonet's own ending, so a fault in such a file must be heard of.
      return name.endsWith(".puzzle") || !ExportRecord.isExported(file) && holdsPuzzle(file);
    } catch (IOException toldWhenItIsRead) {
      return true;
    }
  }

  private boolean holdsPuzzle(Path file) throws IOException {
    try (InputStream in = FileErrors.open(file);
        EntryReader reader = input.open(file.toString(), in, problem -> {})) {
      if (reader.next() != null) {
        return true;
      }
    }
    withoutPuzzles.add(file);
    return false;
  }

  /** Returns the files so far that had a format's ending but no puzzle, such as a page of notes. */
  public List<Path> withoutPuzzles() {
    return List.copyOf(withoutPuzzles);
  }
}
