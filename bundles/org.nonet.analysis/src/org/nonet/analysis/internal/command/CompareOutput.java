package org.nonet.analysis.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.nonet.analysis.internal.compare.AlignedSteps;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.CollectionComparison;
import org.nonet.analysis.internal.compare.ComparedPuzzle;
import org.nonet.analysis.internal.compare.ProfileComparison;
import org.nonet.analysis.internal.compare.ProfileScore;
import org.nonet.analysis.internal.compare.RuleUse;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.compare.TraceComparison;
import org.nonet.analysis.internal.report.CollectionReport;
import org.nonet.analysis.internal.report.Histogram;
import org.nonet.analysis.internal.report.ProfileComparisonReport;
import org.nonet.analysis.internal.report.ReportTable;
import org.nonet.analysis.internal.report.TraceReport;
import org.nonet.core.command.ResultRow;
import org.nonet.core.command.StepJson;
import org.nonet.core.trace.Rating;
import org.nonet.core.trace.Trace;

/** What {@code compare} prints, for reading and in JSON. */
final class CompareOutput {
  private CompareOutput() {}

  static ResultRow row(Both<Trace> traces) {
    ResultRow row = ResultRow.of(traces.left().start());
    for (Side side : Side.values()) {
      row.rating(side.word(), traces.get(side));
    }
    int parting = TraceComparison.parting(traces);
    if (parting == 0) {
      row.column("parting", "");
    } else {
      row.column("parting", parting);
    }
    for (Side side : Side.values()) {
      List<Trace.Move> moves = traces.get(side).moves();
      boolean hasStep = parting > 0 && parting <= moves.size();
      row.column(side.word() + "Rule", hasStep ? moves.get(parting - 1).step().ruleId() : "");
    }
    return row;
  }

  /**
   * Returns a puzzle's row for each left side, which a further column names if there are several.
   * Of rules left out in turn, only those that took a step or made a difference get one.
   */
  static List<ResultRow> rows(CollectionComparison profiles, CollectionComparison.Round round) {
    if (!profiles.hasOverview()) {
      return List.of(row(round.traces().get(0)));
    }
    List<ResultRow> rows = new ArrayList<>();
    for (int index = 0; index < profiles.pairs().size(); index++) {
      Optional<String> rule = profiles.ruleLeftOut(index);
      ComparedPuzzle compared = round.compared().get(index);
      if (rule.isEmpty() || compared.used(rule.get()) || compared.differs()) {
        String label = rule.orElse(profiles.pairs().get(index).labels().left());
        rows.add(row(round.traces().get(index)).column(lastColumn(rule.isPresent()), label));
      }
    }
    if (rows.isEmpty()) {
      rows.add(row(Both.of(side -> round.traces().get(0).right())).column(lastColumn(true), ""));
    }
    return rows;
  }

  static String lastColumn(boolean withoutEach) {
    return withoutEach ? "without" : "profile";
  }

  static String text(TraceComparison comparison) {
    TraceReport report = new TraceReport(comparison);
    return text(report.title(), report.findings(), List.of(report.steps(), report.summary()));
  }

  static String text(CollectionComparison profiles) {
    CollectionReport report = new CollectionReport(profiles);
    List<String> findings = new ArrayList<>(report.findings());
    if (profiles.hasOverview()) {
      findings.add(report.key());
      return text(report.title(), findings, List.of(report.overview()));
    }
    ProfileComparisonReport pair = new ProfileComparisonReport(profiles.pairs().get(0));
    List<ReportTable> sheets = new ArrayList<>(List.of(pair.summary()));
    sheets.addAll(new Histogram(pair.comparison()).sheets());
    sheets.add(pair.rules());
    return text(report.title(), findings, sheets);
  }

  private static String text(String title, List<String> findings, List<ReportTable> sheets) {
    List<String> lines = new ArrayList<>(List.of("", title));
    lines.addAll(findings);
    for (ReportTable sheet : sheets) {
      lines.add("");
      lines.addAll(sheet.plainLines());
    }
    return String.join("\n", lines.stream().map(ResultRow::oneLine).toList()) + "\n";
  }

