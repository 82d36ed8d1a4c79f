package org.nonet.swtbot.tests;

import java.awt.AWTException;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import org.eclipse.swt.widgets.Dialog;
import org.nonet.testing.journeys.NativeDialogs;

/** Real keys, for the system's dialogs and the previews, where SWTBot's events do not reach. */
final class SystemKeys {
  private static final int MILLIS_HELD = 30;

  private final Robot robot;

  SystemKeys() {
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Presses the keys in order and releases them in reverse. */
  void press(int... keys) {
    for (int key : keys) {
      robot.keyPress(key);
    }
    robot.delay(MILLIS_HELD);
    for (int i = keys.length - 1; i >= 0; i--) {
      robot.keyRelease(keys[i]);
    }
  }

  /** Presses Enter if the dialog is still open, and tells whether it had closed. */
  boolean confirm(Class<? extends Dialog> kind) {
    boolean isOpen = NativeDialogs.isOpen(kind);
    if (isOpen) {
      press(KeyEvent.VK_ENTER);
    }
    return !isOpen;
  }
}
