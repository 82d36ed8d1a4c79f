package org.nonet.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.analysis.internal.compare.Both;

class CompareCommandTest {
  private static final String HARD =
      "..621....31.........4.....7.6.425.1.9.......4.2.967.3.6.....4.........75....716..";

  @TempDir Path folder;

  private static List<String> firstRow(Call call) {
    return List.of(call.clean().lines().findFirst().orElseThrow().split("\t"));
  }

  private static JsonObject summary(Call call) {
    List<String> lines = call.out().lines().toList();
    return JsonParser.parseString(lines.get(lines.size() - 1))
        .getAsJsonObject()
        .getAsJsonObject("summary");
  }

  private Path saved(String name, String profile) {
    Path file = folder.resolve(name);
    Call.of(HARD, "trace --profile " + profile + " --out", file).clean();
    return file;
  }

  @Test
  void onePuzzleGivesTheAlignedSteps() {
    Call call = Call.of(HARD, "compare --left helper-1 --right zx81");
    assertEquals(List.of(HARD, "unsolved"), firstRow(call).subList(0, 2));
    assertEquals(List.of("-", "hidden-single"), firstRow(call).subList(4, 6));
    assertTrue(call.out().contains("helper-1 against zx81\nThe traces part at step "), call.out());
    assertTrue(call.out().contains("> only right"), call.out());
  }

  @Test
  void aCollectionGivesALineAPuzzleAndASummaryAtAnyThreadCount() throws IOException {
    String input = String.join("\n", Call.EASY, HARD, "12345", Call.FIVE_SOLUTIONS, Call.CLASHING);
    Path page = folder.resolve("page.html");
    Call call =
        Call.of(input, "compare --left helper-1 --right zx81 --json --threads 3 --html", page);
    assertEquals(1, call.status());
    assertTrue(call.err().startsWith("stdin:3: "), call.err());
    Call single = Call.of(input, "compare --left helper-1 --right zx81 --json --threads 1");
    assertEquals(single.out().lines().limit(4).toList(), call.out().lines().limit(4).toList());
    assertEquals(
        "{\"only-left\":0,\"only-right\":1,\"higher\":0,\"lower\":0,\"same\":1,\"neither\":2,\"other-scale\":0}",
        summary(call).get("changes").toString());
    assertTrue(Files.readString(page).contains("some of it could not be read"));
  }

  @Test
  void aRuleIsLeftOutOnTheLeft() {
    Call call = Call.of(HARD, "compare --without hidden-single --right zx81 --json");
    Both<JsonObject> rules =
        Both.of(side -> summary(call).getAsJsonObject(side.word()).getAsJsonObject("rules"));
    assertEquals(new Both<>(false, true), rules.map(used -> used.has("hidden-single")));
    assertTrue(rules.left().has("guess"));
    Call unused = Call.of(HARD, "compare --without x-wing --left helper-1 --right zx81");
    assertEquals(2, unused.status());
    assertTrue(unused.err().contains("choose from: naked-single"), unused.err());
  }

  @Test
  void aProfileThatLacksTheRuleTakesItInOnTheRight() {
    String out = Call.of(HARD, "compare --without hidden-single --right helper-1").clean();
    assertTrue(
        out.contains("helper-1 without hidden-single against helper-1 with hidden-single"), out);
    assertTrue(out.lines().findFirst().orElseThrow().endsWith("\t-\thidden-single"), out);
    Call unknown = Call.of(HARD, "compare --without x-wang --right helper-1");
    assertEquals(2, unknown.status());
    assertTrue(unknown.err().contains("'x-wang'"), unknown.err());
  }

