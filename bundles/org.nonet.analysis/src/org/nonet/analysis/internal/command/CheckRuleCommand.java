package org.nonet.analysis.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.analysis.Case;
import org.nonet.analysis.CaseFile;
import org.nonet.analysis.CaseResult;
import org.nonet.analysis.internal.check.Plan;
import org.nonet.analysis.internal.check.Report;
import org.nonet.analysis.internal.check.RuleCheck;
import org.nonet.analysis.internal.check.Summary;
import org.nonet.analysis.internal.check.Tally;
import org.nonet.core.Extensions;
import org.nonet.core.command.Console;
import org.nonet.core.command.ConsoleMonitor;
import org.nonet.core.command.Environment;
import org.nonet.core.command.InputFiles;
import org.nonet.core.command.InputPuzzle;
import org.nonet.core.command.NonetCommand;
import org.nonet.core.command.ResultRow;
import org.nonet.core.command.RulesOption;
import org.nonet.core.command.StepJson;
import org.nonet.core.command.WrongCallException;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.files.AtomicFile;
import org.nonet.core.format.PuzzleInput;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.WrongStep;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code check-rule}. */
@Command(
    description = {
      "Prints how often it fires, how fast it is, and a small position in which it errs.",
      "It also runs the rule's cases, from the .cases files under --rules-from.",
      "The status is 1 if it is unsound, fails or never fires, or if a case fails."
    },
    footer = {
      "  nonet check-rule x-wing",
      "  nonet check-rule swordfish --layout 9x9 --positions 50000",
      "  nonet check-rule xy-wing hard.txt",
      "  nonet check-rule my-rule --rules-from rules --out wrong.puzzle"
    })
public final class CheckRuleCommand extends NonetCommand {
  private static final String FILE_FORMAT = "puzzle";

