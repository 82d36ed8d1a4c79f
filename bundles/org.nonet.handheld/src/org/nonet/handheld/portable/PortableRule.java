package org.nonet.handheld.portable;

import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.handheld.PortableCode;
import org.nonet.handheld.internal.desktop.DesktopRule;

/**
 * A rule that runs on the desktop, and also inside the games for the ZX81 and the NXT. A subclass
 * has one method, {@code public static void find()}, which reads the {@link Grid} and offers each
 * {@link Deduction} that it sees:
 *
 * <pre>{@code
 * public class LastCandidate extends PortableRule {
 *   public static void find() {
 *     for (int cell = 0; cell < Grid.cellCount(); cell++) {
 *       if (Masks.count(Grid.candidates(cell)) == 1) {
 *         Deduction.place(cell, Masks.first(Grid.candidates(cell)));
 *         if (!Deduction.offer()) return;
 *       }
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>All that it reaches must be static methods without recursion, on numbers that are never
 * negative and fit 8 bits, or 16 if they are marked {@link Wide}. On the desktop it fails as soon
 * as a number does not. It finds nothing on a grid larger than 9×9.
 */
public abstract class PortableRule implements Rule {
  private @Nullable PortableCode code;
  private @Nullable Rule running;

  /** Makes the rule whose code is the subclass. */
  protected PortableRule() {}

  /**
   * Makes a rule of code that is not loaded.
   *
   * @noreference It serves {@link PortableCode#newRule}.
   */
  protected PortableRule(PortableCode code) {
    this.code = code;
  }

  /**
   * Returns its class files.
   *
   * @noreference It serves the exporters.
   */
  public final PortableCode code() {
    PortableCode known = code;
    if (known == null) {
      known = PortableCode.of(getClass());
      code = known;
    }
    return known;
  }

  @Override
  public final void find(Position position, RuleContext context) {
    Rule rule = running;
    if (rule == null) {
      rule = new DesktopRule(code().extract());
    }
    // A search that fails may leave the static fields in any state.
    running = null;
    rule.find(position, context);
    running = rule;
  }
}
