package org.nonet.core.rule;

import org.nonet.core.model.Position;

/**
 * A way to reason, contributed to {@code org.nonet.core.rules}. Each thread gets an instance of its
 * own, made by the public constructor without arguments.
 *
 * <p>This one fills each cell that has one candidate left:
 *
 * <pre>{@code
 * public class LastCandidate implements Rule {
 *   public void find(Position position, RuleContext context) {
 *     for (int cell : position.cellsWithCount(1, 1)) {
 *       int digit = Digits.first(position.candidates(cell));
 *       Step.Builder step = context.step().place(cell, digit).because(() -> "Nothing else fits");
 *       if (!context.offer(step)) {
 *         return;
 *       }
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>Its bundle declares it in {@code plugin.xml}:
 *
 * <pre>{@code
 * <extension point="org.nonet.core.rules">
 *   <rule id="last-candidate" name="Last candidate" family="Singles" weight="1.1"
 *       class="com.example.LastCandidate"/>
 * </extension>
 * }</pre>
 */
@FunctionalInterface
public interface Rule {
  /**
   * Offers the steps that this rule sees, until {@link RuleContext#offer} answers {@code false}.
   * The same position must give the same steps in the same order, the least difficult first.
   *
   * @param position has at least one solution; exactly one if the rule declares that it relies on
   *     uniqueness. No step may lose any of them.
   */
  void find(Position position, RuleContext context);
}
