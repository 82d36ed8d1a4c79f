package org.nonet.export.nxt.game;

import org.nonet.export.nxt.internal.brick.Button;
import org.nonet.export.nxt.internal.brick.VirtualBrick;
import org.nonet.testing.NxtScreen;

/** The game on the preview's interpreter. */
record InterpretedHandset(VirtualBrick brick) implements Handset {
  static InterpretedHandset start(byte[] program) {
    InterpretedHandset handset = new InterpretedHandset(new VirtualBrick(program));
    handset.pass(500);
    return handset;
  }

  @Override
  public void press(String keys) {
    keys.chars().forEach(key -> brick.press(Button.values()["ELRX".indexOf(key)]));
    pass(200);
  }

  @Override
  public void holdOrange() {
    hold(Button.ENTER, 1000);
  }

  void hold(Button button, int millis) {
    brick.hold(button);
    pass(millis);
    brick.release(button);
    pass(200);
  }

  @Override
  public void pass(int millis) {
    brick.run(millis);
  }

  @Override
  public NxtScreen screen() {
    return NxtScreen.of(brick.lcd().toString());
  }

  @Override
  public boolean hasEnded() {
    return brick.hasEnded();
  }
}
