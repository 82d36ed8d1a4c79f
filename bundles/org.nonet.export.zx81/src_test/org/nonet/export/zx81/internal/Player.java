package org.nonet.export.zx81.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.nonet.core.export.ExportException;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Layout;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Trace;
import org.nonet.export.zx81.internal.machine.Machine;
import org.nonet.export.zx81.internal.machine.Screen;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.tape.TapeException;
import org.nonet.export.zx81.internal.translate.Program;
import org.nonet.handheld.GameRules;
import org.nonet.testing.GameProfiles;

/**
 * Plays a build by its keys, with the machine's guards on, and knows only what the screen shows.
 */
final class Player {
  private final Machine machine;

  /** Loads a build with our own puzzles, and goes past the splash screen. */
  Player(Set<Part> parts) throws ExportException, TapeException {
    this(build(parts).translate());
  }

  Player(Program program) throws ExportException, TapeException {
    machine = new Machine(PFile.write(program.code(), Splash.of("")), program);
    machine.type(" ");
  }

  Player(byte[] file) throws TapeException {
    machine = new Machine(file);
    machine.type(" ");
  }

  static GameBuild build(Set<Part> parts) throws ExportException {
    return new GameBuild(
        parts, Zx81PuzzlePack.of(List.of(), Part.layouts(parts)), GameRules.ofZx81());
  }

  Player type(String keys) {
    machine.type(keys);
    return this;
  }

  Machine machine() {
    return machine;
  }

  Player chooseLayout(Layout layout) {
    for (int turn = 0; turn < 2 && !text().contains(layout.size() + " GRID"); turn++) {
      type("G");
    }
    return this;
  }

  String text() {
    return machine.screen().text();
  }

  /** Returns the title bar without the game's name. */
  String heading() {
    return machine.screen().row(0).replace("SUDOKU", "").strip();
  }

  /** Returns the two lines below the grid, joined by a bar. */
  String message() {
    Screen screen = machine.screen();
    return (screen.row(20).replace("NEWLINE=YES", "").strip() + "|" + screen.row(21).strip())
        .replaceAll("^\\||\\|$", "");
  }

  /** Returns the grid as a line, with a dot for each empty cell. */
  String grid(Layout layout) {
    StringBuilder line = new StringBuilder();
    Screen screen = machine.screen();
    for (int cell = 0; cell < layout.cellCount(); cell++) {
      line.append(screen.row(2 + 2 * layout.row(cell)).charAt(1 + 2 * layout.column(cell)));
    }
    return line.toString().replaceAll("[+*]", ".");
  }

  /** Returns the name of the cell between the brackets. */
  String cursor() {
    Screen screen = machine.screen();
    int row = IntStream.range(2, 20).filter(r -> screen.row(r).contains(">")).sum();
    return (char) ('A' + screen.row(row).indexOf('>') / 2) + "" + row / 2;
  }

  /** Returns the options that the panel lists beside a row, counting from 0. */
  String options(int row) {
    return machine.screen().row(2 + 2 * row).substring(23).replaceAll("[. ]", "");
  }

  static String name(Layout layout, int cell) {
    return (char) ('A' + layout.column(cell)) + "" + (layout.row(cell) + 1);
  }

  /** Holds the rating and each hint against a trace, and returns the ids of its rules. */
  Set<String> follow(Trace trace) {
    Layout layout = trace.start().layout();
    Set<String> rulesMet = new HashSet<>();
    assertEquals(heading(trace), heading());
    for (Trace.Move move : trace.moves()) {
      Step step = move.step();
      boolean places = !step.placements().isEmpty();
      Candidate change = (places ? step.placements() : step.removals()).get(0);
      String cell = name(layout, change.cell());
      String kind = places ? ": PLACE NUMBER " : ": REMOVE OPTION ";
      String hint = type("H").message().replaceAll(" (IN|FROM) .*", "");
      assertEquals(cell + kind + change.digit() + "|" + GameProfiles.nameOf(step.ruleId()), hint);
      assertEquals(cell, cursor());
      assertEquals(step.result().line(), type("\n").grid(layout));
      rulesMet.add(step.ruleId());
    }
    if (trace.rating().isPresent()) {
      assertTrue(message().contains("YOU SOLVED IT"), text());
    } else {
      assertEquals("NO RULE HELPS", type("H").message());
    }
    return rulesMet;
  }

  static String heading(Trace trace) {
    return trace
        .rating()
        .map(rating -> rating.level().name() + ": " + GameProfiles.nameOf(rating.hardestRule()))
        .orElse("UNSOLVED");
  }
}
