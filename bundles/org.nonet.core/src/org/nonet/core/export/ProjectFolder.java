package org.nonet.core.export;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.nonet.core.internal.files.Folders;

/**
 * The bounds of a project. Its paths here are all below the real one of its folder.
 *
 * @param named the folder as the caller knows it, which may be through a symbolic link
 */
record ProjectFolder(Path named, Path root) {
  static ProjectFolder at(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IOException(folder + " is not a folder");
    }
    return new ProjectFolder(folder.toAbsolutePath().normalize(), folder.toRealPath());
  }

  /** Takes a path of the caller's. */
  Path own(Path path) {
    Path full = path.toAbsolutePath().normalize();
    return full.startsWith(named) ? root.resolve(named.relativize(full)) : full;
  }

  /** Returns the files with an extension, but for hidden ones and those of nested projects. */
  List<Path> files(String extension) throws IOException {
    List<Path> files = new ArrayList<>();
    collect(root, "." + extension, files);
    return files;
  }

  private static void collect(Path folder, String ending, List<Path> files) throws IOException {
    for (Path member : Folders.visibleMembers(folder)) {
      if (Files.isDirectory(member, NOFOLLOW_LINKS)) {
        if (!Files.exists(member.resolve(".project"))) {
          collect(member, ending, files);
        }
      } else if (member.toString().endsWith(ending)
          && (Files.isRegularFile(member) || Files.notExists(member))) {
        // A link to nothing is listed, so that reading it says what is wrong.
        files.add(member);
      }
    }
  }

  /** Returns a path as the file of an export states it. */
  static String relative(Path path, Path exportFile) {
    String steps = exportFile.resolveSibling("").relativize(path).toString();
    return steps.isEmpty() ? "." : steps.replace(File.separatorChar, '/');
  }

  /**
   * Refuses a place outside or in a nested project, and the hidden folders in which other programs
   * keep their own.
   */
  void requireWritable(Path path) throws IOException {
    if (!path.startsWith(root)) {
      throw new IOException(path + " lies outside the project");
    }
    Path part = root;
    for (Path name : root.relativize(path)) {
      part = part.resolve(name);
      if (name.toString().startsWith(".")) {
        throw new IOException(root.relativize(part) + " is hidden, and a build leaves it alone");
      }
      if (Files.isSymbolicLink(part)) {
        throw new IOException(
            root.relativize(part) + " is a symbolic link, and a build writes through none");
      }
      if (Files.exists(part.resolve(".project"))) {
        throw new IOException(root.relativize(part) + " is another project");
      }
      if (!part.equals(path) && Files.exists(part) && !Files.isDirectory(part)) {
        throw new IOException(root.relativize(part) + " is not a folder");
      }
    }
  }
}
