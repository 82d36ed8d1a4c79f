package org.nonet.ui.analysis.internal.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.RuleSwitch;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.ui.internal.Background.Task;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.RuleChooser;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.wizards.Fields;

/** Asks for a rule, a profile and the puzzles. */
final class TrialPage extends WizardPage {
  private static final int USUAL_COUNT = 10_000;
  private static final int MOST_PUZZLES = 100_000;

  private final Optional<String> firstRule;
  private final Optional<IResource> selected;
  private final IProject project;
  private final List<String> profileIds = Profiles.ids();
  private final List<IFile> lists = PuzzleLists.inWorkspace();
  private RuleChooser rule;
  private Button eachRule;
  private Combo profile;
  private Combo source;
  private Spinner count;

  TrialPage(Optional<String> firstRule, Optional<IResource> selected) {
    super("trial", "Without a rule and with it", null);
    setDescription("Traces the puzzles both ways, and tallies what the rule changes.");
    this.firstRule = firstRule;
    this.selected = selected;
    project =
        selected
            .map(IResource::getProject)
            .filter(IProject::isOpen)
            .orElseGet(PuzzleFiles::usualProject);
  }

  @Override
  public void createControl(Composite parent) {
    Fields fields = Fields.page(parent);
    Combo rules = fields.choice("Rule", List.of());
    rule = new RuleChooser(rules);
    firstRule.ifPresent(rule::choose);
    new Label(fields, SWT.NONE);
    eachRule = new Button(fields, SWT.CHECK);
    eachRule.setText(ProfileComparisonEditor.EACH_RULE);
    eachRule.addListener(SWT.Selection, event -> rules.setEnabled(!eachRule.getSelection()));
    profile = fields.choice("Profile", profileIds.stream().map(Profiles::label).toList());
    profile.select(profileIds.indexOf(Profiles.last()));
    note(
        fields,
        "A profile that lacks the rule takes it in by its weight. The helpers are quick, and show how many more puzzles it finishes.");
    List<String> sources = new ArrayList<>(List.of("New random puzzles"));
    lists.forEach(list -> sources.add(list.getFullPath().makeRelative().toString()));
    source = fields.choice("Puzzles", sources);
    source.select(
        1
            + selected
                .map(lists::indexOf)
                .filter(index -> index >= 0)
                .orElseGet(() -> lists.indexOf(PuzzleLists.file(project, USUAL_COUNT))));
    fields.label("How many");
    count = new Spinner(fields, SWT.BORDER);
    count.setValues(USUAL_COUNT, 1, MOST_PUZZLES, 0, 100, 1000);
    note(
        fields,
        "New puzzles are classic 9×9, and are kept in the project "
            + project.getName()
            + ". File > New Puzzles makes other kinds.");
    source.addListener(SWT.Selection, event -> count.setEnabled(list().isEmpty()));
    count.setEnabled(list().isEmpty());
    setControl(fields);
  }

  private static void note(Fields fields, String text) {
    new Label(fields, SWT.NONE);
    Label note = new Label(fields, SWT.WRAP);
    Widgets.setPlainText(note, text);
    GridDataFactory.fillDefaults().grab(true, false).hint(460, SWT.DEFAULT).applyTo(note);
  }

  /** Returns nothing if the chosen rule is gone. */
  Optional<Both<Choice>> choices() {
    String profileId = profileIds.get(profile.getSelectionIndex());
    if (eachRule.getSelection()) {
      return Optional.of(Choice.against(profileId));
    }
    return rule.rule()
        .map(
            chosen ->
                Both.of(
                    side -> Choice.of(profileId, new RuleSwitch(chosen.id(), side == Side.RIGHT))));
  }

  MoreLefts more() {
    return new MoreLefts(List.of(), eachRule.getSelection());
  }

  private Optional<IFile> list() {
    int index = source.getSelectionIndex() - 1;
    return index < 0 ? Optional.empty() : Optional.of(lists.get(index));
  }

  /** Reads the fields now, for work on another thread. That returns the file of puzzles. */
  Task<IFile> puzzles() {
    Optional<IFile> chosen = list();
    int wanted = count.getSelection();
    return monitor ->
        chosen.isPresent() ? chosen.get() : PuzzleLists.generate(project, wanted, monitor);
  }
}
