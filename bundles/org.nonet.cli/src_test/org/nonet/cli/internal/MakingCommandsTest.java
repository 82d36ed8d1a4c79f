package org.nonet.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nonet.cli.internal.Call.EASY;
import static org.nonet.cli.internal.Call.FIVE_SOLUTIONS;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.Exporter;
import org.nonet.testing.Bundles;

class MakingCommandsTest {
  @TempDir Path folder;

  @Test
  void aSeedGivesTheSamePuzzlesAtAnyThreadCount() {
    String puzzles = Call.of("", "generate --count 12 --seed 7 --threads 1").clean();
    assertEquals(puzzles, Call.of("", "generate --count 12 --seed 7 --threads 5").clean());
    assertEquals(Collections.nCopies(12, "1"), Call.of(puzzles, "count").column(1));
  }

  @Test
  void aRandomSeedDiffersAndCanBeRepeated() {
    JsonObject made = Call.of("", "generate --json").json();
    assertNotEquals(made.get("seed"), Call.of("", "generate --json").json().get("seed"));
    assertEquals(made, Call.of("", "generate --json --seed", made.get("seed")).json());
  }

  @Test
  void generateMeetsItsDemands() {
    String medium = Call.of("", "generate --seed 1 --level medium --symmetry rotational").clean();
    assertEquals(List.of("medium"), Call.of(medium, "rate").column(2));
    String pattern = medium.strip().replaceAll("[1-9]", "x");
    assertEquals(pattern, new StringBuilder(pattern).reverse().toString());
    String needy = Call.of("", "generate --seed 1 --needs xy-wing").clean();
    assertTrue(Call.of(needy, "trace").clean().contains("xy-wing"));
    assertEquals(37, Call.of("", "generate --seed 1 --layout 6x6").clean().length());
  }

  @Test
  void aDemandThatIsNotMetEndsWithTheReason() {
    Call call = Call.of("", "generate --seed 1 --count 3 --layout 4x4 --level hard --tries 100");
    assertEquals(1, call.status());
    assertEquals(1, call.err().lines().count());
    assertTrue(call.err().contains("too easy"), call.err());
  }

  @ParameterizedTest
  @ValueSource(strings = {"line", "grid", "pencil-marks", "hodoku", "puzzle"})
  void whatConvertWritesIsReadBack(String format) {
    String text = Call.of(EASY, "convert --to", format).clean();
    assertEquals(List.of(Call.SOLVED), Call.of(text, "solve").column(1));
    assertEquals(
        text, Call.of(EASY, "convert --json --to", format).json().get("text").getAsString());
  }

  @Test
  void convertNamesALossOnce() {
    Call call = Call.of(("+" + EASY + "\n").repeat(3), "convert --to line");
    assertEquals((EASY + "\n").repeat(3), call.out());
    assertEquals(0, call.status());
    assertTrue(
        call.err().matches("stdin:1: the format 'line' drops .*placed digits\n"), call.err());
  }

  @Test
  void aPuzzleThatTheFormatCannotTakeIsNamed() {
    Call call = Call.of(EASY + "\n" + FIVE_SOLUTIONS, "convert --to puzzle");
    assertEquals(1, call.status());
    assertTrue(call.err().matches("stdin:2: .*only one puzzle\n"), call.err());
    assertEquals(List.of(EASY), Call.of(call.out(), "count").column(0));
  }

  @Test
  void exportWritesTheFileWithItsOptions() throws IOException {
    Path file = folder.resolve("my sheet.svg");
    assertEquals("", Call.of(EASY, "export --target svg --option solved=true --out", file).clean());
    assertEquals(81, Files.readString(file).split("<text").length - 1);
    JsonObject report =
        Call.of(EASY + "\n" + EASY, "export --json --target svg --out", file).json();
    assertEquals(2, report.get("puzzles").getAsInt());
  }

  @Test
  void exportDrawsTheStepsThatTraceNumbers() throws IOException {
    Path file = folder.resolve("steps.svg");
    String fiftieth = Call.of(EASY, "trace").clean().lines().toList().get(50);
    Call.of(EASY, "export --target svg --step 50-99 --out", file).clean();
    String picture = Files.readString(file);
    assertEquals(2, picture.split("class=\"board\"").length - 1);
    String cell = fiftieth.substring(fiftieth.lastIndexOf(' ') + 1);
    assertTrue(picture.substring(0, picture.lastIndexOf("class=\"board\"")).contains(cell), cell);
    assertEquals(
        new Call(1, "", "nonet: puzzle 1 has no step 52: its trace has 51\n"),
        Call.of(EASY, "export --target svg --step 52 --out", file));
    assertEquals(2, Call.of(EASY, "export --target svg --step 4-3 --out", file).status());
    assertEquals(2, Call.of(EASY, "export --target pdf --step 1 --out a.pdf").status());
  }

