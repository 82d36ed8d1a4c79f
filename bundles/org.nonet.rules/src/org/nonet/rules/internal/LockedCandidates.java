package org.nonet.rules.internal;

import java.util.function.Predicate;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.House;
import org.nonet.core.model.House.Kind;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Role;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.core.rule.Step;
import org.nonet.rules.internal.kit.BarrenDigits;
import org.nonet.rules.internal.kit.Words;

/** Where one house confines a digit to its overlap with another, the rest of that one loses it. */
public abstract class LockedCandidates implements Rule {
  /** From a box or region into any other house: all rows first, then all columns, and so on. */
  public static final class Pointing extends LockedCandidates {
    @Override
    boolean scan(Position position, RuleContext context, int digits) {
      for (Kind target : Kind.values()) {
        if (!position.layout().houses(target).isEmpty()
            && !scan(position, context, digits, kind -> !kind.isLine(), target::equals)) {
          return false;
        }
      }
      return true;
    }
  }

  /** From a line into any other house. */
  public static final class Claiming extends LockedCandidates {
    @Override
    boolean scan(Position position, RuleContext context, int digits) {
      return scan(position, context, digits, Kind::isLine, kind -> true);
    }
  }

  private final BarrenDigits barren = new BarrenDigits();
  private int fruitful;

  @Override
  public final void find(Position position, RuleContext context) {
    int digits = barren.worthSearching(position, context.settings());
    fruitful = 0;
    if (scan(position, context, digits)) {
      barren.note(position, digits & ~fruitful);
    }
  }

  /** Offers the steps for a mask of digits, and tells whether more are wanted. */
  abstract boolean scan(Position position, RuleContext context, int digits);

  /** Offers the steps between these kinds of house, and tells whether more are wanted. */
  final boolean scan(
      Position position,
      RuleContext context,
      int digits,
      Predicate<Kind> sources,
      Predicate<Kind> targets) {
    Layout layout = position.layout();
    for (House source : layout.houses()) {
      if (!sources.test(source.kind())) {
        continue;
      }
      for (int left = digits; left != 0; left &= left - 1) {
        int digit = Digits.first(left);
        CellSet places = position.cellsWith(digit, source);
        if (places.size() < 2) {
          continue;
        }
        for (House target : layout.housesOf(places.first())) {
          if (targets.test(target.kind())
              && target.cells().containsAll(places)
              && !places.containsAll(position.cellsWith(digit, target))) {
            fruitful |= Digits.mask(digit);
            if (!context.offer(step(position, context, source, target, digit))) {
              return false;
            }
          }
        }
      }
    }
    return true;
  }

  private static Step.Builder step(
      Position position, RuleContext context, House source, House target, int digit) {
    CellSet places = position.cellsWith(digit, source);
    return context
        .step()
        .remove(target.cells().minus(places), digit)
        .show(Role.BASE, source)
        .show(Role.COVER, target)
        .show(Role.BASE, places, Digits.mask(digit))
        .because(
            () ->
                "%s must have its %s in %s, so the rest of %s cannot"
                    .formatted(
                        Words.capitalised(source.name()),
                        Words.digit(digit),
                        Words.oneOf(position.layout(), places),
                        target.name()));
  }
}
