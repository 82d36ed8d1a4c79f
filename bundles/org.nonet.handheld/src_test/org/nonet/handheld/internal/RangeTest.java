package org.nonet.handheld.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.handheld.internal.desktop.NodeLoader;
import org.nonet.handheld.internal.desktop.RangeCheck;
import org.nonet.handheld.internal.logic.Board;
import org.nonet.handheld.internal.logic.Dice;
import org.nonet.handheld.internal.logic.Game;
import org.nonet.handheld.internal.logic.Generator;
import org.nonet.handheld.internal.logic.Layout;
import org.nonet.handheld.internal.logic.Rules;
import org.nonet.handheld.internal.logic.Solver;
import org.nonet.handheld.internal.logic.Step;
import org.nonet.handheld.internal.logic.Workbench;
import org.nonet.handheld.internal.zx81.Zx81Game;
import org.nonet.handheld.portable.Masks;
import org.objectweb.asm.tree.ClassNode;

/** The games' own values must stay within their bits, as a user's must. */
class RangeTest {
  private static final List<String> SHARED =
      List.of("portable", "internal/logic", "internal/rules");

  @ParameterizedTest
  @ValueSource(strings = {"handheld", "odd"})
  void inTheLogic(String profile) throws Exception {
    List<ClassNode> classes = new ArrayList<>(List.of(Bytecode.of(Workout.class)));
    Method workout =
        watched(classes, profile).loadClass(Workout.class.getName()).getMethod("playGames");
    assertEquals(Workout.SEEDS, workout.invoke(null));
  }

  @ParameterizedTest
  @ValueSource(strings = {Workbench.OWN, "odd", "helper-2"})
  void inTheZx81Game(String profile) throws Exception {
    List<ClassNode> classes = new ArrayList<>();
    Bytecode.ofPackage("internal/zx81").forEach(type -> classes.add(ScriptedZx81.connect(type)));
    String hints = "H\n".repeat(150);
    String byHand = "HDHWASD^5^6^7^8P19D0P" + "1D2D3D0D".repeat(9) + "CHMCV\n ";
    String entry = "E112 0CMC3C\nM";
    String eachLayout = "1" + byHand + entry + ("2F" + hints + "M3" + hints + "M").repeat(3) + "G";
    ScriptedZx81.type(" I1234567MNPTB" + byHand + eachLayout.repeat(3));
    Method main = watched(classes, profile).loadClass(Zx81Game.class.getName()).getMethod("main");
    Throwable end = assertThrows(InvocationTargetException.class, () -> main.invoke(null));
    assertEquals(ScriptedZx81.OUT_OF_KEYS, end.getCause().getMessage());
  }

  @Test
  void theCheckCanFail() throws Exception {
    List<ClassNode> classes = new ArrayList<>(List.of(Bytecode.of(Workout.class)));
    Method overflow =
        watched(classes, Workbench.OWN).loadClass(Workout.class.getName()).getMethod("overflow");
    Throwable thrown = assertThrows(InvocationTargetException.class, () -> overflow.invoke(null));
    assertEquals(
        "has the value 256 where 0 to 255 fit; mark it @Wide", thrown.getCause().getMessage());
  }

  private static ClassLoader watched(List<ClassNode> classes, String profile) {
    SHARED.forEach(name -> classes.addAll(Bytecode.ofPackage(name)));
    classes.addAll(Bytecode.of(Workbench.classesOf(profile)));
    classes.forEach(type -> type.nestHostClass = null);
    RangeCheck.insert(classes);
    return new NodeLoader(classes);
  }

  /** Runs under the check. */
  public static final class Workout {
    static final int SEEDS = 120;

    public static int playGames() {
      int won = 0;
      for (int seed = 1; seed <= SEEDS; seed++) {
        Layout.select(seed % 5 == 0 ? 6 : 9);
        Dice.seed(seed * 257);
        Generator.generate(seed % 4 == 0 ? 1 + seed / 4 % Generator.HARDEST : Generator.HARDEST);
        Solver.count(Game.CLUES, 2, Solver.PATIENCE);
        Rules.rate();
        Board.load(Game.DIGITS);
        for (int cell = 0; cell < Layout.cellCount; cell++) {
          Game.increment(cell);
        }
        Game.firstWrongEntry();
        Game.resetWrongEntries();
        while (Rules.stepToPlacement() != 0) {
          while (Game.DIGITS[Step.cell] != Step.digit) {
            Game.increment(Step.cell);
          }
        }
        won += Game.errors() == 0 ? 1 : 0;
      }
      return won;
    }

    public static int overflow() {
      int narrow = Masks.of(9);
      return narrow / 2;
    }
  }
}
