package org.nonet.handheld.internal.nxt;

import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Generator;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.internal.logic.RatedGenerator;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.internal.logic.Rules;

/**
 * The difficulty menu. Left and Right choose, orange starts, and grey turns to the next tab. A
 * level is one of the profile's, or without a profile a number of clues.
 */
final class StartScreen {
  private static final int NINE = 0;
  private static final int SIX = 1;
  private static final int PACK = 2;
  private static final int QUIT = 3;
  private static final int TABS = 4;

  private static final int CHOICE_TOP = 28;
  private static final int DETAIL_TOP = 42;

  private static int tab = NINE;
  private static int level = RuleTable.isProfile ? neighbour(-1, 1) : Generator.DEFAULT_LEVEL;
  private static int packIndex;

  private StartScreen() {}

  /** Sets up the game that the player chooses. Returns false if they quit instead. */
  static boolean chooseGame() {
    openTab();
    while (true) {
      draw(tab == QUIT ? "ORANGE: QUIT  GREY: TAB" : "ORANGE: PLAY  GREY: TAB");
      switch (Keys.next()) {
        case Brick.LEFT -> move(-1);
        case Brick.RIGHT -> move(1);
        case Brick.GREY -> nextTab();
        default -> {
          if (tab == QUIT) {
            return false;
          }
          if (RuleTable.isProfile ? startRated() : startByClues()) {
            return true;
          }
        }
      }
    }
  }

  private static boolean startByClues() {
    if (tab != PACK) {
      draw("MAKING A PUZZLE...");
      Generator.generate(level);
    }
    return true;
  }

  /** Shows the puzzle's rating, and tells whether the player takes it. */
  private static boolean startRated() {
    if (tab == PACK) {
      draw("RATING THE PUZZLE...");
      Rules.rate();
    } else {
      draw("MAKING A PUZZLE...");
      RatedGenerator.generate(level);
      Game.restart();
    }
    Brick.clear();
    if (tab != PACK && Rules.level != level) {
      Text.centred(1, "NONE OF THAT LEVEL CAME");
    }
    Text.headline(10, levelName(Rules.level), 0);
    if (Rules.level != Rules.UNSOLVED) {
      Text.centred(27, "HARDEST RULE:");
      Text.wrapped(Lcd.WIDTH / 2, 35, Lcd.WIDTH - 2, RuleTable.name(Rules.hardest));
    }
    drawFooter("ORANGE: PLAY  GREY: BACK");
    int key = Keys.next();
    while (key == Brick.LEFT || key == Brick.RIGHT) {
      key = Keys.next();
    }
    return key == Brick.ORANGE;
  }

  /** Returns the nearest level on offer to one side of a level, or else that level. */
  private static int neighbour(int from, int by) {
    if (!RuleTable.isProfile) {
      return from + by >= Generator.EASIEST && from + by <= Generator.HARDEST ? from + by : from;
    }
    for (int next = from + by; next >= Rules.EASY && next < Rules.LEVELS; next += by) {
      if (RuleTable.reaches[next] != 0) {
        return next;
      }
    }
    return from;
  }

  private static String levelName(int rated) {
    return switch (rated) {
      case 0 -> "EASY";
      case 1 -> "MEDIUM";
      case 2 -> "HARD";
      case 3 -> "EXPERT";
      case 4 -> "EXTREME";
      default -> "UNSOLVED";
    };
  }

  /** Names the chosen game in two short lines. */
  static void drawCaption(int middle, int top, int width) {
    if (tab == PACK) {
      Text.lines(middle, top, "PACK\n%", packIndex + 1);
    } else if (RuleTable.isProfile) {
      Text.wrapped(middle, top, width, levelName(Rules.level));
    } else {
      Text.lines(middle, top, "LEVEL\n%", level);
    }
  }

  private static void move(int by) {
    if (tab == PACK) {
      packIndex = (packIndex + by + Pack.count()) % Pack.count();
      openTab();
    } else if (tab != QUIT) {
      level = neighbour(level, by);
    }
  }

  private static void nextTab() {
    tab = (tab + 1) % TABS;
    if (tab == PACK && Pack.count() == 0) {
      tab++;
    }
    openTab();
  }

  private static void openTab() {
    if (tab == PACK) {
      Game.load(Pack.puzzle(packIndex));
    } else if (tab != QUIT) {
      Layout.select(tab == NINE ? 9 : 6);
    }
  }

  private static void draw(String footer) {
    Brick.clear();
    Text.headline(1, "SUDOKU", 0);
    drawTabs();
    if (tab == QUIT) {
      Text.headline(CHOICE_TOP + 4, "QUIT?", 0);
    } else if (tab == PACK) {
      Text.headline(CHOICE_TOP, "< NO. % >", packIndex + 1);
      Text.centred(
          DETAIL_TOP, Layout.size == 9 ? "9X9 - % IN PACK" : "6X6 - % IN PACK", Pack.count());
    } else {
      drawLevel();
    }
    drawFooter(footer);
  }

  private static void drawFooter(String footer) {
    Lcd.flip(0, Lcd.HEIGHT - 11, Lcd.WIDTH, 1);
    Text.centred(Lcd.HEIGHT - 7, footer);
    Brick.asyncRefresh();
  }

  private static void drawTabs() {
    boolean hasPack = Pack.count() > 0;
    int width = Lcd.WIDTH / (hasPack ? TABS : TABS - 1);
    int middle = width / 2;
    Text.choice(middle, 15, 23, "9X9", tab == NINE);
    Text.choice(middle + width, 15, 23, "6X6", tab == SIX);
    if (hasPack) {
      Text.choice(middle + 2 * width, 15, 23, "PACK", tab == PACK);
    }
    Text.choice(Lcd.WIDTH - 1 - middle, 15, 23, "QUIT", tab == QUIT);
    Lcd.flip(0, 22, Lcd.WIDTH, 1);
  }

  private static void drawLevel() {
    Text.headline(CHOICE_TOP, RuleTable.isProfile ? levelName(level) : "LEVEL %", level);
    if (neighbour(level, -1) != level) {
      Text.lines(12, CHOICE_TOP + 2, "<", 0);
    }
    if (neighbour(level, 1) != level) {
      Text.lines(Lcd.WIDTH - 13, CHOICE_TOP + 2, ">", 0);
    }
    if (RuleTable.isProfile) {
      return;
    }
    if (level < Generator.HARDEST) {
      Text.centred(DETAIL_TOP, "ABOUT % CLUES", Layout.cellCount - Generator.cellsToHide(level));
    } else {
      Text.centred(DETAIL_TOP, "NO CLUE TO SPARE");
    }
  }
}
