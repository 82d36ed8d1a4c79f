package org.nonet.export.nxt.internal.upload;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.core.Extensions;
import org.nonet.core.command.Console;
import org.nonet.core.command.Environment;
import org.nonet.core.command.WrongCallException;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;
import picocli.CommandLine;

class UploadCommandTest {
  private static final Extensions INSTALLED = Bundles.of("org.nonet.export.nxt").load();

  private final SimulatedBrick brick = new SimulatedBrick();
  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
  private final Console console =
      new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), messages, false);
  @TempDir Path folder;
  private Path game;

  @BeforeEach
  void export() throws Exception {
    game = folder.resolve("Sudoku.nxj");
    ExporterDescriptor exporter = INSTALLED.exporters().get("nxt");
    exporter.export(List.of(), exporter.settings(Map.of()), game, Grids.QUIET);
  }

  @Test
  void theGameArrivesUnderItsOwnName() throws Exception {
    upload("--port", "simulated", game.toString());
    assertArrayEquals(Files.readAllBytes(game), brick.files.get("Sudoku.nxj"));
    assertEquals("", brick.running);
    assertEquals("Sudoku.nxj is on the brick\n", messages.toString());
    assertFalse(console.hasFailed());
  }

  @Test
  void aNameThatTheBrickCannotHoldNeedsAnother() throws Exception {
    String file = Files.move(game, folder.resolve("Sudoku for my niece.nxj")).toString();
    assertEquals(
        "Sudoku for my niece.nxj: the name may have at most 19 characters;"
            + " choose another with --name",
        assertThrows(WrongCallException.class, () -> upload("--port", "simulated", file))
            .getMessage());
    upload("--port", "simulated", "--name", "Ada.nxj", "--start", file);
    assertEquals("Ada.nxj", brick.running);
  }

  @Test
  void aMissingPortIsAnsweredWithThoseThereAre() throws Exception {
    assertEquals(
        "--port PORT is missing; " + SerialConnection.choices(),
        assertThrows(WrongCallException.class, () -> upload(game.toString())).getMessage());
  }

  @Test
  void whatIsNoProgramNeverReachesTheBrick() throws Exception {
    String file = Files.writeString(game, "<!DOCTYPE html>").toString();
    assertEquals(
        file + ": the file is not a leJOS program",
        assertThrows(IOException.class, () -> upload("--port", "simulated", file)).getMessage());
    Files.delete(game);
    String absent =
        assertThrows(IOException.class, () -> upload("--port", "simulated", file)).getMessage();
    assertTrue(absent.startsWith("cannot read " + file), absent);
    assertEquals(0, brick.requests);
  }

  @Test
  void aSilentBrickFailsTheCall() throws Exception {
    brick.distortFrom(1, reply -> new byte[0]);
    upload("--port", "simulated", game.toString());
    assertTrue(messages.toString().startsWith("nonet: the brick has not answered for 15 seconds"));
    assertTrue(console.hasFailed());
  }

  @Test
  void anInterruptLeavesNoPartOfTheProgram() throws Exception {
    Thread exit = new Thread(() -> brick.exitHook.run());
    brick.distortFrom(
        5,
        reply -> {
          if (exit.getState() == Thread.State.NEW) {
            exit.start();
            while (exit.isAlive() && exit.getState() != Thread.State.WAITING) {
              Thread.yield();
            }
            assertTrue(exit.isAlive(), "the process waits for the upload");
          }
          return reply;
        });
    upload("--port", "simulated", game.toString());
    exit.join();
    assertEquals(0, brick.files.get("Sudoku.nxj").length);
    assertTrue(messages.toString().startsWith("nonet: cancelled"));
  }

  private void upload(String... arguments) throws Exception {
    UploadCommand command =
        new UploadCommand() {
          @Override
          Connection connect(String portName) {
            assertEquals("simulated", portName);
            return brick;
          }
        };
    CommandLine.populateCommand(command, arguments)
        .run(new Environment(console, INSTALLED, Set.of(), List.of()));
  }
}
