package org.nonet.core.export;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Turns puzzles into a picture, a document or a program. It is contributed to {@code
 * org.nonet.core.exporters}. Each export gets an instance of its own, made by the public
 * constructor without arguments.
 *
 * <p>This one lists the solutions:
 *
 * <pre>{@code
 * public class Answers implements Exporter {
 *   public void export(ExportContext context) throws IOException, ExportException {
 *     for (Position solution : context.solutions(context.monitor())) {
 *       context.output().write((solution.line() + "\n").getBytes(StandardCharsets.UTF_8));
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>Its bundle declares it in {@code plugin.xml}:
 *
 * <pre>{@code
 * <extension point="org.nonet.core.exporters">
 *   <exporter id="answers" name="Answers" extensions="ans" class="com.example.Answers"/>
 * </extension>
 * }</pre>
 */
@FunctionalInterface
public interface Exporter {
  /**
   * Writes to {@link ExportContext#output()}, or to {@link ExportContext#file}s. The same input
   * must give the same bytes.
   *
   * @throws ExportException to refuse, at any point; what was written so far is dropped
   */
  void export(ExportContext context) throws IOException, ExportException;

  /**
   * Tells how much of its machine the export would take, if there is a limit. The wizard asks
   * whenever the user changes a choice. The output is dropped.
   *
   * @throws ExportException if the export would be refused for another reason than its size
   */
  default Optional<Footprint> measure(ExportContext context) throws ExportException {
    return Optional.empty();
  }

  /**
   * Tells what each rule of an exported game costs, in the game's order. The wizard asks after
   * {@link #measure}. It may take some seconds, and gives up when the monitor is cancelled.
   *
   * @throws ExportException if the export would be refused for another reason than its size
   */
  default List<RuleCost> costs(ExportContext context) throws ExportException {
    return List.of();
  }

  /**
   * Makes pages for a printer, in place of a file.
   *
   * @throws ExportException to refuse, as an exporter without pages does
   */
  default Printout printout(ExportContext context) throws IOException, ExportException {
    throw new ExportException("this exporter makes no pages to print");
  }
}
