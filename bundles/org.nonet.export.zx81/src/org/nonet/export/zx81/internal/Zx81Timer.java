package org.nonet.export.zx81.internal;

import java.time.Duration;
import org.nonet.core.export.ExportException;
import org.nonet.export.zx81.internal.machine.Machine;
import org.nonet.export.zx81.internal.machine.MachineFault;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.tape.TapeException;
import org.nonet.export.zx81.internal.translate.Program;
import org.nonet.export.zx81.internal.translate.TranslationException;
import org.nonet.export.zx81.internal.translate.Translator;
import org.nonet.handheld.GameRules;

/** Times rules as a build would hold them. The machine thinks with its picture off. */
record Zx81Timer(GameBuild build) implements GameRules.Emulator {
  private static final long CYCLES_PER_MILLISECOND = 3_250;

  /** Some minutes of the machine's time. A slower rule is listed with the time so far. */
  private static final long MOST_INSTRUCTIONS = 100_000_000;

  @Override
  public GameRules.Run run(GameRules rules) throws ExportException {
    try {
      Program timer = Translator.translate(GameRules.TIMER, "main", build.with(rules).bindings());
      if (timer.bytesUsed() > Program.CAPACITY) {
        throw new ExportException("it is too large for 16K");
      }
      Machine machine = new Machine(PFile.write(timer.code(), Splash.of("")), timer);
      machine.run(MOST_INSTRUCTIONS);
      Duration time = Duration.ofMillis(machine.cycles()).dividedBy(CYCLES_PER_MILLISECOND);
      return new GameRules.Run(timer.bytesUsed(), time);
    } catch (TranslationException | TapeException | MachineFault e) {
      throw new ExportException(String.valueOf(e.getMessage()));
    }
  }
}
