package org.nonet.handheld.internal.zx81;

import org.nonet.handheld.internal.logic.Board;
import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.internal.logic.RatedGenerator;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.internal.logic.Rules;
import org.nonet.handheld.internal.logic.Solver;
import org.nonet.handheld.internal.logic.Step;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;

/** Solving a puzzle, or entering one. */
final class PlayScreen {
  private static final int KEY_HELP = 22 * Text.ROW;

  /** Whether there is something to come back to from the menu. */
  static boolean isUnderWay;

  private static boolean entering;
  private static boolean pencilling;
  private static boolean missedLevel;
  private static boolean undecided;

  /** The key whose question NEWLINE would answer, or 0. */
  private static int asked;

  private PlayScreen() {}

  /** Starts on the game's clues, whose rating is in {@link Rules}. */
  static void begin() {
    Game.restart();
    Board.load(Game.CLUES);
    Board.markAll(false);
    Zx81.slow();
    GridView.cursor = 0;
    isUnderWay = true;
    entering = false;
    pencilling = false;
  }

  static void beginGenerated(int level) {
    RatedGenerator.generate(level);
    begin();
    missedLevel = Rules.level != level;
  }

  static void beginEntry() {
    Game.clear();
    begin();
    entering = true;
  }

  /** Runs until the player asks for the menu, or the grid is complete. */
  static void run() {
    draw();
    while (true) {
      GridView.drawCells();
      GridView.drawOptions(pencilling);
      if (!entering && Game.errors() == 0) {
        finish();
        return;
      }
      GridView.flipCursor();
      int key = Keys.next();
      GridView.flipCursor();
      if (asked == 'H' && looksAround(key)) {
        continue;
      }
      Advice.clear();
      if (key == 'M') {
        return;
      }
      if (key == Keys.NEWLINE) {
        agree();
      } else if (obey(key)) {
        asked = key;
        Advice.askForNewline();
      } else {
        asked = 0;
      }
    }
  }

  private static void draw() {
    asked = 0;
    Text.beginScreen();
    if (entering) {
      Text.print("[ENTER THE CLUES]");
    } else {
      Text.ink = Text.INVERSE;
      Names.level(Rules.level);
      if (RuleTable.guess != 0 || Rules.level != Rules.UNSOLVED) {
        Text.print(": ");
        Names.rule(Rules.hardest);
      }
      Text.ink = 0;
    }
    GridView.drawFrame();
    if (missedLevel) {
      missedLevel = false;
      Advice.clear();
      Text.print("NONE OF THAT LEVEL TURNED UP.\nPLAY THIS, OR TRY AGAIN");
    }
    Text.moveTo(KEY_HELP);
    Text.print("[WASD] MOVE  [1-");
    Text.digit(Layout.size);
    Text.print("] NUMBER  [0] EMPTY\n[M]ENU [C]HECK ");
    if (!entering) {
      Text.print("[H]INT [P]ENCIL [F]ILL [V]IEW");
    }
  }

  private static void finish() {
    isUnderWay = false;
    Text.paint(20 * Text.ROW, 32, 4, 0);
    Text.print(asked == 'V' ? "\nTHIS IS THE SOLUTION" : "\n[*** YOU SOLVED IT. WELL DONE ***]");
    Text.print("\n\nPRESS ANY KEY");
    Keys.next();
  }

  /** A hint stays while the player moves about, since the panel shows one column at a time. */
  private static boolean looksAround(int key) {
    if (key == 'H') {
      GridView.cursor = Step.cell;
      return true;
    }
    return steer(key);
  }

  /** Tells whether the key moved the cursor. */
  private static boolean steer(int key) {
    if (key == 'W') {
      move(Layout.cellCount - Layout.size);
    } else if (key == 'A') {
      move(Layout.cellCount - 1);
    } else if (key == 'S') {
      move(Layout.size);
    } else if (key == 'D') {
      move(1);
    } else {
      return false;
    }
    return true;
  }

  /** Tells whether the key led to a question. */
  private static boolean obey(int key) {
    if (key <= '0' + Layout.size) {
      write(key - '0');
    } else if (steer(key)) {
      return false;
    } else if (entering) {
      return key == 'C' && checkClues(false);
    } else if (key == 'P') {
      pencilling = !pencilling;
    } else if (key == 'F') {
      Board.markAll(true);
    } else if (key == 'V') {
      Text.print("VIEW THE SOLUTION?");
      return true;
    } else if (key == 'C' && !Advice.showMistake()) {
      Text.print("NO MISTAKE SO FAR");
    } else if (key == 'H' && !Advice.showMistake()) {
      return Advice.showHint();
    }
    return false;
  }

  /** Tells whether the check led to a question. */
  private static boolean checkClues(boolean atLength) {
    int count = Advice.showSolutionCount(atLength);
    undecided = count == Solver.UNDECIDED;
    return count == 1 || undecided && !atLength;
  }

  private static void agree() {
    if (asked == 'V') {
      for (int cell = 0; cell < Layout.cellCount; cell++) {
        Game.DIGITS[cell] = Game.SOLUTION[cell];
      }
      Board.markAll(false);
      return;
    }
    if (asked == 'H') {
      Rules.take();
      if (Step.isPlacement) {
        Game.DIGITS[Step.cell] = (byte) Step.digit;
      }
    } else if (asked == 'C' && undecided) {
      if (checkClues(true)) {
        Advice.askForNewline();
        return;
      }
    } else if (asked == 'C') {
      Zx81.fast();
      Rules.rate();
      begin();
      draw();
    }
    asked = 0;
  }

  private static void move(int by) {
    GridView.cursor += by;
    if (GridView.cursor >= Layout.cellCount) {
      GridView.cursor -= Layout.cellCount;
    }
  }

  private static void write(int digit) {
    int cell = GridView.cursor;
    if (!entering && Game.CLUES[cell] != 0) {
      Text.print("THAT IS A CLUE");
      return;
    }
    if (pencilling && Game.DIGITS[cell] == 0) {
      Board.MARKS[cell] = (char) (digit == 0 ? 0 : Board.MARKS[cell] ^ Masks.of(digit));
      return;
    }
    int clash = Game.firstClash(cell, digit);
    if (digit != 0 && clash != Grid.NONE) {
      Text.print("THAT CLASHES WITH ");
      Names.cell(clash);
      return;
    }
    boolean wasEmpty = Game.DIGITS[cell] == 0;
    Game.DIGITS[cell] = (byte) digit;
    if (entering) {
      Game.CLUES[cell] = (byte) digit;
      move(1);
      return;
    }
    // Loading forgets what hints have ruled out, so it is done only when a number goes.
    if (!wasEmpty) {
      Board.load(Game.DIGITS);
    }
    if (digit != 0) {
      Board.place(cell, digit);
    }
  }
}
