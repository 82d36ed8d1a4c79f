package org.nonet.core.internal.format;

import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.JsonNode;
import org.nonet.core.rule.Level;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.Profile.Scoring;

/** The text of a {@code .profile} file. */
public final class ProfileJson {
  private static final int VERSION = 1;
  private static final List<String> KEYS =
      List.of(
          JsonFiles.FORMAT, "name", "scoring", "includesOthers", "sweepFrom", "levels", "rules");
  private static final List<String> RULE_KEYS =
      List.of("id", "enabled", "weight", "pool", "level", "options");

  private ProfileJson() {}

  public static Profile read(String text) throws FormatException {
    return read(JsonFiles.read(text, VERSION));
  }

  static Profile read(JsonNode root) throws FormatException {
    root.allowOnly(KEYS);
    List<Profile.Entry> entries = new ArrayList<>();
    for (JsonNode rule : root.get("rules").items()) {
      entries.add(entry(rule));
    }
    try {
      return new Profile(
          root.get("name").text(),
          entries,
          root.has("includesOthers") && root.get("includesOthers").flag(),
          root.has("scoring") ? scoring(root.get("scoring")) : Scoring.HARDEST,
          root.has("levels") ? levels(root.get("levels")) : Map.of(),
          amount(root, "sweepFrom"));
    } catch (IllegalArgumentException e) {
      throw new FormatException(root.get("levels").line(), e.getMessage());
    }
  }

  private static Profile.Entry entry(JsonNode rule) throws FormatException {
    rule.allowOnly(RULE_KEYS);
    return new Profile.Entry(
        rule.get("id").text(),
        !rule.has("enabled") || rule.get("enabled").flag(),
        amount(rule, "weight"),
        options(rule),
        rule.has("pool") ? rule.get("pool").text() : "",
        rule.has("level") ? level(rule.get("level")) : Level.EASY);
  }

  static Map<String, String> options(JsonNode parent) throws FormatException {
    Map<String, String> options = new HashMap<>();
    if (parent.has("options")) {
      for (String key : parent.get("options").keys()) {
        options.put(key, optionValue(parent.get("options").get(key)));
      }
    }
    return options;
  }

  private static OptionalDouble amount(JsonNode parent, String key) throws FormatException {
    return parent.has(key) ? OptionalDouble.of(parent.get(key).amount()) : OptionalDouble.empty();
  }

  private static Level level(JsonNode node) throws FormatException {
    return Level.byId(node.text())
        .orElseThrow(() -> node.wrong("must be easy, medium, hard, expert or extreme"));
  }

  /** Options are texts, but people write numbers and flags without quotes. */
  private static String optionValue(JsonNode node) throws FormatException {
    if (node.value() instanceof JsonPrimitive value && value.isNumber()) {
      double number = value.getAsDouble();
      return number == (long) number ? Long.toString((long) number) : Double.toString(number);
    }
    return node.value().isJsonPrimitive() ? node.value().getAsString() : node.text();
  }

  private static Scoring scoring(JsonNode node) throws FormatException {
    for (Scoring scoring : Scoring.values()) {
      if (id(scoring).equals(node.text())) {
        return scoring;
      }
    }
    throw node.wrong("must be \"hardest\" or \"sum\"");
  }

  private static String id(Scoring scoring) {
    return scoring.name().toLowerCase(Locale.ROOT);
  }

  private static Map<Level, Double> levels(JsonNode node) throws FormatException {
    node.allowOnly(List.of(Level.values()).stream().map(Level::id).toList());
    Map<Level, Double> starts = new EnumMap<>(Level.class);
    for (Level level : Level.values()) {
      if (node.has(level.id())) {
        starts.put(level, node.get(level.id()).amount());
      }
    }
    return starts;
  }

  public static byte[] write(Profile profile) throws IOException {
    return JsonFiles.write(VERSION, json -> writeMembers(json, profile));
  }

  static void writeMembers(JsonWriter json, Profile profile) throws IOException {
    json.name("name").value(profile.name());
    json.name("scoring").value(id(profile.scoring()));
    json.name("includesOthers").value(profile.includesOthers());
    if (profile.sweepFrom().isPresent()) {
      json.name("sweepFrom").value(profile.sweepFrom().getAsDouble());
    }
    json.name("levels").beginObject();
    for (Map.Entry<Level, Double> start : new TreeMap<>(profile.levelStarts()).entrySet()) {
      // A level that begins at infinity is one that is left out.
      if (Double.isFinite(start.getValue())) {
        json.name(start.getKey().id()).value(start.getValue());
      }
    }
    json.endObject().name("rules").beginArray();
    for (Profile.Entry entry : profile.entries()) {
      json.jsonValue(oneLine(entry));
    }
    json.endArray();
  }

  /** A rule a line, so that moving a rule is moving a line. */
  private static String oneLine(Profile.Entry entry) throws IOException {
    return JsonFiles.oneLine(
        json -> {
          json.name("id").value(entry.ruleId());
          if (!entry.enabled()) {
            json.name("enabled").value(false);
          }
          if (entry.weight().isPresent()) {
            json.name("weight").value(entry.weight().getAsDouble());
          }
          if (!entry.pool().isEmpty()) {
            json.name("pool").value(entry.pool());
          }
          if (entry.level() != Level.EASY) {
            json.name("level").value(entry.level().id());
          }
          if (!entry.options().isEmpty()) {
            json.name("options").beginObject();
            for (Map.Entry<String, String> option : new TreeMap<>(entry.options()).entrySet()) {
              json.name(option.getKey()).value(option.getValue());
            }
            json.endObject();
          }
        });
  }
}
