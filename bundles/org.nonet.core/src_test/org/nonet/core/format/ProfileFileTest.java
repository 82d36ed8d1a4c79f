package org.nonet.core.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.Profile;

class ProfileFileTest {
  private static final String VERSION_1 =
      """
      {
        "format": 1,
        "name": "Mine",
        "scoring": "sum",
        "includesOthers": true,
        "levels": {
          "medium": 2.5,
          "hard": 4.0
        },
        "rules": [
          {"id": "single"},
          {"id": "fish", "enabled": false, "weight": 3.2, "pool": "p", "options": {"size": "3"}}
        ]
      }
      """;
  private static final Profile PROFILE =
      new Profile(
          "Mine",
          List.of(
              Profile.Entry.of("single"),
              new Profile.Entry("fish", false, OptionalDouble.of(3.2), Map.of("size", "3"), "p")),
          true,
          Profile.Scoring.SUM,
          Map.of(Level.MEDIUM, 2.5, Level.HARD, 4.0));

  @TempDir Path folder;

  private Profile read(String text) throws IOException {
    return ProfileFile.read(Files.writeString(folder.resolve("my.profile"), text));
  }

  @Test
  void keepsTheSweepAndTheLevelsOfRules() throws IOException {
    Profile.Entry entry =
        new Profile.Entry("fish", true, OptionalDouble.empty(), Map.of(), "", Level.HARD);
    Profile profile =
        new Profile(
            "N", List.of(entry), false, Profile.Scoring.SUM, Map.of(), OptionalDouble.of(4.1));
    ProfileFile.write(folder.resolve("copy.profile"), profile);
    assertEquals(profile, ProfileFile.read(folder.resolve("copy.profile")));
    String versionOne =
        """
        {"format": 1, "name": "N", "scoring": "sum", "sweepFrom": 4.1,
         "rules": [{"id": "fish", "level": "hard"}]}
        """;
    assertEquals(profile, read(versionOne));
  }

  @Test
  void readsAndWritesVersionOne() throws IOException {
    assertEquals(PROFILE, read(VERSION_1));
    ProfileFile.write(folder.resolve("copy.profile"), PROFILE);
    assertEquals(VERSION_1, Files.readString(folder.resolve("copy.profile")));
  }

  @Test
  void takesWhatPeopleWriteByHand() throws IOException {
    assertEquals(PROFILE, read("\uFEFF" + VERSION_1.replace("\"3\"", "3").replace("\n", "\r\n")));
    assertEquals(
        new Profile("N", List.of(), false, Profile.Scoring.HARDEST, Map.of()),
        read("{\"format\": 1, \"name\": \"N\", \"rules\": []}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format": 1    | "format": 7 | 2: "format" is 7, from a newer Nonet
          "sum"          | "mean"      | 4: "scoring" must be "hardest" or "sum"
          "hard"         | "tough"     | 8: "tough" is no known key
          4.0            | 1.0         | 6: the level 'hard' begins below an easier one
          "weight"       | "wieght"    | 12: "wieght" is no known key
          3.2            | -1          | 12: "weight" must be a number, 0 or more
          "id": "single" | "pool": "p" | 11: entry 1 of "rules" has no "id"
          """)
  void namesFileLineAndCause(String right, String wrong, String message) {
    String problem =
        assertThrows(FormatException.class, () -> read(VERSION_1.replace(right, wrong)))
            .getMessage();
    assertTrue(problem.startsWith(folder.resolve("my.profile") + ":" + message), problem);
  }

  @Test
  void namesAMissingFile() {
    Path file = folder.resolve("none.profile");
    assertEquals(
        "cannot read " + file + ": no such file",
        assertThrows(IOException.class, () -> ProfileFile.read(file)).getMessage());
  }
}
