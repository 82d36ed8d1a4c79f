package org.nonet.cli.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.nonet.core.command.Environment;
import org.nonet.core.command.InputPuzzle;
import org.nonet.core.command.ParallelPrinter;
import org.nonet.core.command.PuzzleTimer;
import org.nonet.core.command.ResultRow;
import org.nonet.core.command.StepJson;
import org.nonet.core.command.WrongCallException;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.model.Position;
import org.nonet.core.trace.Rating;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Trace.Move;
import org.nonet.core.trace.Trace.Outcome;
import org.nonet.core.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code trace}. */
@Command(
    description = "Prints the puzzle, its steps (number, rule, weight, sentence) and the outcome.",
    footer = {
      "  nonet trace mine.puzzle",
      "  nonet trace --out mine.trace mine.puzzle",
      "  nonet trace --json --profile helper-3 puzzles.txt"
    })
public final class TraceCommand extends TracingCommand {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Also save one puzzle's trace as a .trace file.")
  private String out = "";

  private volatile boolean isSaved;

  @Override
  void forEachPuzzle(Environment environment, ParallelPrinter.Task<InputPuzzle> task)
      throws Exception {
    if (out.isEmpty()) {
      inParallel(environment, task);
      return;
    }
    if (!out.endsWith(".trace")) {
      throw new WrongCallException("the name after --out must end in .trace, unlike " + out);
    }
    AtomicBoolean isTaken = new AtomicBoolean();
    inTurn(
        environment,
        (item, output) -> {
          if (isTaken.getAndSet(true)) {
            environment
                .console()
                .fail(item.locate("a .trace file holds one trace; this puzzle is skipped"));
          } else {
            task.run(item, output);
          }
        });
    if (!isSaved) {
      environment.console().fail("nonet: there is no trace to save as " + out);
    }
  }

  @Override
  void keep(Trace trace) throws IOException {
    if (!out.isEmpty()) {
      TraceFile.write(Path.of(out), trace);
      isSaved = true;
    }
  }

  @Override
  String describe(Trace trace) {
    return isJson() ? asJson(trace) : forReading(trace);
  }

  private String asJson(Trace trace) {
    JsonArray steps = new JsonArray();
    for (Move move : trace.moves()) {
      steps.add(StepJson.of(move));
    }
    ResultRow row = ResultRow.of(trace.start()).column("outcome", trace.outcome().id());
    row.detail("steps", steps);
    if (trace.outcome() == Outcome.NONE) {
      row.detail("reason", new JsonPrimitive(noSolution(trace.start())));
    }
    return line(row);
  }

  private static String forReading(Trace trace) {
    List<Move> moves = trace.moves();
    int ruleWidth = 0;
    for (Move move : moves) {
      ruleWidth = Math.max(ruleWidth, move.step().ruleId().length());
    }
    StringBuilder text = new StringBuilder(PuzzleLine.of(trace.start())).append('\n');
    int number = 0;
    for (Move move : moves) {
      String count = String.valueOf(++number);
      String rule = move.step().ruleId();
      String weight = Rating.format(move.weight());
      text.append(padding(count, 4)).append(count).append("  ");
      text.append(rule).append(padding(rule, ruleWidth)).append(' ');
      text.append(padding(weight, 4)).append(weight).append("  ");
      text.append(ResultRow.oneLine(move.step().text())).append('\n');
    }
    return text.append(ending(trace)).append("\n\n").toString();
  }

  private static String padding(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length()));
  }

  private static String ending(Trace trace) {
    int count = trace.moves().size();
    String steps = count + (count == 1 ? " step" : " steps");
    String wrong = trace.wrongStep().map(step -> " " + step.message() + ".").orElse("");
    return switch (trace.outcome()) {
      case SOLVED -> "Solved in " + steps + ". " + describe(trace.rating().orElseThrow());
      case STUCK -> "Stuck after " + steps + " at " + PuzzleLine.of(trace.end()) + wrong;
      case MULTIPLE -> "There are several solutions, so there is no rating." + wrong;
      case NONE -> noSolution(trace.start());
    };
  }

  private static String describe(Rating rating) {
    String rule = rating.hardestRule().isEmpty() ? "" : ", hardest rule " + rating.hardestRule();
    return "Rating " + Rating.format(rating.value()) + ", " + rating.level().id() + rule + ".";
  }

  @Override
  protected String timeout(Position position) {
    return isJson()
        ? timeoutJson(position)
        : PuzzleLine.of(position) + "\n" + PuzzleTimer.TIMEOUT + "\n\n";
  }
}
