package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.junit.jupiter.api.Test;
import org.nonet.core.search.Search;
import org.nonet.testing.Grids;
import org.nonet.ui.internal.editor.GridEditor;

class SamplesTest extends WorkbenchCase {
  @Test
  void firstStartShowsASampleWithItsCandidatesAndSteps() {
    editor = (GridEditor) bot.ui(() -> page().getActiveEditor());

    assertEquals("Samples", editor.file().getProject().getName());
    bot.awaitText("one solution");
    bot.awaitText("Solved in");
    bot.awaitEqual(bot.ui(() -> game().position()), () -> candidates().scene().position());
    bot.screenshot("first-start");
  }

  @Test
  void everySampleOpensAndHasOneSolution() throws Exception {
    int opened = 0;
    for (IResource sample :
        ResourcesPlugin.getWorkspace().getRoot().getProject("Samples").members()) {
      if ("puzzle".equals(sample.getFileExtension())) {
        open((IFile) sample);
        assertEquals(1, Search.count(bot.ui(() -> game().position()), 2, Grids.QUIET));
        bot.awaitText("Solved in");
        bot.screenshot("sample-" + sample.getName());
        opened++;
      }
    }
    assertTrue(opened >= 5);
  }
}
