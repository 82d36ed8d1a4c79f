package org.nonet.ui.internal.wizards;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.format.FileSelection;
import org.nonet.core.format.PuzzleFolder;
import org.nonet.core.format.PuzzleInput;
import org.nonet.core.model.Position;
import org.nonet.core.toolkit.Words;
import org.nonet.play.internal.Phrases;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.PuzzleFiles;

/** The puzzles in some files and under some folders, in any format. */
record SavedPuzzles(List<IResource> resources) implements Exportable {
  @Override
  public String description() {
    return "the puzzles saved in "
        + String.join(", ", resources.stream().map(IResource::getName).toList());
  }

  @Override
  public String describeInFull(IProgressMonitor monitor) throws IOException {
    if (isOnePuzzle()) {
      return description();
    }
    PuzzleFolder folders = new PuzzleFolder(input());
    FileSelection selection = gather(folders, monitor);
    List<String> idle =
        folders.withoutPuzzles().stream().map(file -> String.valueOf(file.getFileName())).toList();
    return "%s: %s from %s%s%s"
        .formatted(
            description(),
            Words.count(selection.puzzles().size(), "puzzle"),
            Words.count(selection.fileCount(), "file"),
            idle.isEmpty() ? "" : "; none was found in " + Phrases.list(idle),
            selection.notices().stream().findFirst().map("; "::concat).orElse(""));
  }

  @Override
  public boolean isOnePuzzle() {
    return resources.size() == 1
        && resources.get(0) instanceof IFile file
        && PuzzleFiles.isOwn(file);
  }

  @Override
  public List<Position> read(IProgressMonitor monitor) throws IOException {
    return gather(new PuzzleFolder(input()), monitor).puzzles();
  }

  private static PuzzleInput input() {
    return new PuzzleInput(Installed.extensions().formats());
  }

  private FileSelection gather(PuzzleFolder folders, IProgressMonitor monitor) throws IOException {
    FileSelection selection = new FileSelection(input(), MOST_PUZZLES);
    for (IFile file : files()) {
      Path path = PuzzleFiles.pathOf(file);
      if (resources.contains(file) || folders.takes(path)) {
        selection.add(path, monitor);
      }
    }
    return selection;
  }

  /** A file counts once, also if its folder is chosen too. Hidden ones count only if chosen. */
  private Set<IFile> files() throws IOException {
    Set<IFile> files = new LinkedHashSet<>();
    try {
      for (IResource chosen : resources) {
        chosen.accept(
            member -> {
              boolean counts = member.equals(chosen) || !member.getName().startsWith(".");
              if (counts && member instanceof IFile file) {
                files.add(file);
              }
              return counts;
            });
      }
    } catch (CoreException e) {
      throw new IOException(e.getMessage(), e);
    }
    return files;
  }
}
