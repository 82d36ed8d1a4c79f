package org.nonet.handheld.internal.table;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.export.ExportContext;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.trace.Tracer;

/**
 * Tries a user's rules on the desktop before they go into a game, where nothing would stop one that
 * is wrong or never returns.
 */
public final class RuleTrial {
  private RuleTrial() {}

  /** Solves the export's puzzles, and asks each rule at every step of solving some samples. */
  public static void run(ExportContext context, List<String> ruleIds, List<Puzzle> samples) {
    Tracer tracer = context.tracer();
    IProgressMonitor monitor = context.monitor();
    List<Position> positions = new ArrayList<>();
    for (Puzzle sample : samples) {
      positions.add(Position.of(sample));
      tracer
          .trace(Position.of(sample), monitor)
          .moves()
          .forEach(move -> positions.add(move.step().result()));
    }
    for (String id : ruleIds) {
      Tracer alone = tracer.withOnly(id);
      positions.forEach(position -> alone.firstStep(position, monitor));
    }
    context.map((puzzle, stop) -> tracer.trace(puzzle, stop).outcome(), monitor);
  }
}
