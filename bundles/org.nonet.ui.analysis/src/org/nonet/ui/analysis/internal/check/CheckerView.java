package org.nonet.ui.analysis.internal.check;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.part.ViewPart;
import org.nonet.analysis.internal.check.Firing;
import org.nonet.analysis.internal.check.Plan;
import org.nonet.analysis.internal.check.Report;
import org.nonet.analysis.internal.check.RuleCheck;
import org.nonet.analysis.internal.check.Summary;
import org.nonet.core.format.PuzzleInput;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;
import org.nonet.core.trace.WrongStep;
import org.nonet.ui.ActiveBoard;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.editor.GamePane;
import org.nonet.ui.internal.editor.GridEditor;
import org.nonet.ui.internal.editor.StepBoards;

/** Checks a rule on generated positions, on a file of puzzles, or on the grid in the editor. */
public final class CheckerView extends ViewPart {
  public static final String ID = "org.nonet.ui.check.view";

  /** From this width on, the report stands beside the form. */
  private static final int WIDE = 800;

  private Composite root;
  private Composite form;
  private PlanFields fields;
  private Button check;
  private Button checkGrid;
  private Button open;
  private Button options;
  private ProgressBar bar;
  private ReportPane pane;
  private Background checking;
  private Background opening;
  private @Nullable CheckMonitor running;
  private Optional<Report> shown = Optional.empty();

  /** Words the report that is on show, which may go out of date. */
  private Runnable wording = () -> {};

