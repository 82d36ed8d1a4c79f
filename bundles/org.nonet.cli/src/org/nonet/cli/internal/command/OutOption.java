package org.nonet.cli.internal.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.command.WrongCallException;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.ExporterDescriptor;
import picocli.CommandLine.Option;

/** The option {@code --out} of an export. */
final class OutOption {
  private static final String USUAL_NAME = "sudoku";

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description = "The file or folder to write (default: sudoku.pdf and so on, if that is new).")
  private @Nullable Path out;

  boolean isGiven() {
    return out != null;
  }

  /** Returns the one exporter that makes this kind of file, or has it as its usual kind. */
  ExporterDescriptor exporter(List<ExporterDescriptor> installed) throws WrongCallException {
    Path given = out;
    String name = given == null ? "" : given.toString().toLowerCase(Locale.ROOT);
    List<ExporterDescriptor> fitting =
        installed.stream()
            .filter(it -> it.extensions().stream().anyMatch(kind -> name.endsWith("." + kind)))
            .toList();
    List<ExporterDescriptor> usual =
        fitting.stream().filter(it -> name.endsWith("." + it.extensions().get(0))).toList();
    if (usual.size() == 1) {
      return usual.get(0);
    }
    if (fitting.size() != 1) {
      List<String> ids =
          (fitting.isEmpty() ? installed : fitting).stream().map(ExporterDescriptor::id).toList();
      throw new WrongCallException(
          "--target TARGET is missing; choose from: " + String.join(", ", ids));
    }
    return fitting.get(0);
  }

  /** Returns where to write, which is none of the input files. */
  Path target(ExporterDescriptor exporter, List<String> inputs)
      throws WrongCallException, IOException {
    Path given = out;
    if (given == null) {
      return usual(exporter, Path.of(""));
    }
    checkName(exporter, given);
    requireApart(given, inputs);
    return given;
  }

  static void requireApart(Path target, List<String> inputs)
      throws WrongCallException, IOException {
    for (String input : inputs) {
      Path read = Path.of(input);
      if (Files.isRegularFile(target) && Files.exists(read) && Files.isSameFile(target, read)) {
        throw new WrongCallException(target + ": the export would replace its own input");
      }
    }
  }

  /** A file that the user did not name is never replaced. A folder guards its files itself. */
  static Path usual(ExporterDescriptor exporter, Path folder) throws WrongCallException {
    if (exporter.makesFolder()) {
      return folder.resolve(USUAL_NAME + "-" + exporter.id());
    }
    Path file = folder.resolve(USUAL_NAME + "." + exporter.extensions().get(0));
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new WrongCallException(file + " exists; to replace it, name it with --out");
    }
    return file;
  }

  private static void checkName(ExporterDescriptor exporter, Path out) throws WrongCallException {
    String extension;
    try {
      extension = exporter.extensionOf(out);
    } catch (ExportException e) {
      throw new WrongCallException(out + ": " + e.getMessage());
    }
    boolean isBare = !String.valueOf(out.getFileName()).contains(".");
    if (isBare && exporter.needsExtension() && !exporter.makesFolder() && isPlainFile(out)) {
      throw new WrongCallException(out + ": the file's name must end in ." + extension);
    }
  }

  /** Tells a file, present or to be made, from a pipe, a device or a link such as /dev/stdout. */
  private static boolean isPlainFile(Path path) {
    return Files.notExists(path, LinkOption.NOFOLLOW_LINKS)
        || Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
  }
}