  @Test
  void aLinesCommentIsItsTitleInAnExport() throws IOException {
    Path file = folder.resolve("a.svg");
    Call.of(EASY + "\tDaily 2027-01-31, hard", "export --target svg --out", file).clean();
    assertTrue(Files.readString(file).contains(">Daily 2027-01-31, hard<"));
  }

  @Test
  void inputThatCannotBeReadLeavesTheOldExport() throws IOException {
    Path file = Files.writeString(folder.resolve("a.svg"), "old");
    Path good = Files.writeString(folder.resolve("good.txt"), EASY);
    for (Call call :
        List.of(
            Call.of("", "export --target svg --out", file, good, folder.resolve("typo.txt")),
            Call.of(EASY + "\n" + EASY.substring(1), "export --json --target svg --out", file))) {
      assertEquals(1, call.status());
      assertEquals("", call.out());
      assertTrue(call.err().contains("nonet: nothing was written"), call.err());
      assertEquals("old", Files.readString(file));
    }
  }

  @Test
  void aGameNeedsItsExtensionAndAPictureDoesNot() {
    Path file = folder.resolve("Sudoku");
    Call game =
        Call.with(
            Bundles.of("org.nonet.cli", "org.nonet.export.nxt"),
            "",
            "export --target nxt --out",
            file);
    assertEquals(2, game.status());
    assertTrue(game.err().contains("must end in .nxj"), game.err());
    assertFalse(Files.exists(file));
    assertEquals("", Call.of(EASY, "export --target svg --out", file).clean());
  }

  @Test
  void aKindThatSeveralMakeGoesToTheOneWhoseUsualKindItIs() throws IOException {
    String exporter =
        "<exporter id='own' name='Pages' extensions='html'"
            + " class='org.nonet.cli.internal.MakingCommandsTest$Stranger'/>";
    Path file = folder.resolve("game.html");
    Bundles games =
        Bundles.of(
            "org.nonet.cli", "org.nonet.formats", "org.nonet.export.nxt", "org.nonet.export.zx81");
    Call ambiguous = Call.with(games, EASY, "export --out", file);
    assertEquals(2, ambiguous.status());
    assertTrue(ambiguous.err().contains("choose from: nxt, zx81"), ambiguous.err());
    Bundles withStranger = games.plus("com.example", "exporters", exporter);
    assertEquals("", Call.with(withStranger, EASY, "export --out", file).clean());
    assertEquals("!", Files.readString(file));
  }

  /** An exporter from another plug-in. */
  public static final class Stranger implements Exporter {
    @Override
    public void export(ExportContext context) throws IOException {
      context.output().write('!');
    }
  }

  @Test
  void anExportNeverReplacesItsInput() throws IOException {
    Path file = Files.writeString(folder.resolve("puzzles"), EASY);
    Call call = Call.of("", "export --target svg --out", folder.resolve("./puzzles"), file);
    assertEquals(2, call.status());
    assertTrue(call.err().contains("its own input"), call.err());
    assertEquals(EASY, Files.readString(file));
  }

  @Test
  void aRefusedExportLeavesNoFile() {
    Path file = folder.resolve("a.svg");
    Call call = Call.of(FIVE_SOLUTIONS, "export --target svg --option solved=true --out", file);
    assertEquals(new Call(1, "", "nonet: puzzle 1 has several solutions\n"), call);
    assertEquals(1, Call.of("", "export --target svg --out", file).status());
    assertFalse(Files.exists(file));
    Call nowhere = Call.of(EASY, "export --target svg --out", folder.resolve("absent/a.svg"));
    assertEquals(1, nowhere.status());
    assertTrue(nowhere.err().contains("there is no folder"));
  }

  @ParameterizedTest
  @CsvSource({
    "rules, x-wing, org.nonet.rules",
    "profiles, zx81, org.nonet.rules",
    "generators, dig, org.nonet.generators",
    "exporters, svg, org.nonet.export.print",
    "formats, line, org.nonet.formats",
    "layouts, 8x8-overlap, org.nonet.core"
  })
  void listGivesIdNameAndBundle(String kind, String id, String bundle) {
    Call call = Call.of("", "list", kind);
    assertEquals(bundle, call.column(2).get(call.column(0).indexOf(id)));
    assertTrue(
        Call.of("", "list --json", kind).clean().contains("{\"id\":\"" + id + "\",\"name\""));
  }

  @Test
  void listShowsOptionsInJsonAndWritesUtf8() {
    assertTrue(Call.of("", "list exporters --json").clean().contains("\"choices\":[\"none\""));
    assertEquals("Classic 9×9", Call.of("", "list layouts").column(1).get(0));
  }
}
