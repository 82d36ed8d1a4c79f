package org.nonet.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.testing.Bundles;

class LibraryCommandsTest {
  private static final String TITLE = "'); DROP TABLE puzzle; =1+1";
  private static final String SMALL = "1.3.3..22.4..3.1";

  @TempDir Path folder;
  private Path file;

  private Call call(String input, String command, Object... more) {
    Object[] arguments = Stream.concat(Stream.of(more), Stream.of("--library", file)).toArray();
    return Call.of(input, "library " + command, arguments);
  }

  @BeforeEach
  void fill() throws SQLException {
    file = folder.resolve("library.db");
    call(Call.EASY + "\t" + TITLE + "\n" + SMALL, "import --tag book").clean();
    // Starter puzzles would be in the way.
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file)) {
      connection.createStatement().execute("INSERT INTO setting VALUES ('seeded', 'yes')");
    }
  }

  @Test
  void importCountsAndNamesWhatItLeavesOut() {
    String relabelled = Call.EASY.replace('5', 'x').replace('3', '5').replace('x', '3');
    Call call = call(String.join("\n", relabelled, Call.FIVE_SOLUTIONS, Call.CLASHING), "import");
    assertEquals(
        new Call(
            0,
            "Added 0; skipped 1 as equivalent; refused 2.\n",
            "stdin:2: not added: it has several solutions\nstdin:3: not added: it has no solution\n"),
        call);
    Call partly = call(Call.SOLVED, "import --json", "absent.txt", "-");
    assertEquals(
        new Call(1, "{\"added\":1,\"equivalent\":0,\"refused\":0}\n", "absent.txt: no such file\n"),
        partly);
  }

  @Test
  void otherCommandsReadTheList() {
    String listed =
        call("", "list --level easy --layout 9x9 --rule hidden-single --rating 1-").clean();
    assertEquals(List.of(Call.SOLVED), Call.of(listed, "solve").column(1));
    assertEquals(List.of("2", "1"), call("", "list --sort layout").column(1));
    assertEquals(TITLE, call("", "list --json --text drop").json().get("comment").getAsString());
    String grids = call("", "list --to grid").clean();
    assertTrue(grids.contains(TITLE), grids);
    assertEquals(List.of(Call.EASY, SMALL), Call.of(grids, "count").column(0));
  }

  @Test
  void linesOfAVariantSayHowToReadThem() {
    String warning =
        "nonet: a line does not state the layout 9x9-diagonal; read it with --layout 9x9-diagonal\n";
    Call made = Call.of("", "generate --seed 1 --count 2 --layout 9x9-diagonal");
    assertEquals(warning, made.err());
    call(made.out(), "import --layout 9x9-diagonal").clean();
    assertEquals(warning, call("", "list").err());
    String links = call("", "list --layout 9x9-diagonal --to fpuzzles-link").clean();
    assertEquals(List.of("1", "1"), Call.of(links, "count").column(1));
  }

  @Test
  void aFilterSaysWhenUnratedPuzzlesEscapeIt() {
    String unrated = "nonet: not rated yet: 1; 'nonet library rate' goes on with them\n";
    assertEquals(unrated, call("." + Call.SOLVED.substring(1), "import --rate-for 0").err());
    assertEquals(unrated, call("", "list --level easy").err());
    assertEquals("1\n", call("", "rate").clean());
    assertEquals(List.of("1", "2", "3"), call("", "list --level easy").column(1));
  }

  @Test
  void tagsAreCountedAndPickWhatToRemove() {
    assertEquals("1\n", call("", "tag --id 2 --add small --remove book").clean());
    assertTrue(call("", "stats").clean().endsWith("tag\tbook\t1\ntag\tsmall\t1\n"));
    assertEquals("1\n", call("", "remove --tag small").clean());
    assertEquals(
        new Call(1, "0\n", "nonet: there is no puzzle 2 in the library\n"),
        call("", "remove --id 2"));
  }

  @Test
  void wrongCallsChangeNothing() {
    for (String command :
        List.of(
            "remove",
            "remove --tag ,",
            "remove --text=",
            "tag --all",
            "progress --reset",
            "progress --seconds 3",
            "list --level tough",
            "list --rule none",
            "list --sort size",
            "list --rating 5-2",
            "players --add=",
            "tidy")) {
      assertEquals(2, call("", command).status(), command);
    }
    assertEquals(List.of("book", "book"), call("", "list").column(6));
  }

  @Test
  void playersKeepProgress() {
    String begun = "534" + Call.EASY.substring(3);
    call("", "players --use guest").clean();
    assertEquals(
        begun + "\t1\tstarted\t60.0\t-\t-\n",
        call(begun, "progress --id 1 --save - --seconds 60").clean());
    assertEquals(1, call("9" + begun.substring(1), "progress --id 1 --save -").status());
    assertEquals(
        List.of("90.0"), call(Call.SOLVED, "progress --id 1 --save - --seconds 30").column(4));
    assertEquals("guest\t1\t1\t90.0\n", call("", "players").clean());
    assertEquals(1, call("", "progress --player nobody").status());
    assertEquals("", call("", "progress --reset --all").clean());
  }

  @Test
  void aNewLibraryIsSeededWithoutAGenerator() {
    file = folder.resolve("new.db");
    String stats =
        Call.with(Bundles.of("org.nonet.rules"), "", "library stats --library", file).clean();
    assertTrue(stats.startsWith("total\tall\t20\ntotal\tunrated\t0\n"), stats);
  }

  @Test
  void everyLevelHasItsHelp() {
    assertTrue(Call.of("", "library").clean().startsWith("Usage: nonet library"));
    assertTrue(Call.of("", "help library import").clean().contains("--rate-for"));
  }
}
