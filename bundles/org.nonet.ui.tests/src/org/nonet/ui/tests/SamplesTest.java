package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.junit.jupiter.api.Test;
import org.nonet.core.search.Search;
import org.nonet.testing.Grids;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.editor.GridEditor;
import org.nonet.ui.internal.welcome.Samples;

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
  void installingAgainKeepsAFileThatTheWorkspaceHasNotSeen() throws Exception {
    IFile book = Samples.first().getProject().getFile("book.export");
    String sample = book.readString();
    book.delete(true, null);
    Files.writeString(book.getLocation().toPath(), "mine");
    Samples.install();
    assertEquals("mine", book.readString());
    book.delete(true, null);
    Samples.install();
    assertEquals(sample, book.readString());
  }

  @Test
  void theSamplesBuildBothGamesAndABook() throws Exception {
    IProject samples = Samples.first().getProject();
    try {
      bot.runMenuItem(window(), "f", "u");
      for (String made : List.of("out/book.pdf", "out/sudoku.p", "out/sudoku.nxj")) {
        bot.await(made, samples.getFile(made)::exists);
      }
      assertEquals(0, samples.findMarkers(Ids.BUILD_MARKER, true, IResource.DEPTH_ONE).length);
      reveal(samples.getFile("out/book.pdf"));
      bot.screenshot("samples-built");
    } finally {
      samples.getFolder("out").delete(true, null);
    }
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
