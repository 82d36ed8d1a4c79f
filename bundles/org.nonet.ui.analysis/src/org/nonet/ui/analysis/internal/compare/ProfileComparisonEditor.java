package org.nonet.ui.analysis.internal.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.dialogs.ListSelectionDialog;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.ComparedPuzzle;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.report.CollectionReport;
import org.nonet.analysis.internal.report.ProfileComparisonPage;
import org.nonet.analysis.internal.report.ProfileComparisonReport;
import org.nonet.core.files.AtomicFile;
import org.nonet.core.format.InputProblem;
import org.nonet.core.toolkit.Words;
import org.nonet.ui.analysis.internal.compare.ProfileComparisonRun.Finished;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.wizards.Exportable;

/** Some profiles over a file of puzzles. */
public final class ProfileComparisonEditor extends ComparisonEditor {
  static final String ID = "org.nonet.ui.compare.collection";
  static final String EACH_RULE = "Each rule left out in turn";
  private static final int MOST_PROBLEMS_SHOWN = 500;

  private ProgressBar progress;
  private Button stop;
  private Button moreProfiles;
  private Button eachRule;
  private CollectionResults results;
  private PuzzleActions actions;
  private ReportTableViewer problems;
  private CTabItem problemsTab;
  private Optional<Finished> shown = Optional.empty();
  private boolean outdated;

  /** Cancelled by the button, which keeps what is done; a cancelled job's results are dropped. */
  private IProgressMonitor current = new NullProgressMonitor();

  @Override
  void createContents(Composite parent) {
    Composite top = strip(parent, 3);
    for (Side side : Side.values()) {
      createChoiceBar(top, side);
    }
    Composite runs = Widgets.panel(top, 3);
    GridDataFactory.swtDefaults().align(SWT.END, SWT.END).applyTo(runs);
    moreProfiles =
        Widgets.button(
            runs,
            "More Profiles…",
            "Hold further profiles against the right one",
            this::askForMore);
    eachRule =
        Widgets.checkBox(
            runs,
            EACH_RULE,
            "Shows what every rule of the right profile is worth",
            () -> setMore(new MoreLefts(more().profileIds(), eachRule.getSelection())));
    eachRule.setSelection(more().eachRule());
    stop = Widgets.button(runs, "Cancel", this::stopOrRepeat);
    GridDataFactory.swtDefaults().hint(100, SWT.DEFAULT).applyTo(stop);
    Composite line = strip(parent, 3);
    createFindings(line);
    progress = new ProgressBar(line, SWT.NONE);
    GridDataFactory.swtDefaults().hint(300, SWT.DEFAULT).applyTo(progress);
    progress.moveBelow(line.getChildren()[0]);
    results = new CollectionResults(parent, this::open, label -> bars().left().setHeading(label));
    CTabFolder tabs = results.tabs();
    problems = new ReportTableViewer(tabs, SWT.SINGLE, 1);
    problemsTab = tab(tabs, "Unread Lines", problems);
    Composite corner = Widgets.panel(tabs, 3);
    actions =
        new PuzzleActions(
            getEditorSite(), corner, results.puzzles(), () -> subjects().left().file());
    tabs.setTopRight(corner);
    tabs.setTabHeight(corner.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + 2);
  }

  private void askForMore() {
    ListSelectionDialog dialog =
        ListSelectionDialog.of(Profiles.ids())
            .title("More Profiles")
            .message("Each is a further left side, and is held against the right one.")
            .preselect(more().profileIds().toArray())
            .create(getSite().getShell());
    if (dialog.open() == Window.OK) {
      setMore(new MoreLefts(Stream.of(dialog.getResult()).map(String::valueOf).toList(), false));
    }
  }

  private void stopOrRepeat() {
    if (work().isRunning()) {
      current.setCanceled(true);
    } else {
      compare();
    }
  }

  /** A run may have taken minutes, so only the user starts another. */
  @Override
  void rulesChanged() {
    outdated = true;
    shown.ifPresent(this::reportOn);
  }

  @Override
  void compare() {
    clear();
    outdated = false;
    stop.setText("Cancel");
    bars().left().offerChoice(!more().eachRule());
    moreProfiles.setEnabled(!more().eachRule());
    report(List.of("Reading…"), Optional.empty());
    current = new NullProgressMonitor();
    Consumer<Runnable> relay = work().relay(Runnable::run);
    ProfileComparisonRun run =
        new ProfileComparisonRun(
            (Subject.OfFile) subjects().left(),
            bars().map(ChoiceBar::choice),
            more(),
            current,
            (side, rules) -> relay.accept(() -> bars().get(side).listRules(rules)),
            (done, total) -> relay.accept(() -> showProgress(done, total)));
    work().start("Comparing profiles on " + subjects().left().name(), run::run, this::show);
  }

  @Override
  void clear() {
    shown = Optional.empty();
    stop.setText("Run Again");
    Widgets.setShown(progress, false);
    results.clear();
    bars().left().setHeading(subjects().left().name());
    problems.clear();
    problemsTab.setText("Unread Lines");
  }

  private void showProgress(int done, int total) {
    Widgets.setShown(progress, true);
    progress.setMaximum(total);
    progress.setSelection(done);
    report(
        List.of(
            "Compared "
                + Words.number(done)
                + " of "
                + ProfileComparisonReport.puzzleCount(total)
                + "…"),
        Optional.empty());
  }

  private void show(Finished finished) {
    clear();
    shown = Optional.of(finished);
    results.show(finished);
    List<InputProblem> unread = finished.list().problems();
    List<InputProblem> listed = listedProblems(finished);
    problems.show(ProfileComparisonReport.problems(listed));
    problemsTab.setText(
        "Unread Lines (" + (listed.size() < unread.size() ? "first " : "") + listed.size() + ")");
    reportOn(finished);
  }

  private static List<InputProblem> listedProblems(Finished finished) {
    return finished.list().problems().stream().limit(MOST_PROBLEMS_SHOWN).toList();
  }

  private void reportOn(Finished finished) {
    List<InputProblem> unread = finished.list().problems();
    List<String> notes = new ArrayList<>(finished.warnings());
    int total = finished.list().entries().size();
    if (finished.comparedPuzzles().size() < total) {
      notes.add(String.format(Locale.ROOT, "Cancelled: the file has %,d.", total));
    }
    if (!unread.isEmpty()) {
      notes.add(Words.count(unread.size(), "line") + " could not be read.");
    }
    List<String> findings = new ArrayList<>(new CollectionReport(finished.comparison()).findings());
    findings.addAll(notes);
    if (outdated) {
      findings.add("A rule or a profile has changed, so these results may be out of date.");
    }
    notes.add(0, "From " + finished.list().source() + ".");
    listedProblems(finished).forEach(problem -> notes.add(problem.message()));
    report(
        findings,
        Optional.of(
            file ->
                AtomicFile.write(file, ProfileComparisonPage.of(finished.comparison(), notes))));
  }

  private void open(ComparedPuzzle compared, Both<Choice> choices) {
    Subject puzzle =
        new Subject.OfPosition(
            compared.source() + ":" + compared.entry().line(),
            compared.entry().position(),
            subjects().left().file());
    ComparisonInput.of(puzzle, choices).open(getSite().getPage(), TraceEditor.ID);
  }

  @Override
  public <T> T getAdapter(Class<T> kind) {
    return kind == Exportable.class && shown.isPresent()
        ? kind.cast(actions.chosen().orElse(null))
        : super.getAdapter(kind);
  }

  @Override
  public void setFocus() {
    results.tabs().getSelection().getControl().setFocus();
  }
}
