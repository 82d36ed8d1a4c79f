package org.nonet.ui.analysis.internal.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IWorkbenchPage;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Step;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.editor.GridEditor;
import org.nonet.ui.internal.editor.StepBoards;

/** Keeps the positions in which rules erred as files, so that a mended rule can be tried again. */
final class Counterexamples {
  private static final String PROJECT = "Counterexamples";

  private Counterexamples() {}

  /** Returns a file with this position. None is ever overwritten. */
  static synchronized IFile save(String ruleId, Position position)
      throws CoreException, IOException, ContributionException {
    String text = Installed.extensions().formats().get("puzzle").text(position);
    byte[] content = text.getBytes(StandardCharsets.UTF_8);
    IProject project = PuzzleFiles.openProject(PROJECT);
    project.refreshLocal(IResource.DEPTH_ONE, null);
    String stem = ruleId.replaceAll("[^\\p{L}\\p{N}_-]", "-");
    for (int copy = 1; ; copy++) {
      IFile file = project.getFile(stem + (copy == 1 ? "" : "-" + copy) + ".puzzle");
      if (!file.exists()) {
        file.create(content, false, false, null);
        return file;
      }
      if (Arrays.equals(file.readAllBytes(), content)) {
        return file;
      }
    }
  }

  /** Opens the file, and draws the step as soon as the editor has a board. */
  static void open(IWorkbenchPage page, IFile file, Optional<Step> step) {
    PuzzleFiles.open(page, file);
    if (page.getActiveEditor() instanceof GridEditor editor && editor.file().equals(file)) {
      StepBoards.show(editor, step);
    }
  }
}
