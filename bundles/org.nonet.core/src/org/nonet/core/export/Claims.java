package org.nonet.core.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What each export of a project writes and reads, so that none replaces what another needs. */
final class Claims {
  private record Claim(Path path, Path exportFile) {
    /** A project may be checked out on a disk that ignores case. */
    boolean isFor(Path other) {
      return path.toString().equalsIgnoreCase(other.toString());
    }
  }

  private final ProjectFolder project;
  private final List<Claim> outputs = new ArrayList<>();
  private final List<Claim> inputs = new ArrayList<>();

  Claims(ProjectFolder project) {
    this.project = project;
  }

  void add(SavedExport export) throws IOException {
    outputs.add(new Claim(export.output(), export.file()));
    for (Path input : export.inputs()) {
      if (!Files.isDirectory(input)) {
        inputs.add(new Claim(Files.exists(input) ? input.toRealPath() : input, export.file()));
      }
    }
  }

  boolean isOutput(Path path) {
    return outputs.stream().anyMatch(claim -> claim.isFor(path));
  }

  /** Refuses a path that another export writes, or that any names as its input. */
  void requireFree(Path path, SavedExport writer) throws IOException {
    for (Claim claim : outputs) {
      if (claim.isFor(path) && !claim.exportFile().equals(writer.file())) {
        throw taken(claim, "is also the output of");
      }
    }
    for (Claim claim : inputs) {
      if (claim.isFor(path)) {
        throw taken(claim, "is an input of");
      }
    }
  }

  private IOException taken(Claim claim, String relation) {
    Path root = project.root();
    return new IOException(
        root.relativize(claim.path()) + " " + relation + " " + root.relativize(claim.exportFile()));
  }
}
