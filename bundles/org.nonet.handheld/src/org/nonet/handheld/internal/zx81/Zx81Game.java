package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.internal.logic.Rules;
import org.nonet.handheld.internal.logic.Solver;

/** The program that runs on the ZX81, and its menu. */
public final class Zx81Game {
  private static final int LEAP = 10;

  private static int sizeIndex;

  private Zx81Game() {}

  /** Starts behind the splash screen, which was loaded with the program. */
  public static void main() {
    Keys.next();
    while (true) {
      drawMenu();
      if (obey(Keys.next())) {
        PlayScreen.run();
      }
    }
  }

  private static void drawMenu() {
    Text.beginScreen();
    Text.moveTo(2 * Text.ROW + 2);
    Text.print("NEW PUZZLE ON THE ");
    Names.grid(Build.sizes[sizeIndex]);
    Text.print(" GRID\n\n");
    for (int level = Rules.EASY; level < Rules.LEVELS; level++) {
      if (RuleTable.reaches[level] != 0) {
        Text.print("  [");
        Text.digit(level + 1);
        Text.print("] ");
        Names.level(level);
        Text.print("\n");
      }
    }
    Text.print("  [E] ENTER YOUR OWN\n");
    if (Build.sizes[1] != 0) {
      Text.print("  [G] ANOTHER GRID\n");
    }
    Text.print("\nBUILT-IN PUZZLE ");
    Text.number(BuiltIn.index + 1);
    Text.print(" OF ");
    Text.number(Build.puzzleCount);
    Text.print("\n\n  [B] PLAY THIS ");
    Names.grid(BuiltIn.size());
    if (Build.puzzleCount > 1) {
      Text.print("\n  [N] NEXT   [P] PREVIOUS");
    }
    if (Build.puzzleCount > LEAP) {
      Text.print("\n  [T] TEN FURTHER");
    }
    Text.print("\n\n");
    if (Build.instructions) {
      Text.print("  [I] INSTRUCTIONS");
    }
    if (PlayScreen.isUnderWay) {
      Text.print("\n  [C] CONTINUE");
    }
    Text.moveTo(21 * Text.ROW + 2);
    Text.print("THE SCREEN GOES BLANK WHILE\nTHE ZX81 THINKS, AT TIMES FOR\nA MINUTE OR MORE");
  }

  /** Tells whether the key leads to the grid. */
  private static boolean obey(int key) {
    if (key >= '1' && key < '1' + Rules.LEVELS && RuleTable.reaches[key - '1'] != 0) {
      Zx81.fast();
      Layout.select(Build.sizes[sizeIndex]);
      PlayScreen.beginGenerated(key - '1');
      return true;
    }
    if (key == 'E') {
      Zx81.fast();
      Layout.select(Build.sizes[sizeIndex]);
      PlayScreen.beginEntry();
      return true;
    }
    if (key == 'B') {
      Zx81.fast();
      BuiltIn.unpack();
      Solver.count(Game.CLUES, 1, 0xFFFF);
      Rules.rate();
      PlayScreen.begin();
      return true;
    }
    if (key == 'G' && Build.sizes[++sizeIndex] == 0) {
      sizeIndex = 0;
    } else if (key == 'N') {
      BuiltIn.skip(1);
    } else if (key == 'P') {
      BuiltIn.skip(Build.puzzleCount - 1);
    } else if (key == 'T' && Build.puzzleCount > LEAP) {
      BuiltIn.skip(LEAP);
    } else if (key == 'I' && Build.instructions) {
      Instructions.show();
    }
    return key == 'C' && PlayScreen.isUnderWay;
  }
}