  @Test
  void tracesPartWhereTheirConclusionsFirstDiffer() throws IOException {
    Path standard = saved("standard.trace", "standard");
    Path renamed = folder.resolve("renamed.trace");
    Files.writeString(renamed, Files.readString(standard).replace("hidden-single", "other-id"));
    Call alike = Call.of("", "compare", renamed, standard);
    assertEquals("-", firstRow(alike).get(3));
    assertTrue(
        alike.out().contains("Both sides draw the same conclusions, 35 of them"), alike.out());

    String command = "compare --without x-wing --json";
    Call fewer = Call.of("", command, standard, renamed);
    List<String> row = firstRow(Call.of(HARD, "compare --without x-wing"));
    assertEquals("x-wing", row.get(5));
    assertTrue(fewer.out().contains("\"parting\":" + row.get(3) + ","), fewer.out());
    JsonObject fork =
        summary(fewer)
            .getAsJsonArray("rows")
            .get(Integer.parseInt(row.get(3)) - 1)
            .getAsJsonObject();
    assertEquals("fork", fork.get("kind").getAsString());
    assertEquals(fork.get("left"), fork.get("right"));
  }

  @Test
  void severalProfilesGiveWhatEachWouldAlone() throws IOException {
    String input = Call.EASY + "\n" + HARD;
    Path page = folder.resolve("page.html");
    Call all = Call.of(input, "compare --left helper-1 --left zx81 --json --html", page);
    List<String> lefts = List.of("helper-1", "zx81");
    for (int index = 0; index < lefts.size(); index++) {
      Call alone = Call.of(input, "compare --json --left " + lefts.get(index));
      assertEquals(
          summary(alone).get("changes"),
          summary(all).getAsJsonArray("comparisons").get(index).getAsJsonObject().get("changes"));
      assertEquals(
          alone
              .out()
              .lines()
              .toList()
              .get(1)
              .replace("}", ",\"profile\":\"" + lefts.get(index) + "\"}"),
          all.out().lines().toList().get(2 + index));
    }
    assertTrue(Files.readString(page).contains("<a href=\"#pair1\">zx81</a>"));
  }

  @Test
  void eachRuleIsLeftOutInTurn() {
    String input = String.join("\n", Call.EASY, HARD, Call.CLASHING);
    String text = Call.of(input, "compare --without-each --right zx81").clean();
    assertTrue(text.contains(HARD + "\tunsolved\t20.0\t"), text);
    assertTrue(text.contains("\t-\tguess\tguess\n"), text);
    assertTrue(text.contains("\tnone\tnone\t-\t-\t-\t-\n"), text);
    assertTrue(text.replaceAll(" +", " ").contains("\nguess 1 1 0 0 0 "), text);
    JsonObject shard = summary(Call.of(input, "compare --without-each --json --shard 2/3"));
    assertEquals(1, shard.get("puzzles").getAsInt());
    for (String more : List.of("--left zx81", "--without x-wing", "--pair")) {
      assertEquals(2, Call.of(input, "compare --without-each " + more).status());
    }
  }

  @Test
  void anIdleRuleThatPartsAPoolGetsItsLine() throws IOException {
    Path profile =
        Files.writeString(
            folder.resolve("pool.profile"),
            """
            {"format": 1, "name": "p", "rules": [
              {"id": "naked-single", "weight": 3, "pool": "a"},
              {"id": "swordfish"},
              {"id": "hidden-single", "weight": 1, "pool": "a"}]}
            """);
    String text = Call.of(Call.EASY, "compare --without-each --right", profile).clean();
    assertTrue(text.contains("\t1.0\t3.0\t-\t-\t-\tswordfish\n"), text);
  }

