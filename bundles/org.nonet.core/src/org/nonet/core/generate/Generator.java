package org.nonet.core.generate;

import java.util.Random;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.model.Puzzle;

/**
 * A way to make puzzles, contributed to {@code org.nonet.core.generators}. Each attempt gets an
 * instance of its own, made by the public constructor without arguments.
 *
 * <p>This one leaves a single cell of a full grid open:
 *
 * <pre>{@code
 * public class OneGap implements Generator {
 *   public Puzzle make(Request request, Random random, IProgressMonitor monitor) {
 *     Layout layout = request.layout();
 *     Position full =
 *         Search.random(Position.of(Puzzle.empty(layout)), random, monitor).orElseThrow();
 *     int[] givens = layout.cells().stream().map(full::digit).toArray();
 *     givens[random.nextInt(givens.length)] = 0;
 *     return Puzzle.of(layout, givens);
 *   }
 * }
 * }</pre>
 *
 * <p>Its bundle declares it in {@code plugin.xml}:
 *
 * <pre>{@code
 * <extension point="org.nonet.core.generators">
 *   <generator id="one-gap" name="One gap" class="com.example.OneGap"/>
 * </extension>
 * }</pre>
 */
@FunctionalInterface
public interface Generator {
  /**
   * Makes a puzzle with the request's layout, symmetry and pattern, and exactly one solution. If it
   * {@linkplain Request#distance misses} the rest of the request, another attempt follows.
   *
   * @param random the only source of chance, so that a seed always gives the same puzzle
   * @throws GenerationException if no attempt could succeed
   */
  Puzzle make(Request request, Random random, IProgressMonitor monitor) throws GenerationException;
}
