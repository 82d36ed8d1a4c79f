package org.nonet.export.zx81.internal.translate;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nonet.handheld.GameRules;
import org.nonet.handheld.internal.logic.Board;
import org.nonet.handheld.internal.logic.Dice;
import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.internal.logic.RatedGenerator;
import org.nonet.handheld.internal.logic.RuleTable;
import org.nonet.handheld.internal.logic.Rules;
import org.nonet.handheld.internal.logic.Solver;
import org.nonet.handheld.internal.logic.Step;

/** The real generator, solver and rules must do on the Z80 what they do on the JVM. */
class LogicTest {
  @ParameterizedTest
  @CsvSource({"9, 1", "9, 2", "6, 1", "6, 2", "8, 1"})
  void generatesAndSolvesAsOnTheJvm(int size, int level) throws Exception {
    Map<String, byte[]> rules = GameRules.ofZx81().classes();
    Class<?> play = new GameLoader(rules).loadClass(Play.class.getName());
    play.getField("size").set(null, size);
    play.getField("level").set(null, level);
    Bindings bindings =
        new Bindings()
            .classes(rules)
            .constant(Play.class, "size", size)
            .constant(Play.class, "level", level)
            .hurry("Solver.placeSingles");
    Runs.assertAgreement(play, "play", bindings);
  }

  /** Runs on both. */
  public static final class Play {
    public static int size;
    public static int level;

    static void play() {
      Dice.seed(81);
      Layout.select(size);
      RatedGenerator.generate(level);
      Log.add(Rules.hardest);
      for (int cell = 0; cell < Layout.cellCount; cell++) {
        Log.add(Game.CLUES[cell]);
      }
      Log.add(Solver.count(Game.CLUES, 2, Solver.PATIENCE));
      Board.load(Game.CLUES);
      Board.markAll(false);
      while (Rules.find(RuleTable.count)) {
        Log.add(Step.rule);
        Log.add(Step.cell);
        Log.add(Step.digit);
        Rules.take();
      }
    }
  }

  /** Loads a copy of the game with an exporter's classes in it. */
  private static final class GameLoader extends ClassLoader {
    private final Map<String, byte[]> added;

    GameLoader(Map<String, byte[]> added) {
      super(LogicTest.class.getClassLoader());
      this.added = added;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith("org.nonet.handheld.") && !name.equals(Play.class.getName())) {
        return super.loadClass(name, resolve);
      }
      String path = name.replace('.', '/');
      try (InputStream own = getResourceAsStream(path + ".class")) {
        byte[] bytes = added.containsKey(path) ? added.get(path) : own.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