  @Override
  public void createPartControl(Composite parent) {
    root = new Composite(parent, SWT.NONE);
    root.addListener(SWT.Resize, event -> arrange());
    form = new Composite(root, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).spacing(4, 6).applyTo(form);
    GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).span(4, 1);
    fields = new PlanFields(form);
    wide.applyTo(fields);
    check = button("Check Rule", "Try the rule on many positions", this::checkOrCancel);
    checkGrid = button("Check This Grid", "Try the rule on the grid in the editor", this::onGrid);
    open =
        button(
            "Open Position",
            "Show the selected row, or else where the rule goes wrong",
            () -> pane.selected().ifPresentOrElse(this::openFiring, this::openCounterexample));
    options = button("Options", "Choose the rule and the positions", () -> fold(false));
    fold(false);
    bar = new ProgressBar(form, SWT.HORIZONTAL);
    wide.applyTo(bar);
    pane = Widgets.fill(new ReportPane(root, this::openFiring, this::updateControls));
    arrange();
    checking = new Background(root, cause -> finish(() -> pane.say("Not checked.", cause)));
    opening = new Background(root, cause -> pane.say("The position was not saved.", cause));
    pane.say(
        "Is the rule sound?",
        "The checker runs it along the solving paths of random puzzles, and the search judges"
            + " every step. A wrong one is shrunk to a small position.");
    Installed.onChange(root, () -> wording.run());
    updateControls();
  }

  private void arrange() {
    boolean isWide = root.getSize().x >= WIDE;
    GridLayoutFactory.fillDefaults()
        .numColumns(isWide ? 2 : 1)
        .margins(8, 6)
        .spacing(16, 6)
        .applyTo(root);
    GridDataFactory.fillDefaults()
        .grab(!isWide, false)
        .hint(isWide ? WIDE / 2 : 0, SWT.DEFAULT)
        .applyTo(form);
  }

  /** A narrow view has no room for both the fields and the report's tables. */
  private void fold(boolean isFolded) {
    Widgets.setShown(fields, !isFolded);
    Widgets.setShown(options, isFolded);
    root.layout(true, true);
  }

  private Button button(String label, String tip, Runnable action) {
    return Widgets.stretch(Widgets.button(form, label, tip, action));
  }

  /** Starts on this rule, in place of any check that is running. */
  void check(String ruleId) {
    fields.choose(ruleId);
    onManyPositions();
  }

  private void checkOrCancel() {
    CheckMonitor progress = running;
    if (progress == null) {
      onManyPositions();
    } else {
      progress.cancel();
    }
  }

  private void onManyPositions() {
    Plan plan;
    try {
      plan = fields.plan();
    } catch (IllegalArgumentException e) {
      refuse(e.getMessage());
      return;
    }
    Optional<String> file = fields.file();
    PuzzleInput input = fields.input();
    start(
        (rule, monitor) ->
            file.isEmpty()
                ? RuleCheck.run(rule, Installed.extensions(), plan, monitor)
                : RuleCheck.run(
                    rule,
                    Installed.extensions(),
                    plan,
                    Platform.getLocation().toPath().resolve(file.get()),
                    input,
                    monitor),
        report -> shown = Optional.of(report));
  }

  private void onGrid() {
    Optional<GamePane> active = GridEditor.activePane(getSite().getPage());
    if (active.isEmpty()) {
      refuse("Open a puzzle first.");
      return;
    }
    Position position = ActiveBoard.positionIn(getSite().getPage()).orElseThrow();
    start(
        (rule, monitor) -> RuleCheck.run(rule, position, monitor),
        report -> {
          if (GridEditor.activePane(getSite().getPage()).equals(active)) {
            active.get().showStep(wrongStepOf(report));
          }
        });
  }

  @FunctionalInterface
  private interface Check {
    Report run(RuleDescriptor rule, IProgressMonitor monitor) throws Exception;
  }

  private void start(Check work, Consumer<Report> onReport) {
    if (fields.rule().isEmpty()) {
      refuse("Choose a rule first.");
      return;
    }
    RuleDescriptor rule = fields.rule().get();
    Object version = Installed.versionOf(rule.id());
    wording = () -> {};
    CheckMonitor progress = new CheckMonitor();
    running = progress;
    shown = Optional.empty();
    pane.say("Checking the rule '" + rule.id() + "'…", "");
    updateControls();
    progress.showIn(bar, () -> running == progress);
    checking.start(
        "Checking " + rule.name(),
        monitor -> work.run(rule, progress.wrap(monitor)),
        report ->
            finish(
                () -> {
                  pane.show(report);
                  fold(root.getSize().x < WIDE && !report.tallies().isEmpty());
                  wording = () -> word(report, !version.equals(Installed.versionOf(rule.id())));
                  wording.run();
                  onReport.accept(report);
                }));
  }

  private void word(Report report, boolean isOutOfDate) {
    String headline = Summary.headline(report);
    String details = String.join("\n", Summary.details(report));
    if (isOutOfDate) {
      pane.show("Out of date: the rule has changed since this check.", headline + " " + details);
    } else {
      pane.show(headline, details);
    }
  }

  private void refuse(String cause) {
    fold(false);
    wording = () -> {};
    checking.cancel();
    shown = Optional.empty();
    finish(() -> pane.say("Not checked.", cause));
  }

  private void finish(Runnable showResult) {
    running = null;
    showResult.run();
    updateControls();
  }

  private void updateControls() {
    boolean busy = running != null;
    check.setText(busy ? "Cancel" : "Check Rule");
    checkGrid.setEnabled(!busy);
    open.setEnabled(
        pane.selected().isPresent() || shown.flatMap(Report::counterexample).isPresent());
    Widgets.setShown(bar, busy);
    check.requestLayout();
  }

  private void openCounterexample() {
    Report report = shown.orElseThrow();
    opening.start(
        "Saving the position",
        monitor -> Counterexamples.save(report.rule().id(), report.counterexample().orElseThrow()),
        file -> Counterexamples.open(getSite().getPage(), file, wrongStepOf(report)));
  }

  private void openFiring(Firing firing) {
    StepBoards.open(getSite().getPage(), firing.step().ruleId() + " fires", firing.step());
  }

  private static Optional<Step> wrongStepOf(Report report) {
    return report.wrongStep().map(WrongStep::step);
  }

  @Override
  public void setFocus() {
    if (!fields.setFocus()) {
      check.setFocus();
    }
  }
}
