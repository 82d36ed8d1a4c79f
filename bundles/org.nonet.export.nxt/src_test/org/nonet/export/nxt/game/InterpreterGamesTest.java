package org.nonet.export.nxt.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.nonet.export.nxt.internal.brick.Button;
import org.nonet.export.nxt.internal.brick.VirtualBrick;
import org.nonet.testing.NxtScreen;

/** All the games, and those that mix long and short presses, which the emulator cannot do. */
class InterpreterGamesTest extends Games {
  @Override
  Handset start(byte[] program) {
    return InterpretedHandset.start(program);
  }

  @Test
  void hintsPointOutAMistakeAndThenLeadToAWin() throws Exception {
    Handset brick = start(export(List.of()));
    brick.press("RRRRE");
    brick.pass(30_000);
    String solution = solution(brick.screen());
    int open = brick.screen().digits().indexOf('0');
    int wrong = solution.charAt(open) == '1' ? 2 : 1;
    brick.press(route(0, open, 9) + "E".repeat(wrong) + "L");
    assertTrue(hint(brick).shows("WRONG"));
    assertEquals(open, brick.screen().cursor());
    brick.press("E".repeat(10 - wrong));
    assertFalse(brick.screen().shows("WRONG"));

    while (brick.screen().digits().contains("0")) {
      NxtScreen hint = hint(brick);
      char digit = solution.charAt(hint.cursor());
      assertEquals('0', hint.digits().charAt(hint.cursor()));
      assertTrue(hint.shows("PUT " + digit + ":"), hint::toString);
      brick.press("E".repeat(digit - '0'));
    }
    assertTrue(hint(brick).shows("DONE!"));
    brick.press("X");
    assertTrue(brick.screen().highlights("You win!"));
  }

  @Test
  void aHeldArrowRepeats() throws Exception {
    InterpretedHandset brick = InterpretedHandset.start(export(List.of()));
    brick.hold(Button.RIGHT, 1500);
    assertTrue(brick.screen().shows("LEVEL 6"));
  }

  @Test
  void thePressThatStartedTheProgramStartsNoGame() throws Exception {
    InterpretedHandset brick = new InterpretedHandset(new VirtualBrick(export(List.of())));
    brick.holdOrange();
    brick.pass(3000);
    assertTrue(brick.screen().shows("ORANGE: PLAY"));
  }

  private static NxtScreen hint(Handset brick) {
    brick.holdOrange();
    brick.press("E");
    brick.pass(3000);
    return brick.screen();
  }
}
