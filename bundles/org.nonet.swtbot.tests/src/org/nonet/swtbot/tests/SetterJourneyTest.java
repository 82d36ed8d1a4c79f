package org.nonet.swtbot.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.printing.PrintDialog;
import org.eclipse.swtbot.swt.finder.SWTBot;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotShell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nonet.core.model.Position;
import org.nonet.testing.Grids;
import org.nonet.testing.journeys.NativeDialogs;
import org.nonet.testing.journeys.Paper;
import org.nonet.testing.journeys.Setting;
import org.nonet.testing.journeys.SystemKeys;
import org.nonet.ui.internal.PuzzleFiles;

/** A setter builds a symmetric puzzle that needs an X-wing, and prints it. */
class SetterJourneyTest extends JourneyCase {
  @AfterEach
  void removeWhatWasMade() throws Exception {
    IProject samples = PuzzleFiles.usualProject();
    samples.refreshLocal(IResource.DEPTH_ONE, null);
    for (String name : List.of("My puzzle.pdf", "wings.pdf", "wings.txt")) {
      samples.getFile(name).delete(true, null);
    }
  }

  @Test
  void byHandAndOntoPaper() throws Exception {
    startFromWelcome("Set one by hand");
    bot.editorByTitle("My puzzle").bot().label("Type the givens, or paste a puzzle.");
    String mine = "1.2.3" + ".".repeat(76);
    paste(mine);
    await("the clues", () -> scene().position().line().equals(mine));
    bot.viewByTitle("Setter").bot().comboBox("None").setSelection("Half turn");
    menu("Setter").menu("Add Clues to Need a Rule…").click();
    SWTBot chooser = bot.shell("Add Clues to Need a Rule").bot();
    chooser.text().setText("X-w");
    await("the X-wing", () -> chooser.table().rowCount() == 1);
    chooser.button("OK").click();
    await("further clues", () -> !scene().position().line().equals(mine));

    Position made = scene().position();
    assertTrue(made.line().matches("1.2.3.*"), made.line());
    Setting.assertSymmetricAndNeedsXWing(made);

    NativeDialogs.printToFileOnly();
    menu("File").menu("Print…").click();
    SWTBotShell wizard = bot.shell("Print Puzzles").activate();
    wizard.bot().button("Print…").click();
    new SystemKeys().confirm(PrintDialog.class);
    Path printout = PuzzleFiles.pathOf(PuzzleFiles.usualProject().getFile("My puzzle.pdf"));
    await("the printout", () -> !wizard.isOpen() && Paper.isComplete(printout));
    Paper.assertPrintoutShows(printout, made);
  }

  @Test
  void byTheGeneratorAndIntoABook() throws Exception {
    startFromWelcome("Generate some to order");
    SWTBot wizard = bot.shell("New Puzzles").bot();
    wizard.spinner().setSelection(2);
    await("the rules", () -> wizard.comboBoxWithLabel("Needs:").itemCount() > 1);
    wizard.comboBoxWithLabel("Needs:").setSelection("X-wing");
    wizard.comboBoxWithLabel("Symmetry:").setSelection("Half turn");
    wizard.textWithLabel("Seed:").setText("1");
    await("the request", () -> wizard.button("Next >").isEnabled());
    wizard.button("Next >").click();
    wizard.textWithLabel("File name:").setText("wings.txt");
    wizard.button("Next >").click();
    await(
        "the puzzles",
        () -> wizard.button("Finish").isEnabled() && !wizard.button("Stop").isEnabled());
    wizard.button("Finish").click();
    bot.editorByTitle("wings.txt").bot().label("2 puzzles");

    IFile list = PuzzleFiles.usualProject().getFile("wings.txt");
    List<Position> made = list.readString().lines().map(Grids::position).toList();
    assertEquals(2, made.size());
    made.forEach(Setting::assertSymmetricAndNeedsXWing);

    menu("File").menu("Export…").click();
    SWTBot export = bot.shell("Export").bot();
    export.comboBoxWithLabel("Export as:").setSelection("PDF book");
    export.button("Finish").click();
    bot.shell("Exported").bot().button("Close").click();
    Paper.assertBookHolds(PuzzleFiles.pathOf(list).resolveSibling("wings.pdf"), made);
  }
}
