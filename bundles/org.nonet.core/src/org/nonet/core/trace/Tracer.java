package org.nonet.core.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.extension.Catalog;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.StepChooser.Slot;
import org.nonet.core.trace.Trace.Move;

/**
 * Solves positions by the rules of one profile. A rule that fails is skipped for the rest of that
 * trace; a wrong step ends it. One tracer may serve many threads.
 */
public final class Tracer {
  /** Hears of each run of a rule, on the tracing thread. */
  @FunctionalInterface
  public interface Stopwatch {
    /** Takes how long one run of a rule took, and whether it found a step. */
    void ran(String ruleId, long nanoseconds, boolean foundStep);
  }

  private final Profile profile;
  private final Map<String, String> ruleNames;
  private final List<Slot> slots = new ArrayList<>();
  private final List<String> missingRules = new ArrayList<>();
  private final boolean isStrict;

  /** Throws {@link IllegalArgumentException} if the profile sets an option that a rule refuses. */
  public Tracer(Catalog<RuleDescriptor> rules, Profile profile) {
    this.profile =
        profile.withRules(profile.listing(rules.all()).entries(), profile.includesOthers());
    Map<String, String> names = new HashMap<>();
    for (Profile.Entry entry : this.profile.entries()) {
      rules.find(entry.ruleId()).ifPresent(rule -> names.put(rule.id(), rule.name()));
      if (entry.enabled()) {
        rules
            .find(entry.ruleId())
            .ifPresentOrElse(rule -> addSlot(rule, entry), () -> missingRules.add(entry.ruleId()));
      }
    }
    ruleNames = Map.copyOf(names);
    isStrict = false;
  }

  private Tracer(Tracer other, boolean isStrict) {
    profile = other.profile;
    ruleNames = other.ruleNames;
    slots.addAll(other.slots);
    missingRules.addAll(other.missingRules);
    this.isStrict = isStrict;
  }

  /**
   * Returns a tracer that throws a {@link RuleFailedException} in place of a trace with a {@link
   * Trace#failure}, for work whose result must be right or not be there at all.
   */
  public Tracer strict() {
    return new Tracer(this, true);
  }

  /** Returns its profile, with every rule that joins in listed. */
  public Profile profile() {
    return profile;
  }

  /** Returns the ids of the rules that it runs, in order. */
  public List<String> ruleIds() {
    return slots.stream().map(slot -> slot.rule().id()).toList();
  }

  /** Returns the rules that it runs, in order. */
  public List<RuleDescriptor> rules() {
    return slots.stream().map(Slot::rule).toList();
  }

  /** Returns a tracer like this one that runs just one of its rules. */
  public Tracer withOnly(String ruleId) {
    Tracer alone = new Tracer(this, isStrict);
    alone.slots.removeIf(slot -> !slot.rule().id().equals(ruleId));
    return alone;
  }

  private void addSlot(RuleDescriptor rule, Profile.Entry entry) {
    double weight = entry.weightOf(rule);
    boolean sweeps = weight >= profile.sweepFrom().orElse(Double.POSITIVE_INFINITY);
    slots.add(new Slot(rule, rule.settings(entry.options()), weight, entry.pool(), sweeps));
  }

  /** Returns the ids of the profile's rules that are not installed. Traces go on without them. */
  public List<String> missingRules() {
    return List.copyOf(missingRules);
  }

  /** Takes steps until the grid is full or no rule finds one. */
  public Trace trace(Position start, IProgressMonitor monitor) {
    return walk(start, Integer.MAX_VALUE, null, monitor);
  }

  /** Does the same, and times the rules. */
  public Trace trace(Position start, Stopwatch stopwatch, IProgressMonitor monitor) {
    return walk(start, Integer.MAX_VALUE, stopwatch, monitor);
  }

  /** Takes the first step only, so the outcome is {@code STUCK} unless that step fills the grid. */
  public Trace firstStep(Position start, IProgressMonitor monitor) {
    return walk(start, 1, null, monitor);
  }

  private Trace walk(
      Position start, int limit, @Nullable Stopwatch stopwatch, IProgressMonitor monitor) {
    Referee referee = new Referee(start, monitor);
    StepChooser chooser = new StepChooser(slots, profile.scoring(), referee, stopwatch, monitor);
    List<Move> moves = new ArrayList<>();
    Optional<WrongStep> wrong = Optional.empty();
    Position position = start;
    while (moves.size() < limit && !position.isFull()) {
      Move move = chooser.next(position);
      if (move == null) {
        break;
      }
      wrong = referee.check(move.step());
      if (wrong.isPresent()) {
        break;
      }
      moves.add(move);
      position = move.step().result();
    }
    Trace trace =
        new Trace(
            start, profile, ruleNames, moves, referee.outcome(position), wrong, chooser.faults());
    if (isStrict && trace.failure().isPresent()) {
      throw new RuleFailedException(trace.failure().get());
    }
    return trace;
  }
}
