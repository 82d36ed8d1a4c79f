package org.nonet.core.internal.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.nonet.core.files.FileErrors;

/** Lists folders in the same way on every system. */
public final class Folders {
  private Folders() {}

  /** Returns the files and subfolders that are not hidden, in the order of their names. */
  public static List<Path> visibleMembers(Path folder) throws IOException {
    List<Path> members = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "[!.]*")) {
      entries.forEach(members::add);
    } catch (IOException e) {
      throw FileErrors.locate(folder, e);
    }
    members.sort(Comparator.comparing(Path::toString));
    return members;
  }
}
