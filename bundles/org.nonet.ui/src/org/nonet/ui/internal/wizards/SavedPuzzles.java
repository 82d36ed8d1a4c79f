package org.nonet.ui.internal.wizards;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.nonet.collection.internal.Excerpt;
import org.nonet.core.model.Position;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.PuzzleFiles;

/** The puzzles in some files of any format, and in the {@code .puzzle} files under some folders. */
record SavedPuzzles(List<IResource> resources) implements Exportable {
  @Override
  public String description() {
    return "the puzzles saved in "
        + String.join(", ", resources.stream().map(IResource::getName).toList());
  }

  @Override
  public boolean isOnePuzzle() {
    return resources.size() == 1
        && resources.get(0) instanceof IFile file
        && PuzzleFiles.isOwn(file);
  }

  @Override
  public List<Position> read(IProgressMonitor monitor) throws IOException {
    List<Position> puzzles = new ArrayList<>();
    try {
      for (IResource resource : resources) {
        collect(resource, puzzles, SubMonitor.convert(monitor));
      }
    } catch (CoreException e) {
      throw new IOException(e.getMessage(), e);
    }
    return puzzles;
  }

  private static void collect(IResource resource, List<Position> puzzles, SubMonitor monitor)
      throws IOException, CoreException {
    monitor.checkCanceled();
    if (resource instanceof IFile file) {
      puzzles.addAll(Installed.transfers().openAll(PuzzleFiles.pathOf(file), Excerpt.MOST_AT_ONCE));
    } else if (resource instanceof IContainer folder) {
      for (IResource member : folder.members()) {
        if (!(member instanceof IFile file) || PuzzleFiles.isOwn(file)) {
          collect(member, puzzles, monitor);
        }
      }
    }
  }
}
