package org.nonet.core.trace;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nonet.core.extension.Fault;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.Step;

/** The steps that one profile took from one position, each checked by the search. */
public final class Trace {
  /** How a trace ended. */
  public enum Outcome {
    /** There is one solution, and the steps reach it. */
    SOLVED,
    /** There is one solution, and the steps stop short of it. */
    STUCK,
    /** There is no solution, so there are no steps. */
    NONE,
    /** There are several solutions. The steps keep them all. */
    MULTIPLE;

    /** Returns its word in files and results. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A step, and its weight under the profile.
   *
   * @noinstantiate Moves come from {@link Trace#moves}.
   */
  public record Move(Step step, double weight) {}

  private final Position start;
  private final Profile profile;
  private final Map<String, String> ruleNames;
  private final List<Move> moves;
  private final Outcome outcome;
  private final Optional<WrongStep> wrongStep;
  private final List<Fault> faults;

  Trace(
      Position start,
      Profile profile,
      Map<String, String> ruleNames,
      List<Move> moves,
      Outcome outcome,
      Optional<WrongStep> wrongStep,
      List<Fault> faults) {
    this.start = start;
    this.profile = profile;
    this.ruleNames = Map.copyOf(ruleNames);
    this.moves = List.copyOf(moves);
    this.outcome = outcome;
    this.wrongStep = wrongStep;
    this.faults = List.copyOf(faults);
  }

  /** Returns the position before the first step. */
  public Position start() {
    return start;
  }

  /** Returns the position after the last step. */
  public Position end() {
    return moves.isEmpty() ? start : moves.get(moves.size() - 1).step().result();
  }

  /**
   * Returns the profile that made it, with every rule that joined in listed. If it let others join
   * in, it still does, so tracing by it again takes in the rules installed since.
   */
  public Profile profile() {
    return profile;
  }

  /** Returns the name that a rule of the profile had when the trace was made, or else its id. */
  public String ruleName(String id) {
    return ruleNames.getOrDefault(id, id);
  }

  /** Returns the steps in the order in which they were taken, each with its weight. */
  public List<Move> moves() {
    return moves;
  }

  /** Returns how the trace ended. */
  public Outcome outcome() {
    return outcome;
  }

  /** Returns the step that stopped the trace. It is not among the moves. */
  public Optional<WrongStep> wrongStep() {
    return wrongStep;
  }

  /** Returns the failures of the rules that were skipped. */
  public List<Fault> faults() {
    return faults;
  }

  /**
   * Returns a sentence on the rule that made a wrong step, or else on the first that failed. With
   * either, the trace is not what its profile stands for.
   */
  public Optional<String> failure() {
    return wrongStep
        .map(WrongStep::message)
        .or(() -> faults.stream().findFirst().map(Fault::message));
  }

  /** Returns the rating, which only a solved trace has. */
  public Optional<Rating> rating() {
    if (outcome != Outcome.SOLVED) {
      return Optional.empty();
    }
    String hardestRule = "";
    double heaviest = 0;
    double sum = 0;
    for (Move move : moves) {
      if (hardestRule.isEmpty() || move.weight() > heaviest) {
        hardestRule = move.step().ruleId();
        heaviest = move.weight();
      }
      sum += move.weight();
    }
    double value = profile.scoring() == Profile.Scoring.SUM ? rounded(sum) : heaviest;
    return Optional.of(new Rating(value, levelAt(value), hardestRule));
  }

  private Level levelAt(double rating) {
    Level level = profile.levelOf(rating);
    for (Profile.Entry entry : profile.entries()) {
      if (entry.level().compareTo(level) > 0
          && moves.stream().anyMatch(move -> move.step().ruleId().equals(entry.ruleId()))) {
        level = entry.level();
      }
    }
    return level;
  }

  /** Returns the greatest weight up to the first placement: Sudoku Explainer's pearl rating. */
  public double weightToFirstPlacement() {
    double heaviest = 0;
    for (Move move : moves) {
      heaviest = Math.max(heaviest, move.weight());
      if (!move.step().placements().isEmpty()) {
        break;
      }
    }
    return heaviest;
  }

  /**
   * Returns ER/EP/ED, such as {@code 7.2/1.2/1.2}, if it is solved and its profile scores so: the
   * hardest step of all, the hardest up to the first placement, and the first.
   */
  public Optional<String> explainerRating() {
    double first = moves.isEmpty() ? 0 : moves.get(0).weight();
    return rating()
        .filter(rating -> profile.scoring() == Profile.Scoring.EXPLAINER)
        .map(rating -> Stream.of(rating.value(), weightToFirstPlacement(), first))
        .map(weights -> weights.map(Rating::format).collect(Collectors.joining("/")));
  }

  /** Sums of decimal weights must not slip under a level's start through binary rounding. */
  static double rounded(double weight) {
    return Math.rint(weight * 1e6) / 1e6;
  }
}
