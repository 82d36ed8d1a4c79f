package org.nonet.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.testing.Grids.QUIET;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.format.FileSelection;
import org.nonet.core.format.PuzzleFolder;

/** Folders and selections of files in the real formats. */
class FoldersTest {
  private static final String LINE = "12" + ".".repeat(79) + "\n";

  private final PuzzleFolder folders = new PuzzleFolder(Samples.INPUT);
  private final FileSelection selection = new FileSelection(Samples.INPUT, 6);

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private String refusalOf(String name, String text) {
    return assertThrows(IOException.class, () -> selection.add(write(name, text), QUIET))
        .getMessage();
  }

  @Test
  void aFolderGivesItsPuzzleFilesInOrderAndNamesThoseWithout() throws IOException {
    List<Path> wanted =
        List.of(
            write("B.TXT", LINE),
            write("a/z.sdm", LINE.replace('.', '0')),
            write("a.txt", LINE + LINE),
            write("cut.puzzle", "{"));
    Path notes = write("notes.txt", "Ask the printer about paper.");
    for (String name : List.of("A.java", "a.export", "a.profile", ".b.txt", ".git/c.txt")) {
      write(name, LINE);
    }
    Files.createSymbolicLink(folder.resolve("a/loop"), folder);

    assertEquals(wanted, folders.filesIn(folder));
    assertEquals(List.of(notes), folders.withoutPuzzles());
  }

  @Test
  void aFolderWithoutPuzzlesIsNamed() throws IOException {
    write("notes.txt", "None yet.");
    assertEquals(
        folder + ": there is no puzzle file in this folder",
        assertThrows(IOException.class, () -> folders.filesIn(folder)).getMessage());
  }

  @Test
  void noPuzzleIsLeftOutInSilence() {
    assertTrue(refusalOf("a.txt", LINE + LINE.substring(1)).startsWith("a.txt:2: "));
    assertTrue(refusalOf("cut.puzzle", "{").startsWith("cut.puzzle:1: "));
    assertTrue(refusalOf("notes.txt", "Chosen by name.").startsWith("notes.txt"));
  }

  @Test
  void theLimitHoldsForAllFilesTogetherAndEachCountsOnce() throws IOException {
    selection.add(write("a.txt", LINE.repeat(6)), QUIET);
    selection.add(folder.resolve("a.txt"), QUIET);
    assertEquals(6, selection.puzzles().size());
    assertTrue(refusalOf("b.txt", LINE).startsWith("With b.txt, there are more than 6 puzzles."));
  }

  @Test
  void rulesInWordsAreNamedAsNotApplied() throws IOException {
    selection.add(write("a.csv", "puzzle,rules\n" + LINE.strip() + ",No knights\n"), QUIET);
    assertTrue(selection.notices().get(0).startsWith("in a.csv, rules in words were not applied"));
  }
}
