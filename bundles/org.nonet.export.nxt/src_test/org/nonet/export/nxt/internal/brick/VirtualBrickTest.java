package org.nonet.export.nxt.internal.brick;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.export.nxt.internal.link.Device;
import org.nonet.export.nxt.internal.link.LinkException;
import org.nonet.export.nxt.internal.link.Programs;

class VirtualBrickTest {
  /** Darkens one more pixel of the top row for each press, and is slow to look again. */
  static final class Counter {
    public static void main(String[] arguments) {
      int presses = 0;
      int before = 0;
      while (true) {
        int now = Device.getButtons();
        if (now != 0 && before == 0) {
          Device.getDisplay()[presses++] = (byte) "\1".charAt(0);
        }
        before = now;
        Device.sleep(120);
      }
    }
  }

  /** Fails in the way that the buttons choose. */
  static final class Failing {
    static int[] kept;

    public static void main(String[] arguments) {
      int zero = 0;
      switch (Device.getButtons()) {
        case 0 -> kept[0] = 1;
        case 1 -> kept = new int[1 / zero];
        case 2 -> Device.getDisplay()[800] = 1;
        case 3 -> kept = new int[zero - 1];
        case 4 -> main(arguments);
        default -> {
          kept = new int[8000];
          kept[0] = new int[8000].length;
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', a NullPointerException",
    "ENTER, an ArithmeticException",
    "LEFT, an ArrayIndexOutOfBoundsException",
    "LEFT ENTER, a NegativeArraySizeException",
    "RIGHT, a StackOverflowError",
    "ESCAPE, an OutOfMemoryError"
  })
  void aFailingProgramEndsWithItsException(String buttons, String exception) throws Exception {
    VirtualBrick brick = new VirtualBrick(Programs.link(Failing.class));
    Stream.of(Button.values()).filter(it -> buttons.contains(it.name())).forEach(brick::hold);
    String message = assertThrows(ProgramException.class, () -> brick.run(100)).getMessage();
    assertTrue(
        message.startsWith("the program threw " + exception + " (method 3, offset "), message);
    assertTrue(brick.hasEnded());
  }

  @Test
  void theScreenFollowsTheBufferFourTimesASecond() throws Exception {
    VirtualBrick brick = new VirtualBrick(counter());
    brick.hold(Button.LEFT);
    brick.run(240);
    assertEquals(Lcd.BLANK, brick.lcd());
    brick.run(20);
    assertTrue(brick.lcd().isDark(0, 0));
    assertEquals(260, brick.millis());
  }

  @Test
  void enterWithEscapeEndsAnyProgram() throws Exception {
    VirtualBrick brick = new VirtualBrick(counter());
    brick.press(Button.ESCAPE);
    brick.hold(Button.ENTER);
    assertFalse(brick.hasEnded());
    brick.press(Button.ESCAPE);
    assertTrue(brick.hasEnded());
  }

  @Test
  void quickTapsAllReachASlowProgram() throws Exception {
    VirtualBrick brick = new VirtualBrick(counter());
    ButtonQueue queue = new ButtonQueue(300);
    for (int change = 0; change < 10; change++) {
      queue.add(Button.RIGHT, change % 2 == 0);
    }
    while (brick.millis() < 3000) {
      queue.feed(brick);
      brick.run(20);
    }
    assertTrue(brick.lcd().toString().startsWith("#####."));
  }

  @Test
  void otherFilesAreToldApart() throws Exception {
    assertEquals("the file is empty", complaint(new byte[0]));
    assertEquals("the file is not a leJOS program", complaint("53..7....".getBytes()));
    assertEquals("the file is not a leJOS program", complaint(Arrays.copyOf(counter(), 70_000)));
    byte[] older = counter();
    older[0]--;
    assertEquals("the file is for another version of leJOS than 0.9.1", complaint(older));
  }

  @Test
  void aFileCutAnywhereIsRefused() throws Exception {
    byte[] whole = counter();
    for (int length = 2; length < whole.length; length++) {
      assertEquals(
          "the file is damaged: it ends before its tables do",
          complaint(Arrays.copyOf(whole, length)));
    }
  }

  @ParameterizedTest
  @CsvSource({"187, objects", "98, instruction 98"})
  void whatThePreviewLacksIsNamed(int opcode, String feature) throws Exception {
    byte[] program = counter();
    program[new NxjFile(program).main().code()] = (byte) opcode;
    assertTrue(complaint(program).startsWith("the program uses " + feature + ", which the"));
  }

  @Property(seed = "58", tries = 1500)
  void damageNeverEscapesAsAnotherException(
      @ForAll @IntRange(max = 9999) int place, @ForAll byte value) throws Exception {
    byte[] program = counter();
    // Most of the file is records of system classes, which are seldom read.
    int main = 20 + 40 * 12;
    program[place % 4 == 0 ? place / 4 % 20 : main + place % (program.length - main)] = value;
    try {
      VirtualBrick brick = new VirtualBrick(program);
      brick.hold(Button.LEFT);
      brick.run(3);
      assertTrue(brick.hasEnded() || brick.millis() == 3);
    } catch (ProgramException e) {
      assertTrue(e.getMessage().matches("the (file|program) .*"), e.getMessage());
    }
  }

  private static byte[] counter() throws LinkException {
    return Programs.link(Counter.class);
  }

  private static String complaint(byte[] file) {
    return assertThrows(ProgramException.class, () -> new VirtualBrick(file).run(10)).getMessage();
  }
}
