package org.nonet.core.rule;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How hard a puzzle is, in a word. A {@link Profile} says where each level begins. There will be no
 * others.
 */
public enum Level {
  /** The first level, at which every rating starts. */
  EASY,
  /** The second level. In the standard profile it begins with locked candidates. */
  MEDIUM,
  /** The third level. In the standard profile it begins with the X-wing. */
  HARD,
  /** The fourth level. In the standard profile it begins at the weight 6. */
  EXPERT,
  /** The last level. In the standard profile it begins at the weight 9. */
  EXTREME;

  private static final Pattern DATED =
      Pattern.compile("(?<!\\d)\\d{4}-\\d\\d-\\d\\d, *(\\p{L}+)\\s*$");

  /** Returns the word that files and the command line use, such as {@code easy}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the level with this {@link #id}, if there is one. */
  public static Optional<Level> byId(String id) {
    for (Level level : values()) {
      if (level.id().equals(id)) {
        return Optional.of(level);
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the level of a title that ends in a date and a level, as {@code Daily 2027-01-31,
   * hard}. That is a claim, which says nothing of how hard the puzzle is.
   */
  public static Optional<Level> statedIn(String title) {
    Matcher dated = DATED.matcher(title.toLowerCase(Locale.ROOT));
    return dated.find() ? byId(dated.group(1)) : Optional.empty();
  }
}
