package org.nonet.core.command;

import java.util.List;
import java.util.Optional;
import org.nonet.core.Extensions;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.rule.Level;
import picocli.CommandLine.Command;

/**
 * A command, for the extension point {@code org.nonet.core.commands}. Picocli fills its fields from
 * the arguments before it runs, and {@code --help} is added to it.
 *
 * <p>This one counts the clues of each puzzle that it reads:
 *
 * <pre>{@code
 * public class CountClues extends PuzzleCommand {
 *   public void run(Environment environment) throws Exception {
 *     inParallel(
 *         environment,
 *         (puzzle, output) -> {
 *           int clues = puzzle.position().puzzle().givenCells().size();
 *           output.print(line(ResultRow.of(puzzle.position()).column("clues", clues)));
 *         });
 *   }
 * }
 * }</pre>
 *
 * <p>Its bundle declares it in {@code plugin.xml}:
 *
 * <pre>{@code
 * <extension point="org.nonet.core.commands">
 *   <command id="count-clues" name="Count the clues of each puzzle."
 *       class="com.example.CountClues"/>
 * </extension>
 * }</pre>
 */
@Command(abbreviateSynopsis = true)
public abstract class NonetCommand {
  /**
   * Checks the call, and then does the work.
   *
   * @throws WrongCallException for the status 2, before anything is done
   * @throws java.io.IOException for the status 1, with its message
   */
  public abstract void run(Environment environment) throws Exception;

  /** Returns what follows the usual help, since it depends on what is installed. */
  public String furtherHelp(Extensions extensions) throws WrongCallException {
    return "";
  }

  /** Returns the level that an argument names. */
  public static Level level(String id) throws WrongCallException {
    return WrongCallException.choose("level", id, List.of(Level.values()), Level::id);
  }

  /** Returns the layout that an argument names. */
  public static Layout layout(String id) throws WrongCallException {
    Optional<Layout> layout = Layouts.byId(id);
    // Listing the layouts builds them all, so that is left for a wrong call.
    return layout.isPresent()
        ? layout.get()
        : WrongCallException.choose("layout", id, Layouts.all(), Layout::id);
  }
}
