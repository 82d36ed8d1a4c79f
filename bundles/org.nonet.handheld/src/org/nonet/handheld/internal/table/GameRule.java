package org.nonet.handheld.internal.table;

import java.util.OptionalInt;
import java.util.function.Supplier;
import org.nonet.core.rule.Level;
import org.nonet.handheld.internal.desktop.Extract;

/**
 * A rule's place in a game.
 *
 * @param title its name in the workbench
 * @param name its name on the machine
 * @param level the least level of a puzzle that needs it
 */
public record GameRule(
    String id, String title, String name, double weight, Level level, Form form) {
  /** The code that searches. */
  public sealed interface Form {}

  /** A static method of the game, with a constant argument or none. */
  public record BuiltIn(Class<?> owner, String method, OptionalInt argument) implements Form {}

  /** A user's rule, whose classes are made afresh for each export. */
  public record Added(Supplier<Extract> code) implements Form {}

  public GameRule withName(String other) {
    return new GameRule(id, title, other, weight, level, form);
  }
}
