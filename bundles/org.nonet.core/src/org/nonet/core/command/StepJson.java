package org.nonet.core.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.Layout;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.Trace;

/** Steps as the commands print them in JSON. */
public final class StepJson {
  private StepJson() {}

  /** Returns a step's rule, conclusions and sentence. */
  public static JsonObject of(Step step) {
    Layout layout = step.position().layout();
    JsonObject object = new JsonObject();
    object.addProperty("rule", step.ruleId());
    object.add("place", triples(layout, step.placements()));
    object.add("remove", triples(layout, step.removals()));
    object.addProperty("text", step.text());
    return object;
  }

  /** Returns a step of a trace, with its {@code weight} under the trace's profile. */
  public static JsonObject of(Trace.Move move) {
    JsonObject object = of(move.step());
    object.addProperty("weight", move.weight());
    return object;
  }

  /** Returns row, column and digit of each candidate, counting from 1. */
  public static JsonArray triples(Layout layout, List<Candidate> candidates) {
    JsonArray triples = new JsonArray();
    for (Candidate candidate : candidates) {
      JsonArray triple = new JsonArray();
      triple.add(layout.row(candidate.cell()) + 1);
      triple.add(layout.column(candidate.cell()) + 1);
      triple.add(candidate.digit());
      triples.add(triple);
    }
    return triples;
  }
}