  @Parameters(index = "0", paramLabel = "RULE", description = "An id from 'nonet list rules'.")
  private String id = "";

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description =
          "Puzzles to use in place of generated ones, or a folder of them; - means standard input.")
  private List<String> files = new ArrayList<>();

  @Option(names = "--positions", paramLabel = "N", description = "How many (default: 10000).")
  private int positions = Plan.USUAL_POSITIONS;

  @Option(
      names = "--seed",
      paramLabel = "SEED",
      description = "The same number gives the same positions (default: 1).")
  private long seed = Plan.USUAL_SEED;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "An id from 'nonet list layouts'; may be repeated (default: seven up to 9x9).")
  private List<String> layouts = new ArrayList<>();

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "How long the rule may take over one position (default: 10).")
  private int patience = Plan.USUAL_PATIENCE_SECONDS;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "The .puzzle file for the position in which it errs or fails.")
  private @Nullable Path out;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin RulesOption rulesFrom = new RulesOption();

  @Override
  public void run(Environment environment) throws Exception {
    Extensions extensions = environment.extensions();
    Console console = environment.console();
    RuleDescriptor rule = WrongCallException.check(() -> extensions.rules().get(id));
    environment.requireAddedRuleIn(List.of(rule.id()));
    Path target = out;
    if (target != null && !target.toString().endsWith("." + FILE_FORMAT)) {
      throw new WrongCallException(target + ": the file's name must end in ." + FILE_FORMAT);
    }
    Plan plan = plan();
    IProgressMonitor monitor = new ConsoleMonitor(console);
    Report report =
        files.isEmpty()
            ? RuleCheck.run(rule, extensions, plan, monitor)
            : RuleCheck.run(rule, extensions, plan, puzzles(environment), monitor);
    List<CaseResult> cases = runCases(extensions, plan.patience(), monitor);
    if (report.outcome() != Report.Outcome.SOUND || !cases.stream().allMatch(CaseResult::passed)) {
      console.markFailed();
    }
    console.print(
        json
            ? asJson(report, cases, extensions) + "\n"
            : asText(report, extensions) + asText(cases));
    Optional<Position> counterexample = report.counterexample();
    if (target != null && counterexample.isPresent()) {
      String text = extensions.formats().get(FILE_FORMAT).text(counterexample.get());
      AtomicFile.write(target, text.getBytes(StandardCharsets.UTF_8));
    }
  }

  private Plan plan() throws WrongCallException {
    WrongCallException.requireRange("--positions", positions, 1, Integer.MAX_VALUE);
    WrongCallException.requireRange("--patience", patience, 1, Integer.MAX_VALUE);
    List<Layout> chosen = new ArrayList<>();
    for (String name : layouts.stream().distinct().toList()) {
      chosen.add(layout(name));
    }
    chosen.sort(Comparator.comparingInt(Layout::size));
    List<Layout> tried = chosen.isEmpty() ? Plan.usualLayouts() : chosen;
    return new Plan(seed, positions, tried, Duration.ofSeconds(patience));
  }

  private List<InputPuzzle> puzzles(Environment environment)
      throws WrongCallException, IOException {
    environment.refuseIdle("all the puzzles of a file are used", "--positions");
    if (layouts.size() > 1) {
      throw new WrongCallException("a file of puzzles can have only one --layout");
    }
    PuzzleInput any = new PuzzleInput(environment.extensions().formats());
    PuzzleInput input = layouts.isEmpty() ? any : any.withLayout(layout(layouts.get(0)));
    InputFiles feed = new InputFiles(files, input, environment.console());
    List<InputPuzzle> puzzles = new ArrayList<>();
    for (InputPuzzle next = feed.next(); next != null; next = feed.next()) {
      if (puzzles.size() == Plan.MOST_PUZZLES) {
        throw new WrongCallException(Plan.TOO_MANY);
      }
      puzzles.add(next);
    }
    if (puzzles.isEmpty()) {
      throw new IOException("there is no puzzle to check the rule on");
    }
    return puzzles;
  }

  /** A case of no known rule counts too, or a slip in an id would pass unseen. */
  private List<CaseResult> runCases(Extensions extensions, Duration limit, IProgressMonitor monitor)
      throws IOException {
    List<CaseResult> results = new ArrayList<>();
    for (Path folder : rulesFrom.folders().stream().distinct().toList()) {
      for (Path file : CaseFile.allIn(folder)) {
        for (Case each : CaseFile.read(file)) {
          if (each.ruleId().equals(id) || extensions.rules().find(each.ruleId()).isEmpty()) {
            results.add(each.run(extensions.rules(), limit, monitor));
          }
        }
      }
    }
    return results;
  }

  private String asText(List<CaseResult> cases) {
    String none = rulesFrom.folders().isEmpty() ? "" : "\nIt has no cases.\n";
    return cases.isEmpty()
        ? none
        : cases.stream()
            .filter(result -> !result.passed())
            .map(result -> ResultRow.oneLine(result.source() + ": " + result.message()) + "\n")
            .collect(Collectors.joining("", "\n" + CaseResult.summary(cases) + "\n", ""));
  }

  private static String asText(Report report, Extensions extensions)
      throws IOException, ContributionException {
    StringBuilder text = new StringBuilder(ResultRow.oneLine(Summary.headline(report)) + "\n");
    Summary.details(report).forEach(detail -> text.append(ResultRow.oneLine(detail)).append('\n'));
    Optional<Position> counterexample = report.counterexample();
    if (counterexample.isPresent()) {
      Position position = counterexample.get();
      Position untitled = position.withPuzzle(position.puzzle().withTitle(""));
      text.append("\nThe position, on the layout ").append(position.layout().id()).append(":\n");
      text.append(extensions.formats().get("pencil-marks").text(untitled).strip()).append('\n');
    }
    if (!report.tallies().isEmpty()) {
      text.append('\n').append(aligned(Summary.COLUMNS));
      Summary.rows(report).forEach(row -> text.append(aligned(row)));
    }
    return text.toString();
  }

  private static String aligned(List<String> cells) {
    return ("%-12s" + " %10s".repeat(cells.size() - 1) + "\n").formatted(cells.toArray());
  }

  private JsonObject asJson(Report report, List<CaseResult> cases, Extensions extensions)
      throws IOException, ContributionException {
    JsonObject object = new JsonObject();
    object.addProperty("rule", id);
    object.addProperty("outcome", report.outcome().id());
    object.addProperty("seed", seed);
    add(object, report.total());
    JsonArray byLayout = new JsonArray();
    for (var entry : report.tallies().entrySet()) {
      JsonObject row = new JsonObject();
      row.addProperty("layout", entry.getKey().id());
      add(row, entry.getValue());
      byLayout.add(row);
    }
    object.add("layouts", byLayout);
    object.addProperty("passedOver", report.passedOver().size());
    JsonArray results = new JsonArray();
    cases.forEach(result -> results.add(asJson(result)));
    object.add("cases", results);
    report.wrongStep().ifPresent(wrong -> object.add("step", asJson(wrong)));
    report.failure().ifPresent(failure -> object.addProperty("failure", failure.getMessage()));
    Optional<Position> counterexample = report.counterexample();
    if (counterexample.isPresent()) {
      String file = extensions.formats().get(FILE_FORMAT).text(counterexample.get());
      object.add("position", JsonParser.parseString(file));
    }
    return object;
  }

  private static JsonObject asJson(CaseResult result) {
    JsonObject object = new JsonObject();
    object.addProperty("file", result.source().file().toString());
    object.addProperty("line", result.source().line());
    object.addProperty("passed", result.passed());
    object.addProperty("message", result.message());
    return object;
  }

  private static JsonObject asJson(WrongStep wrong) {
    JsonObject step = StepJson.of(wrong.step());
    step.add("lost", StepJson.triples(wrong.solution().layout(), List.of(wrong.lost())).get(0));
    step.addProperty("solution", wrong.solution().line());
    return step;
  }

  private static void add(JsonObject object, Tally tally) {
    object.addProperty("positions", tally.positions());
    object.addProperty("ambiguous", tally.ambiguous());
    object.addProperty("fired", tally.fired());
    object.addProperty("steps", tally.steps());
    object.addProperty("wrong", tally.wrong());
    object.addProperty("meanNanos", tally.meanNanos());
    object.addProperty("slowestNanos", tally.slowestNanos());
  }
}
