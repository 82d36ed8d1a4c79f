package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.fail;

import java.awt.AWTException;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;

/**
 * Drives the workbench from the test thread with the real pointer and keyboard. SWT's own posted
 * clicks arrive at the wrong place on GTK.
 */
final class Bot {
  private static final long PATIENCE_NANOS = Long.getLong("nonet.patience", 20) * 1_000_000_000L;

  private final Robot robot;

  Bot() {
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new IllegalStateException(e);
    }
  }

  <T> T ui(Callable<T> call) {
    FutureTask<T> task = new FutureTask<>(call);
    Display.getDefault().syncExec(task);
    try {
      return task.get();
    } catch (InterruptedException | ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  void run(Runnable action) {
    ui(
        () -> {
          action.run();
          return null;
        });
  }

  /** Polls on the interface thread until a value passes, and returns it. */
  <T> T await(String what, Callable<T> value, Predicate<T> test) {
    long end = System.nanoTime() + PATIENCE_NANOS;
    T seen = ui(value);
    while (!test.test(seen)) {
      if (System.nanoTime() > end) {
        giveUp(what, "; last saw " + seen);
      }
      robot.delay(15);
      seen = ui(value);
    }
    return seen;
  }

  private void giveUp(String what, String detail) {
    screenshot("failure-" + what.replaceAll("\\W+", "-"));
    fail("Timed out waiting for " + what + detail);
  }

  void await(String what, Callable<Boolean> condition) {
    await(what, condition, Boolean.TRUE::equals);
  }

  <T> void awaitEqual(T expected, Callable<T> value) {
    await("the expected value", value, seen -> Objects.equals(expected, seen));
  }

  /** Waits for a label that contains the text, and returns all that it says. */
  String awaitText(String text) {
    Label label = find(Label.class, text, found -> found.getText().contains(text));
    return ui(label::getText);
  }

  <W extends Widget> W find(Class<W> type, String what, Predicate<W> test) {
    Callable<W> search =
        () -> {
          List<Widget> all = new ArrayList<>();
          for (Shell shell : Display.getCurrent().getShells()) {
            collect(shell, all);
          }
          return all.stream()
              .filter(type::isInstance)
              .map(type::cast)
              .filter(test)
              .findFirst()
              .orElse(null);
        };
    return await(what, search, Objects::nonNull);
  }

  private static void collect(Control control, List<Widget> all) {
    if (control.isVisible()) {
      all.add(control);
      if (control instanceof ToolBar bar) {
        all.addAll(List.of(bar.getItems()));
      }
      if (control instanceof Composite parent) {
        List.of(parent.getChildren()).forEach(child -> collect(child, all));
      }
    }
  }

  /** Waits for a dialog and gives it the keyboard, which no window manager is there to do. */
  Shell dialog(String title) {
    Shell shell = find(Shell.class, title, found -> found.getText().equals(title));
    activate(shell);
    return shell;
  }

  void activate(Shell shell) {
    await(
        "the keyboard",
        () -> {
          shell.forceActive();
          return shell.getDisplay().getActiveShell() == shell;
        });
  }

  /** Runs a menu's item by the two mnemonics. */
  void runMenuItem(Shell window, String menu, String item) {
    // A wizard whose file has appeared may still be closing, and would take the keys.
    await("the dialogs to close", () -> Stream.of(window.getShells()).noneMatch(Bot::isModal));
    if (ui(() -> window.getDisplay().getActiveShell() != window)) {
      activate(window);
    }
    holding(KeyEvent.VK_ALT, () -> type(menu));
    await(
        "the menu",
        () -> Stream.of(window.getMenuBar().getItems()).anyMatch(top -> top.getMenu().isVisible()));
    type(item);
  }

  private static boolean isModal(Shell shell) {
    return shell.isVisible()
        && (shell.getStyle() & (SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL)) != 0;
  }

  void clickButton(String text) {
    click(
        find(
            Button.class,
            text,
            button -> button.isEnabled() && button.getText().replace("&", "").equals(text)));
  }

  /** Clicks the tool whose tip starts with this text. */
  void clickTool(String text) {
    ToolItem item =
        find(
            ToolItem.class,
            text,
            tool -> tool.isEnabled() && String.valueOf(tool.getToolTipText()).startsWith(text));
    click(ui(item::getParent), ui(item::getBounds));
  }

  /** Picks an item from the list that offers it, with the arrow keys. */
  void choose(String item) {
    choose(find(Combo.class, item, found -> found.isEnabled() && found.indexOf(item) >= 0), item);
  }

  void choose(Combo combo, String item) {
    await("the focus", combo::setFocus);
    int distance = ui(() -> combo.indexOf(item) - combo.getSelectionIndex());
    for (int i = 0; i < Math.abs(distance); i++) {
      press(distance > 0 ? KeyEvent.VK_DOWN : KeyEvent.VK_UP);
    }
    awaitEqual(item, combo::getText);
  }

  void click(Control control) {
    Point size = ui(control::getSize);
    click(control, new Rectangle(0, 0, size.x, size.y));
  }

  void click(Control control, Rectangle area) {
    point(control, area);
    mouseDown();
    mouseUp();
  }

  void point(Control control, Rectangle area) {
    await(
        "the pointer",
        () -> {
          // On GTK, a text field's own coordinates are off.
          Point at =
              control instanceof Text
                  ? control.getParent().toDisplay(control.getLocation())
                  : control.toDisplay(0, 0);
          robot.mouseMove(at.x + area.x + area.width / 2, at.y + area.y + area.height / 2);
          return control.getDisplay().getCursorControl() == control;
        });
  }

  /** The platform drops a hover if the window changes meanwhile, so this comes to rest again. */
  void hover(Control control, Callable<Rectangle> area, Callable<Boolean> hasWorked) {
    for (int poll = 0; poll < 400 && !ui(hasWorked); poll++) {
      if (poll % 60 == 0) {
        point(control, new Rectangle(2, 2, 0, 0));
        settle();
        point(control, ui(area));
      }
      robot.delay(50);
    }
  }

  /** GTK may take a double click for two single ones on a busy machine, so this tries again. */
  void doubleClick(Control control, Callable<Rectangle> area, Callable<Boolean> hasWorked) {
    for (int poll = 0; poll < 400 && !ui(hasWorked); poll++) {
      if (poll % 60 == 0) {
        point(control, ui(area));
        mouseDown();
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        mouseDown();
        mouseUp();
      }
      robot.delay(50);
    }
  }

  void mouseDown() {
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
  }

  void mouseUp() {
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    settle();
  }

  void holding(int key, Runnable action) {
    robot.keyPress(key);
    try {
      action.run();
    } finally {
      robot.keyRelease(key);
    }
  }

  /** Presses the keys in order and releases them in reverse. */
  void press(int... keys) {
    for (int key : keys) {
      robot.keyPress(key);
    }
    for (int i = keys.length - 1; i >= 0; i--) {
      robot.keyRelease(keys[i]);
    }
    settle();
  }

  /** Types characters that need no Shift. */
  void type(String text) {
    text.chars().forEach(symbol -> press(KeyEvent.getExtendedKeyCodeForChar(symbol)));
  }

  /** Lets the input reach the workbench and be handled. */
  private void settle() {
    Toolkit.getDefaultToolkit().sync();
    robot.delay(15);
    run(() -> {});
  }

  /** Keeps a picture of the screen in {@code target/screenshots}, for people to look at. */
  BufferedImage screenshot(String name) {
    robot.delay(200);
    run(() -> {});
    BufferedImage image =
        robot.createScreenCapture(
            new java.awt.Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
    File file = new File("target/screenshots", name + ".png");
    file.getParentFile().mkdirs();
    try {
      ImageIO.write(image, "png", file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return image;
  }
}
