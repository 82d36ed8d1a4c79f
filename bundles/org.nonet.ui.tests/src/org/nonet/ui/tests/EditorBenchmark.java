package org.nonet.ui.tests;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_SPACE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

/**
 * Times the way from Ctrl+Space to a filled list, and notes the workbench's size afterwards. Only
 * {@code releng/benchmarks} runs it.
 */
class EditorBenchmark extends RuleCase {
  private static final int ROUNDS = 15;

  private final List<String> lines = new ArrayList<>();

  @Test
  void fromKeyToCompletions() throws Exception {
    newRule();
    awaitRule("My rule", true);
    note("completion, first", millisAfter("grid.", "candidates("));
    timeWarm("members", "  .", "place(");
    timeWarm("types", "      C", "CellSet");
    lines.add(MemoryBenchmark.size("resident with the editor open", "VmRSS:"));
    Files.write(Path.of("target", "editor.txt"), lines);
  }

  private void timeWarm(String kind, String words, String row) {
    List<Double> times = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      // A new text each time, so that nothing is answered from a cache.
      replace(
          round == 0 ? "full" : kind + (round - 1), round == ROUNDS - 1 ? "full" : kind + round);
      times.add(millisAfter(words, row));
    }
    times.sort(null);
    note("completion of " + kind + ", median", times.get(ROUNDS / 2));
    note("completion of " + kind + ", slowest", times.get(ROUNDS - 1));
  }

  private double millisAfter(String words, String row) {
    caretAfter(words);
    long start = System.nanoTime();
    bot.press(VK_CONTROL, VK_SPACE);
    Table list = completions(row);
    double millis = (System.nanoTime() - start) / 1e6;
    bot.press(VK_ESCAPE);
    bot.await("the list's end", list::isDisposed);
    return millis;
  }

  private void note(String what, double millis) {
    lines.add(String.format(Locale.ROOT, "%-34s %.0f ms", what, millis));
  }
}
