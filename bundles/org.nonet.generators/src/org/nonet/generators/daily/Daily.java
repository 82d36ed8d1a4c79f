package org.nonet.generators.daily;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Level;
import org.nonet.generators.internal.daily.first.FirstRecipe;

/** Games that need no choices but a level. No plug-in has a say in them. */
public final class Daily {
  /** The recipe of every date. A later one may only be offered beside it. */
  public static final int RECIPE = 1;

  /** Numbers from here on are no date's. */
  private static final long FIRST_RANDOM = LocalDate.MAX.toEpochDay() + 1;

  private static final Pattern TITLE = Pattern.compile("(\\d{4}-\\d\\d-\\d\\d), *\\p{L}+\\s*$");

  private Daily() {}

  /** Returns the same puzzle on every machine and in every release. */
  public static Puzzle puzzle(LocalDate date, Level level, IProgressMonitor monitor) {
    return FirstRecipe.make(date.toEpochDay(), level, monitor).withTitle(title(date, level));
  }

  /** Returns the title of a day's puzzle, such as {@code Daily 2027-01-31, hard}. */
  public static String title(LocalDate date, Level level) {
    return "Daily " + date + ", " + level.id();
  }

  /**
   * Returns the level of a day's puzzle. Anyone can write a title, so the puzzle that it names is
   * made again and compared.
   */
  public static Optional<Level> levelOf(Puzzle puzzle, IProgressMonitor monitor) {
    Matcher title = TITLE.matcher(puzzle.title());
    if (!title.find()) {
      return Optional.empty();
    }
    try {
      LocalDate date = LocalDate.parse(title.group(1));
      return Level.statedIn(puzzle.title())
          .filter(level -> puzzle(date, level, monitor).withTitle(puzzle.title()).equals(puzzle));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  /** Returns one of the games that belong to no day, by its number from 0. */
  public static Puzzle game(int number, Level level, IProgressMonitor monitor) {
    return FirstRecipe.make(FIRST_RANDOM + number, level, monitor)
        .withTitle("Game " + number + ", " + level.id());
  }
}
