package org.nonet.ui.internal.editor;

import java.util.Optional;
import org.eclipse.ui.IWorkbenchPage;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.rule.Step;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.Untitled;
import org.nonet.ui.internal.Widgets;

/** Puts steps that were found elsewhere on a board. */
public final class StepBoards {
  private StepBoards() {}

  /**
   * Opens the step's position as an untitled puzzle, and draws the step if it concludes anything.
   */
  public static void open(IWorkbenchPage page, String name, Step step) {
    String line = PuzzleLine.ofGame(step.position());
    String fileName = name.replaceAll("[^\\p{L}\\p{N} ._-]", "-");
    Untitled.open(page, PuzzleFiles.usualProject(), fileName, line, Ids.GRID_EDITOR);
    if (page.getActiveEditor() instanceof GridEditor editor) {
      boolean concludes = !step.placements().isEmpty() || !step.removals().isEmpty();
      show(editor, Optional.of(step).filter(any -> concludes));
    }
  }

  /** Draws the step as soon as the editor has a board. */
  public static void show(GridEditor editor, Optional<Step> step) {
    // The step log clears the board when it turns to a game, so it must go first.
    editor.whenReady(pane -> Widgets.whileAlive(pane).execute(() -> pane.showStep(step)));
  }
}