  @Test
  void aRuleIsCreditedWithThePuzzlesThatItSavesFromGuessing() {
    String input = String.join("\n", Call.EASY, HARD, Call.FIVE_SOLUTIONS);
    String command = "compare --without xy-wing";
    JsonObject summary = summary(Call.of(input, command, "--json"));
    Both<JsonObject> sides = Both.of(side -> summary.getAsJsonObject(side.word()));
    assertEquals(new Both<>(2, 2), sides.map(side -> side.get("finished").getAsInt()));
    assertEquals(
        new Both<>(1, 2), sides.map(side -> side.get("finishedWithoutGuessing").getAsInt()));
    assertEquals(new Both<>(0, 1), sides.map(side -> side.get("aloneWithoutGuessing").getAsInt()));
    String text = Call.of(input, command).clean().replaceAll(" +", " ");
    assertTrue(text.contains("Finished without guessing 1 2\n by this side only 0 1\n"), text);
  }

  @Test
  void savedTracesCompareAsTheirProfilesDo() {
    Path left = saved("left.trace", "helper-2");
    Path right = saved("right.trace", "standard");
    Call live = Call.of(HARD, "compare --json --left helper-2");
    assertEquals(
        summary(live).get("rows"), summary(Call.of("", "compare --json", left, right)).get("rows"));
    assertEquals(
        summary(live).get("rows"),
        summary(Call.of("", "compare --json --right standard", left)).get("rows"));
    assertTrue(
        Call.of("", "compare --right helper-2", left)
            .clean()
            .contains("Both sides take the same steps."));
  }

  @Test
  void aLoneTraceIsMadeAgainUnderItsOwnProfile() throws IOException {
    Path file = saved("old.trace", "zx81");
    String same = Call.of("", "compare", file).clean();
    assertTrue(same.contains(file + " traced again\nBoth sides take the same steps."), same);
    String added = Call.of("", "compare --without xy-wing", file).clean();
    assertTrue(added.contains(file + " traced again with xy-wing\nThe traces part"), added);
    Call foreign = Call.of("", "compare --without xy-wing", file, file);
    assertTrue(foreign.err().contains("no rule of " + file + " called 'xy-wing'"), foreign.err());

    Files.writeString(file, Files.readString(file).replace("\"hidden-single\"", "\"retired\""));
    Call call = Call.of("", "compare", file);
    assertEquals(0, call.status());
    assertTrue(call.err().contains(file + ": the rule 'retired' is not installed"), call.err());
    assertTrue(call.out().contains("The traces part at step "), call.out());
  }

  @Test
  void twoPuzzlesMustShareALayout() throws IOException {
    Path easy = Files.writeString(folder.resolve("easy.txt"), Call.EASY);
    Path hard = Files.writeString(folder.resolve("hard.txt"), HARD);
    assertEquals("1", firstRow(Call.of("", "compare", easy, hard)).get(3));
    Path small = Files.writeString(folder.resolve("small.txt"), "..343412.1434321");
    Call call = Call.of("", "compare", easy, small);
    assertEquals(1, call.status());
    assertTrue(call.err().contains("only puzzles of one layout"), call.err());
  }

  @Test
  void wrongCallsAndBadTracesAreNamed() throws IOException {
    Path newer = Files.writeString(folder.resolve("newer.trace"), "{\n\"format\": 7}");
    assertTrue(Call.of("", "compare", newer).err().contains("newer.trace:2: \"format\" is 7"));
    assertEquals(2, Call.of(HARD, "compare --html", folder.resolve("puzzles.txt")).status());
    assertEquals(2, Call.of(HARD, "trace --out", folder.resolve("puzzles.txt")).status());
    Call two = Call.of(HARD + "\n" + Call.EASY, "trace --out", folder.resolve("first.trace"));
    assertEquals(1, two.status());
    assertTrue(two.err().startsWith("stdin:2: a .trace file holds one trace"), two.err());
  }

  @Test
  void aCallWithNothingToCompareSaysWhatToAdd() throws IOException {
    Path one = Files.writeString(folder.resolve("one.txt"), HARD);
    for (String command : List.of("compare", "compare --right standard")) {
      Call call = Call.of("", command, one);
      assertEquals(2, call.status());
      assertEquals("", call.out());
      assertTrue(call.err().contains("name another with --left or --right"), call.err());
    }
  }
}
