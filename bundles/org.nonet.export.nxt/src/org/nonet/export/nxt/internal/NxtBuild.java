package org.nonet.export.nxt.internal;

import java.time.Duration;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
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
  /** Far longer than the desktop lets a rule search. */
  private static final int PATIENCE_MILLIS = 600_000;

  static NxtBuild of(ExportContext context) throws ExportException {
    return new NxtBuild(
        NxtPuzzlePack.of(context),
        context.hasProfile() ? GameRules.of(context, NxtPuzzlePack.LAYOUTS) : GameRules.ofNxt());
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
