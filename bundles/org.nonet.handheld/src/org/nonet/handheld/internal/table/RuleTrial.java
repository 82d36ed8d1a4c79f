package org.nonet.handheld.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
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
  public static void run(ExportContext context, List<String> ruleIds, List<Puzzle> samples)
      throws ExportException {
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
      List<String> forwards = firstSteps(alone, positions, monitor);
      Collections.reverse(positions);
      Collections.reverse(forwards);
      // A machine asks in another order than the workbench, and must get the same answers.
      if (!forwards.equals(firstSteps(alone, positions, monitor))) {
        throw new ExportException(
            "the rule '"
                + id
                + "' finds different steps when it is asked again; set its static fields and arrays afresh in each search");
      }
    }
    context.map((puzzle, stop) -> tracer.trace(puzzle, stop).outcome(), monitor);
  }

  private static List<String> firstSteps(
      Tracer tracer, List<Position> positions, IProgressMonitor monitor) {
    List<String> steps = new ArrayList<>();
    for (Position position : positions) {
      steps.add(
          tracer.firstStep(position, monitor).moves().stream()
              .map(move -> move.step().conclusions())
              .findFirst()
              .orElse(""));
    }
    return steps;
  }
}
