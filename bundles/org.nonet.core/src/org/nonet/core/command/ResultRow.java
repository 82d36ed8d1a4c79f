package org.nonet.core.command;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.model.Position;
import org.nonet.core.trace.Rating;
import org.nonet.core.trace.Trace;

/** One line of results: columns between tabs, or a JSON object with the same values by name. */
public final class ResultRow {
  private static final String NOTHING = "-";

  private final JsonObject object = new JsonObject();
  private final StringJoiner columns = new StringJoiner("\t", "", "\n");

  /** Starts a row with the puzzle's column. */
  public static ResultRow of(Position position) {
    return new ResultRow().column("puzzle", PuzzleLine.of(position));
  }

  /** Adds a column; an empty one is {@code -}, and null in JSON. */
  public ResultRow column(String name, String value) {
    @Nullable String text = value.isEmpty() ? null : value;
    object.addProperty(name, text);
    columns.add(text == null ? NOTHING : oneLine(text));
    return this;
  }

  /** Adds a column that JSON writes as a number. */
  public ResultRow column(String name, Number value) {
    object.addProperty(name, value);
    columns.add(value.toString());
    return this;
  }

  /** Adds a column with the rating, which JSON has as a number, or the word for its lack. */
  public ResultRow rating(String name, Trace trace) {
    Optional<Rating> rating = trace.rating();
    String text = Rating.text(trace.outcome(), rating);
    return rating.isPresent() ? column(name, new BigDecimal(text)) : column(name, text);
  }

  /** Adds what only JSON has room for. */
  public ResultRow detail(String name, JsonElement value) {
    object.add(name, value);
    return this;
  }

  /** Returns the row as a JSON object or as tab-separated columns, with its line end. */
  public String line(boolean asJson) {
    return asJson ? object.toString() + "\n" : columns.toString();
  }

  /** Keeps other people's text from adding a column or a line, or steering the terminal. */
  public static String oneLine(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      if (Character.isISOControl(characters[i])) {
        characters[i] = ' ';
      }
    }
    return new String(characters);
  }
}
