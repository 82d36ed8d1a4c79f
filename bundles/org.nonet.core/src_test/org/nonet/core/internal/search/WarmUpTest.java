package org.nonet.core.internal.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class WarmUpTest {
  /** Is quick from the start, but makes an object in each of its first rounds. */
  private static final class Boxing implements Lanes.Kernel {
    private int boxingRounds = 400;
    private int[] box = {};

    @Override
    public long round(int[] lanes) {
      if (boxingRounds > 0) {
        boxingRounds--;
        box = new int[16];
      }
      return box.length;
    }
  }

  @Test
  void aKernelIsNotReadyWhileItAllocates() {
    Boxing kernel = new Boxing();
    assertTrue(WarmUp.becomesFast(kernel));
    assertEquals(0, kernel.boxingRounds);
  }
}
