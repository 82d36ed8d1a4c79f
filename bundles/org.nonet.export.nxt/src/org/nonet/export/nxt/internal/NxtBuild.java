package org.nonet.export.nxt.internal;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
import org.nonet.core.toolkit.Words;
import org.nonet.core.work.Cancellation;
import org.nonet.export.nxt.internal.brick.ProgramException;
import org.nonet.export.nxt.internal.brick.VirtualBrick;
import org.nonet.export.nxt.internal.link.ClassSource;
import org.nonet.export.nxt.internal.link.LinkException;
import org.nonet.export.nxt.internal.link.Linker;
import org.nonet.handheld.GameRules;
import org.nonet.handheld.NxtProgram;
import org.objectweb.asm.Type;

/** One choice of puzzles and rules. */
record NxtBuild(NxtPuzzlePack pack, GameRules rules) {
  /** A slower rule is listed with this time. */
  private static final int PATIENCE_MILLIS = 600_000;

  /**
   * Of the firmware's 59,172 free bytes, the rest is for the game's own arrays, texts and stack.
   */
  private static final int RAM_FOR_RULES = 48_000;

  static NxtBuild of(ExportContext context) throws ExportException {
    NxtPuzzlePack pack = NxtPuzzlePack.of(context);
    GameRules rules =
        context.hasProfile() ? GameRules.of(context, NxtPuzzlePack.LAYOUTS) : GameRules.ofNxt();
    Map<String, Long> arrays = rules.arrayBytes();
    long total = arrays.values().stream().mapToLong(Long::longValue).sum();
    if (total > RAM_FOR_RULES) {
      Map.Entry<String, Long> largest =
          Collections.max(arrays.entrySet(), Map.Entry.comparingByValue());
      throw new ExportException(
          "the brick's memory has room for %s bytes of your rules' arrays, and they take %s; those of the rule '%s' take %s"
              .formatted(
                  Words.number(RAM_FOR_RULES),
                  Words.number(total),
                  largest.getKey(),
                  Words.number(largest.getValue())));
    }
    return new NxtBuild(pack, rules);
  }

  int size() throws ExportException {
    return link(NxtProgram.MAIN).size();
  }

  byte[] file() throws ExportException {
    return file(NxtProgram.MAIN);
  }

  int mostThatFit(IProgressMonitor monitor) throws ExportException {
    int fitting = 0;
    int tooMany = pack.entries().size();
    while (tooMany - fitting > 1) {
      Cancellation.check(monitor);
      int middle = (fitting + tooMany) / 2;
      if (new NxtBuild(pack.first(middle), rules).size() <= Linker.MAX_SIZE) {
        fitting = middle;
      } else {
        tooMany = middle;
      }
    }
    return fitting;
  }

  GameRules.Run time(GameRules others) throws ExportException {
    byte[] timer = new NxtBuild(pack, others).file(GameRules.TIMER);
    VirtualBrick brick = new VirtualBrick(timer);
    try {
      brick.run(PATIENCE_MILLIS);
    } catch (ProgramException e) {
      throw new ExportException(String.valueOf(e.getMessage()));
    }
    return new GameRules.Run(timer.length, Duration.ofMillis(brick.millis()));
  }

  private byte[] file(Class<?> main) throws ExportException {
    try {
      return link(main).bytes();
    } catch (LinkException e) {
      throw new ExportException(e.getMessage());
    }
  }

  private Linker link(Class<?> main) throws ExportException {
    ClassSource classes =
        ClassSource.beside(main).with(pack.asClass()).with(rules.classes().values());
    try {
      return new Linker(classes, Type.getInternalName(main));
    } catch (LinkException e) {
      throw new ExportException(e.getMessage());
    }
  }
}
