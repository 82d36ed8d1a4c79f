package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DELETE;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;

import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.testing.Grids;
import org.nonet.ui.internal.board.Scene;

/**
 * Times the way from a real key press to the end of the paint that shows it, with every candidate
 * on the editor's board, and the candidate view and the step log following. No key is left out as a
 * warm-up. Only {@code releng/benchmarks} runs it.
 */
class KeystrokeBenchmark extends WorkbenchCase {
  private static final int KEYS = 300;

  /** A quick typist's. */
  private static final int PAUSE_MILLIS = 120;

  /** Nanoseconds until the editor's board is painted, and until the rest of that frame is too. */
  private record Delay(long board, long frame) {}

  private record Stroke(
      int cell, Predicate<Scene> isShown, long start, CompletableFuture<Delay> delay) {}

  private final List<String> lines = new ArrayList<>();
  private Robot robot;
  private volatile Stroke awaited;

  @Test
  void fromKeyToPaint() throws Exception {
    robot = new Robot();
    lines.add("milliseconds from a key press     keys  median     95%     max");
    measure(Grids.position(EASY), Grids.position(EASY_SOLVED));
    Random random = new Random(1);
    Position large = Grids.fullGrid(Layouts.plain(25).orElseThrow(), random);
    measure(Grids.keeping(large, 0.6, random), large);
    Files.write(Path.of("target", "keystroke.txt"), lines);
  }

  /**
   * Walks to and fro along the rows, and in each open cell types its digit and erases it. The first
   * digit stays, so that the editor remains unsaved as it would in a game.
   */
  private void measure(Position start, Position solution) throws Exception {
    Layout layout = start.layout();
    int size = layout.size();
    prepare(start);
    List<Delay> moves = new ArrayList<>();
    List<Delay> edits = new ArrayList<>();
    for (int visit = 1; moves.size() + edits.size() < KEYS; visit++) {
      int along = visit % size;
      int row = visit / size % size;
      boolean rightwards = visit / size % 2 == 0;
      int cell = layout.cell(row, rightwards ? along : size - 1 - along);
      int arrow = along == 0 ? VK_DOWN : rightwards ? VK_RIGHT : VK_LEFT;
      moves.add(time(arrow, cell, scene -> scene.cursor() == cell));
      if (bot.ui(() -> game().position().isOpen(cell))) {
        int digit = solution.digit(cell);
        int key = KeyEvent.getExtendedKeyCodeForChar(Digits.symbol(digit));
        edits.add(time(key, cell, scene -> scene.position().digit(cell) == digit));
        if (edits.size() > 1) {
          edits.add(time(VK_DELETE, cell, scene -> scene.position().isOpen(cell)));
        }
      }
    }
    List<Delay> all = Stream.concat(moves.stream(), edits.stream()).toList();
    String grid = size + "x" + size;
    report(grid + ", all keys", all, Delay::board);
    report(grid + ", arrows", moves, Delay::board);
    report(grid + ", digits and Delete", edits, Delay::board);
    report(grid + ", all, views painted too", all, Delay::frame);
  }

  private void prepare(Position start) throws Exception {
    open(start.layout().id() + ".puzzle", start);
    bot.press(VK_CONTROL, VK_D);
    if (!bot.ui(() -> game().hasAutomaticMarks())) {
      bot.press(VK_CONTROL, VK_J);
    }
    bot.point(board(), new Rectangle(0, 0, 2, 2));
    bot.await("the candidates", () -> candidates().isVisible() && game().hasAutomaticMarks());
    bot.await("the trace", stepTable()::getItemCount, rows -> rows > 0);
    bot.screenshot("keystroke-" + start.layout().id());
    bot.run(() -> board().addListener(SWT.Paint, this::painted));
  }

  private Delay time(int key, int cell, Predicate<Scene> isShown) throws Exception {
    robot.delay(PAUSE_MILLIS);
    Stroke stroke = new Stroke(cell, isShown, System.nanoTime(), new CompletableFuture<>());
    awaited = stroke;
    robot.keyPress(key);
    robot.keyRelease(key);
    return stroke.delay().get(30, TimeUnit.SECONDS);
  }

  /** Is called after the board's own painter. */
  private void painted(Event event) {
    Stroke stroke = awaited;
    if (stroke != null
        && stroke.isShown().test(board().scene())
        && event.getBounds().intersects(board().geometry().cell(stroke.cell()))) {
      awaited = null;
      long board = System.nanoTime() - stroke.start();
      event.display.asyncExec(
          () -> stroke.delay().complete(new Delay(board, System.nanoTime() - stroke.start())));
    }
  }

  private void report(String what, List<Delay> delays, ToLongFunction<Delay> part) {
    double[] millis = delays.stream().mapToLong(part).mapToDouble(n -> n / 1e6).sorted().toArray();
    int count = millis.length;
    lines.add(
        String.format(
            Locale.ROOT,
            "%-32s %5d %7.1f %7.1f %7.1f",
            what,
            count,
            millis[count / 2],
            millis[(int) Math.ceil(0.95 * count) - 1],
            millis[count - 1]));
  }
}
