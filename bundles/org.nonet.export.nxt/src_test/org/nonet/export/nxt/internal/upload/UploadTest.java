package org.nonet.export.nxt.internal.upload;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.export.nxt.internal.brick.NxjFile;
import org.nonet.export.nxt.internal.link.LinkException;
import org.nonet.export.nxt.internal.link.Programs;
import org.nonet.testing.Grids;

class UploadTest {
  private static final String NAME = "Sudoku.nxj";
  private static final int SIZE = 20 * 58;
  private static final String MAY_BE_INCOMPLETE =
      ". Sudoku.nxj on the brick may be incomplete: send it again";

  private final SimulatedBrick brick = new SimulatedBrick();

  static final class Empty {
    public static void main(String[] arguments) {}
  }

  @AfterEach
  void hangUp() {
    brick.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {SIZE - 1, SIZE, SIZE + 1, 65_535})
  void theBrickGetsEveryByte(int size) throws Exception {
    brick.files.put(NAME, new byte[3]);
    new Upload(program(size), NAME, false).send(brick, Grids.QUIET);
    assertArrayEquals(program(size).bytes(), brick.files.get(NAME));
    assertFalse(brick.hasOpenFile());
    assertEquals("", brick.running);
  }

  @Test
  void theProgramCanBeStartedUnderTheLongestName() throws Exception {
    new Upload(program(SIZE), "Nonet Sudoku 19.nxj", true).send(brick, Grids.QUIET);
    assertEquals("Nonet Sudoku 19.nxj", brick.running);
  }

  @ParameterizedTest
  @CsvSource({
    "Sudoku, end in .nxj",
    ".nxj, end in .nxj",
    "Rätsel.nxj, only ASCII",
    "a/b.nxj, no slash",
    "Nonet Sudoku 200.nxj, at most 19"
  })
  void aNameThatTheBrickCannotUseIsRefused(String name, String reason) {
    assertTrue(Upload.problemWith(name).orElseThrow().contains(reason));
    assertThrows(IllegalArgumentException.class, () -> new Upload(program(SIZE), name, false));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0x82, create the file: its memory is full",
    "1, 0xFB, 'create the file: its memory is full, and an old copy of this file counts'",
    "1, 0x86, create the file: the file is not a linear one",
    "1, 0xFC, create the file: it holds too many files",
    "1, 0x8B, create the file: it is busy",
    "1, 0x8F, create the file: it has a file of that name",
    "1, 0x92, create the file: it does not accept the file's name",
    "1, 0xBE, create the file: it does not understand",
    "5, 0x8E, write the file: the data does not match",
    "5, 0x8A, write the file: it could not write to its flash; switch it off",
    "22, 0x8A, finish the file: it could not write to its flash",
    "5, 0x93, write the file: it has closed the file",
    "5, 0x42, write the file: it gives no reason",
    "22, 0x87, finish the file: it does not find the file"
  })
  void anErrorStatusIsExplainedAndLeavesNoPart(int request, String status, String meaning) {
    brick.refuse(request, Integer.decode(status));
    String message = failure();
    assertTrue(message.startsWith("the brick cannot " + meaning), message);
    String outcome = request > 1 ? ". Sudoku.nxj on the brick is now empty" : "";
    assertTrue(message.endsWith("(status " + status + ")" + outcome), message);
    assertArrayEquals(request > 1 ? new byte[0] : null, brick.files.get(NAME));
    assertFalse(brick.hasOpenFile());
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1, 4", "9, 0"})
  void silenceEndsInATimeout(int request, int bytesHeard) {
    brick.distortFrom(request, reply -> Arrays.copyOf(reply, bytesHeard));
    String message = failure();
    assertTrue(message.startsWith("the brick has not answered for 15 seconds"), message);
    assertEquals(request > 1, message.endsWith(MAY_BE_INCOMPLETE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"4f4b0d0a", "0000", "040001810007", "040002840007", "0300028100"})
  void anotherDeviceIsNoticed(String answer) {
    brick.distortFrom(1, reply -> HexFormat.of().parseHex(answer));
    assertEquals("the device on this port does not answer like an NXT", failure());
  }

  @Test
  void aShortWriteIsNoticed() {
    brick.distortFrom(3, reply -> HexFormat.of().parseHex("0600028300071000"));
    assertEquals("the brick stored 16 of 58 bytes" + MAY_BE_INCOMPLETE, failure());
  }

  @Test
  void aCancelLeavesAnEmptyFile() {
    assertThrows(OperationCanceledException.class, () -> send(cancelledAt(6)));
    assertEquals(9, brick.requests, "only closing, opening and closing follow");
    assertArrayEquals(new byte[0], brick.files.get(NAME));
    assertFalse(brick.hasOpenFile());
  }

  @Test
  void aFileThatCannotBeEmptiedIsCalledIncomplete() {
    brick.refuse(5, 0x8A);
    brick.refuse(7, 0xFB);
    assertTrue(failure().endsWith("(status 0x8A)" + MAY_BE_INCOMPLETE));
  }

  @Test
  void aCancelDoesNotWaitForASilentBrick() {
    brick.distortFrom(4, reply -> new byte[0]);
    assertEquals(
        "cancelled" + MAY_BE_INCOMPLETE,
        assertThrows(IOException.class, () -> send(cancelledAt(4))).getMessage());
  }

  @Test
  void aMissingPortIsNamed(@TempDir Path folder) throws IOException {
    String port = folder.resolve("no-such-brick").toString();
    assertEquals(
        "there is no serial port " + port + "; " + SerialConnection.choices(),
        assertThrows(IOException.class, () -> SerialConnection.open(port)).getMessage());
  }

  private IProgressMonitor cancelledAt(int request) {
    return new NullProgressMonitor() {
      @Override
      public boolean isCanceled() {
        return brick.requests >= request;
      }
    };
  }

  private String failure() {
    return assertThrows(IOException.class, () -> send(Grids.QUIET)).getMessage();
  }

  private void send(IProgressMonitor monitor) throws Exception {
    new Upload(program(SIZE), NAME, true).send(brick, monitor);
  }

  /** Returns a program that noise has made this long. */
  private static NxjFile program(int size) throws LinkException {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    ByteBuffer.wrap(bytes).put(Programs.link(Empty.class));
    return new NxjFile(bytes);
  }
}
