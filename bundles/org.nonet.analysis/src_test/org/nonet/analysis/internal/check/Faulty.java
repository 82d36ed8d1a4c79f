package org.nonet.analysis.internal.check;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.core.search.Search;

/** Rules with the slips that people make. */
public final class Faulty {
  private Faulty() {}

  /** Takes the lower digit of a cell with two. */
  public static final class Rash implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      for (int cell : position.openCells()) {
        if (Digits.count(position.candidates(cell)) == 2) {
          context.offer(context.step().place(cell, Digits.first(position.candidates(cell))));
        }
      }
    }
  }

  /** Is right wherever there is one solution. */
  public static final class AssumesUniqueness implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      Position solution = Search.solve(position, context.monitor()).witnesses().get(0);
      int cell = position.openCells().first();
      context.offer(context.step().place(cell, solution.digit(cell)));
    }
  }

  /** Reasons from the player's notes. */
  public static final class TrustsPencilMarks implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      for (int cell : position.openCells()) {
        if (Digits.count(position.pencilMarks(cell)) == 1) {
          context.offer(context.step().place(cell, Digits.first(position.pencilMarks(cell))));
        }
      }
    }
  }

  /** Is right until more firings than are listed have gone by. */
  public static final class LateSlip implements Rule {
    static final AtomicInteger CALLS = new AtomicInteger();

    @Override
    public void find(Position position, RuleContext context) {
      Position solution = Search.solve(position, context.monitor()).witnesses().get(0);
      int cell = position.openCells().first();
      context.offer(
          CALLS.incrementAndGet() <= 10 * Firing.MOST
              ? context.step().place(cell, solution.digit(cell))
              : context.step().remove(CellSet.of(cell), solution.digit(cell)));
    }
  }

  /** Finds nothing. */
  public static final class Idle implements Rule {
    @Override
    public void find(Position position, RuleContext context) {}
  }

  /** Offers a step without a conclusion. */
  public static final class Empty implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      context.offer(context.step().remove(CellSet.EMPTY, 1));
    }
  }

  /** Throws where three cells are open. */
  public static final class Throwing implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      if (position.openCells().size() >= 3) {
        throw new Error("planted");
      }
    }
  }

  /** Runs until it is cancelled. */
  public static final class Endless implements Rule {
    @Override
    public void find(Position position, RuleContext context) {
      while (!context.monitor().isCanceled()) {
        LockSupport.parkNanos(1_000_000);
      }
    }
  }

  /** Never finishes its sentence, and heeds no interrupt. */
  public static final class Deaf implements Rule {
    static final Semaphore RELEASE = new Semaphore(0);

    @Override
    public void find(Position position, RuleContext context) {
      context.offer(context.step().place(position.openCells().first(), 1).because(Deaf::sentence));
    }

    private static String sentence() {
      RELEASE.acquireUninterruptibly();
      return "At last";
    }
  }
}
