package org.nonet.core.search;

import java.util.List;
import java.util.Optional;
import org.nonet.core.model.Position;

/**
 * Whether a position has no, one or several solutions.
 *
 * @param witnesses the solutions that prove it: none, the only one, or two of several
 * @noinstantiate Verdicts come from {@link Search#solve}.
 */
public record Verdict(List<Position> witnesses) {
  /** Copies the list. */
  public Verdict {
    witnesses = List.copyOf(witnesses);
  }

  /** Tells whether there is at least one solution. */
  public boolean isSolvable() {
    return !witnesses.isEmpty();
  }

  /** Tells whether there is exactly one solution. */
  public boolean isUnique() {
    return witnesses.size() == 1;
  }

  /** Returns the solution if there is exactly one. */
  public Optional<Position> solution() {
    return isUnique() ? Optional.of(witnesses.get(0)) : Optional.empty();
  }
}
