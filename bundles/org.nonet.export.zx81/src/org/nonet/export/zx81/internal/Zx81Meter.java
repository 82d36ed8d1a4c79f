package org.nonet.export.zx81.internal;

import java.time.Duration;
import org.nonet.core.export.ExportException;
import org.nonet.export.zx81.internal.machine.Machine;
import org.nonet.export.zx81.internal.machine.MachineFault;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.tape.TapeException;
import org.nonet.export.zx81.internal.translate.Bindings;
import org.nonet.export.zx81.internal.translate.Program;
import org.nonet.export.zx81.internal.translate.TranslationException;
import org.nonet.export.zx81.internal.translate.Translator;
import org.nonet.handheld.GameRules;

/** Measures a build with other rules in it. The machine thinks with its picture off. */
record Zx81Meter(GameBuild build) implements GameRules.Meter {
  private static final long CYCLES_PER_MILLISECOND = 3_250;

  @Override
  public long bytes(GameRules rules) throws ExportException {
    return new GameBuild(build.parts(), build.pack(), rules).bytesUsed();
  }

  @Override
  public Duration time(GameRules rules) throws ExportException {
    Bindings bindings = new GameBuild(build.parts(), build.pack(), rules).bindings();
    try {
      Program timer = Translator.translate(GameRules.TIMER, "main", bindings);
      Machine machine = new Machine(PFile.write(timer.code(), Splash.of("")), timer);
      machine.runUntilIdle();
      return Duration.ofMillis(machine.cycles()).dividedBy(CYCLES_PER_MILLISECOND);
    } catch (TranslationException | TapeException | MachineFault e) {
      throw new ExportException(
          "the rule " + String.join("", rules.ids()) + " cannot be timed: " + e.getMessage());
    }
  }
}
