package org.nonet.swtbot.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.eclipse.swtbot.eclipse.finder.widgets.SWTBotEditor;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotTable;
import org.junit.jupiter.api.Test;
import org.nonet.core.model.Position;
import org.nonet.core.search.Search;
import org.nonet.testing.Corpus;
import org.nonet.testing.Grids;

/** A puzzle is pasted into a new file, traced to the end, and stepped through. */
class PasteAndStepTest extends JourneyCase {
  @Test
  void ownPuzzle() {
    journey(
        "own.puzzle",
        ".......71..83......2.......41....6.....87....7........6.3.4.......5..82..........");
  }

  @Test
  void puzzleFromTop1465() {
    journey("top.puzzle", Corpus.lines("solver/top1465.txt").get(0));
  }

  private void journey(String fileName, String line) {
    bot.menu("File").menu("New Puzzle…").click();
    SWTBot wizard = bot.shell("New Puzzle").bot();
    wizard.textWithLabel("File name:").setText(fileName);
    wizard.button("Finish").click();
    SWTBotEditor editor = bot.editorByTitle(fileName);
    editor.bot().label("Type the givens, or paste a puzzle.");
    editor.setFocus();

    paste(line);
    await("the pasted puzzle", () -> scene().position().line().equals(line));
    SWTBot log = bot.viewByTitle("Step Log").bot();
    await("the trace", () -> log.label(0).getText().startsWith("Solved in"));

    SWTBotTable steps = log.table();
    Position before = Grids.position(line);
    for (int row = 0; row < steps.rowCount(); row++) {
      log.toolbarButtonWithTooltip("Next step").click();
      assertEquals(before, scene().position());
      assertEquals(scene().step().orElseThrow().text(), steps.cell(row, "Step"));
      before = scene().step().orElseThrow().result();
    }
    bot.menu("Steps").menu("Apply up to Here").click();
    String solution =
        Search.solve(Grids.position(line), Grids.QUIET).solution().orElseThrow().line();
    await("the solution", () -> scene().position().line().equals(solution));
    assertTrue(editor.isDirty());
  }
}
