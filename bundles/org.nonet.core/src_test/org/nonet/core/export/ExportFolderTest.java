package org.nonet.core.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.internal.files.ExportRecord;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

class ExportFolderTest {
  private static final ExporterDescriptor PAGES =
      Bundles.of()
          .plus(
              "com.example",
              "exporters",
              ("<exporter id='pages' name='P' class='%s' makesFolder='true' needsPuzzles='false'>"
                      + "<option id='names' name='N' type='text'/></exporter>")
                  .formatted(Pages.class.getName()))
          .load(fault -> {})
          .exporters()
          .get("pages");

  @TempDir Path folder;

  /** Writes its option into each file that the option names. */
  public static final class Pages implements Exporter {
    @Override
    public void export(ExportContext context) throws IOException, ExportException {
      String names = context.settings().text("names");
      for (String name : names.split(" ")) {
        if (name.equals("refuse")) {
          throw new ExportException("refused");
        }
        context.file(name).write(names.getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private static void export(Path target, String names) throws Exception {
    PAGES.export(List.of(), PAGES.settings(Map.of("names", names)), target, Grids.QUIET);
  }

  private static String content(Path target) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name : target.toFile().list()) {
      files.put(name, Files.readString(target.resolve(name)));
    }
    files.remove(ExportRecord.NAME);
    return files.toString();
  }

  @Test
  void anExportReplacesItsOwnFilesAndLeavesAllOthers() throws Exception {
    Path site = folder.resolve("my.site");
    export(site, "a b");
    Files.writeString(site.resolve("mine"), "kept");
    export(site, "b c");
    assertEquals("{a=a b, b=b c, c=b c, mine=kept}", content(site));
    export(site, "a");
    assertEquals("{a=a, b=b c, c=b c, mine=kept}", content(site));
  }

  @Test
  void aUsersFileOfTheSameNameStopsTheWholeExport() throws Exception {
    Files.writeString(folder.resolve("b"), "mine");
    assertEquals(
        "cannot write " + folder + ": its b is not from an earlier export",
        assertThrows(IOException.class, () -> export(folder, "a b")).getMessage());
    assertEquals("{b=mine}", content(folder));
  }

  @Test
  void anEditedFileIsKeptAndStopsAnExportThatWouldChangeIt() throws Exception {
    export(folder, "a b");
    Files.writeString(folder.resolve("b"), "edited");
    Files.delete(folder.resolve("a"));
    export(folder, "a b");
    assertEquals("{a=a b, b=edited}", content(folder));
    assertEditStops("a b c");
    Files.move(folder.resolve("b"), folder.resolve("mine"));
    export(folder, "a b c");
    assertEquals("{a=a b c, b=a b c, c=a b c, mine=edited}", content(folder));
  }

  private void assertEditStops(String names) throws IOException {
    String before = content(folder);
    assertEquals(
        "cannot write "
            + folder
            + ": its b was edited after the last export; move it away to get a new one",
        assertThrows(IOException.class, () -> export(folder, names)).getMessage());
    assertEquals(before, content(folder));
  }

  @Test
  void aFolderWithoutChecksumsLosesNothing() throws Exception {
    Files.writeString(folder.resolve("a"), "a b");
    Path doubtful = Files.writeString(folder.resolve("b"), "perhaps edited");
    Files.writeString(folder.resolve(ExportRecord.NAME), "a\nb\n");
    FileTime exported = Files.getLastModifiedTime(doubtful);
    Files.setLastModifiedTime(doubtful, FileTime.from(exported.toInstant().plusSeconds(600)));
    assertEditStops("a b");
    Files.setLastModifiedTime(doubtful, exported);
    export(folder, "a b");
    assertEquals("{.backup-b=perhaps edited, a=a b, b=a b}", content(folder));
    export(folder, "b a");
    assertEquals("{.backup-b=perhaps edited, a=b a, b=b a}", content(folder));
  }

  @Test
  void aFailureLeavesNoFolderOrTheOldOne() throws Exception {
    Path site = folder.resolve("site");
    String tooLong = "a " + "x".repeat(300);
    assertThrows(ExportException.class, () -> export(site, "a refuse"));
    assertThrows(ContributionException.class, () -> export(site, "a ../b"));
    assertThrows(IOException.class, () -> export(site, tooLong));
    assertEquals("{}", content(folder));
    export(site, "a");
    assertThrows(IOException.class, () -> export(site, tooLong));
    assertEquals("{a=a}", content(site));
  }

  @Test
  void aFailureAmongTheMovesTakesTheEarlierOnesBack() throws Exception {
    // This name is legal, but too long to be set aside under a prefix.
    String longest = "x".repeat(255);
    export(folder, "a " + longest);
    String before = content(folder);
    assertThrows(IOException.class, () -> export(folder, "b a " + longest));
    assertEquals(before, content(folder));
  }

  @Test
  void aPlaceThatCannotTakeAFolderIsNamed() throws Exception {
    Path file = Files.writeString(folder.resolve("file"), "");
    assertTrue(
        assertThrows(IOException.class, () -> export(file, "a"))
            .getMessage()
            .endsWith("it is not a folder"));
    assertTrue(
        assertThrows(IOException.class, () -> export(folder.resolve("a/b"), "a"))
            .getMessage()
            .contains("there is no folder"));
  }
}
