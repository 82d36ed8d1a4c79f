package org.nonet.ui.analysis.internal.compare;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.analysis.internal.compare.ComparedPuzzle;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.format.Entry;
import org.nonet.core.format.EntryWriter;
import org.nonet.core.model.Position;
import org.nonet.core.toolkit.Words;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.wizards.Exportable;

/**
 * Some puzzles of a comparison, on their way to the clipboard, a file or an exporter.
 *
 * @param adjective says which these are, such as {@code selected}
 */
record ChosenPuzzles(List<ComparedPuzzle> puzzles, String adjective) implements Exportable {
  /** A line a puzzle, with its layout, candidates and comment. */
  private static final String FORMAT = "list";

  @Override
  public String description() {
    String kind = adjective + " puzzle";
    return "the " + (puzzles.size() == 1 ? kind : Words.count(puzzles.size(), kind));
  }

  @Override
  public List<Position> read(IProgressMonitor monitor) throws IOException {
    if (puzzles.size() > MOST_PUZZLES) {
      throw new IOException(
          "At most " + Words.number(MOST_PUZZLES) + " puzzles can be exported at once.");
    }
    return puzzles.stream().map(ComparedPuzzle::entry).map(Entry::titled).toList();
  }

  /** Belongs in a job. */
  byte[] bytes() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (EntryWriter writer = Installed.extensions().formats().get(FORMAT).write(out)) {
      for (ComparedPuzzle puzzle : puzzles) {
        writer.write(puzzle.entry());
      }
    } catch (ContributionException e) {
      throw new IOException(e.getMessage(), e);
    }
    return out.toByteArray();
  }
}