  static String json(CollectionComparison profiles) {
    if (!profiles.hasOverview()) {
      return json(Optional.of(profiles.pairs().get(0)), Optional.empty());
    }
    JsonObject summary = new JsonObject();
    JsonArray pairs = new JsonArray();
    summary.addProperty("puzzles", profiles.puzzles());
    summary.add("right", json(profiles.right(), new JsonObject()));
    for (int index = 0; index < profiles.pairs().size(); index++) {
      JsonObject pair = summary(Optional.of(profiles.pairs().get(index)), Optional.empty());
      // The use of the rules would stand there as often as there are rules.
      pair.getAsJsonObject("right").remove("rules");
      if (profiles.leavesOutEachRule()) {
        pair.getAsJsonObject("left").remove("rules");
        pair.addProperty("without", profiles.ruleLeftOut(index).orElseThrow());
      }
      pairs.add(pair);
    }
    summary.add("comparisons", pairs);
    return new ResultRow().detail("summary", summary).line(true);
  }

  static String json(Optional<ProfileComparison> profiles, Optional<TraceComparison> comparison) {
    return new ResultRow().detail("summary", summary(profiles, comparison)).line(true);
  }

  private static JsonObject summary(
      Optional<ProfileComparison> profiles, Optional<TraceComparison> comparison) {
    JsonObject summary = new JsonObject();
    Both<JsonObject> sides = Both.of(side -> new JsonObject());
    profiles.ifPresent(known -> add(known, summary, sides));
    comparison.ifPresent(known -> add(known, summary, sides));
    summary.add("left", sides.left());
    summary.add("right", sides.right());
    return summary;
  }

  private static void add(ProfileComparison profiles, JsonObject summary, Both<JsonObject> sides) {
    summary.addProperty("puzzles", profiles.puzzles());
    summary.addProperty("parted", profiles.parted());
    JsonObject changes = new JsonObject();
    for (ComparedPuzzle.Change change : ComparedPuzzle.Change.values()) {
      changes.addProperty(id(change), profiles.count(change));
    }
    summary.add("changes", changes);
    for (Side side : Side.values()) {
      json(profiles.scores().get(side), sides.get(side))
          .addProperty("aloneWithoutGuessing", profiles.aloneWithoutGuessing(side));
    }
  }

  private static JsonObject json(ProfileScore score, JsonObject object) {
    object.addProperty("label", score.label());
    object.addProperty("finished", score.finished());
    object.addProperty("finishedWithoutGuessing", score.finishedWithoutGuessing());
    object.addProperty("wrongSteps", score.wrongSteps());
    JsonObject ratings = new JsonObject();
    score.ratings().forEach((rating, count) -> ratings.addProperty(Rating.format(rating), count));
    object.add("ratings", ratings);
    JsonObject rules = new JsonObject();
    score.uses().forEach((rule, use) -> rules.add(rule, json(use)));
    object.add("rules", rules);
    return object;
  }

  private static JsonObject json(RuleUse use) {
    JsonObject object = new JsonObject();
    object.addProperty("steps", use.steps());
    object.addProperty("puzzles", use.puzzles());
    object.addProperty("millis", use.millis());
    object.addProperty("millisInVain", use.idleMillis());
    return object;
  }

  private static void add(TraceComparison comparison, JsonObject summary, Both<JsonObject> sides) {
    JsonArray rows = new JsonArray();
    for (AlignedSteps line : comparison.lines()) {
      JsonObject row = new JsonObject();
      row.addProperty("kind", id(line.kind()));
      addNumber(row, "left", line.numbers().left());
      addNumber(row, "right", line.numbers().right());
      addNumber(row, "twin", line.twin());
      rows.add(row);
    }
    summary.add("rows", rows);
    for (Side side : Side.values()) {
      Trace trace = comparison.traces().get(side);
      JsonArray steps = new JsonArray();
      trace.moves().forEach(move -> steps.add(StepJson.of(move)));
      sides.get(side).addProperty("label", comparison.labels().get(side));
      sides.get(side).addProperty("outcome", trace.outcome().id());
      sides.get(side).add("steps", steps);
    }
  }

  private static void addNumber(JsonObject row, String key, int step) {
    row.add(key, step == 0 ? JsonNull.INSTANCE : new JsonPrimitive(step));
  }

  private static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
