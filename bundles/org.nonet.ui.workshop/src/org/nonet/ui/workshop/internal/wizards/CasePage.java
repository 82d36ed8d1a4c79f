package org.nonet.ui.workshop.internal.wizards;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.nonet.analysis.Case;
import org.nonet.analysis.CaseFile;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.board.BoardCanvas;
import org.nonet.ui.internal.board.Scene;
import org.nonet.ui.internal.wizards.Fields;
import org.nonet.ui.workshop.internal.CaseRuns;

/** Shows a position, and asks what a rule must find there. */
final class CasePage extends WizardPage {
  private static final int BOARD_PIXELS = 340;

  private final RuleDescriptor rule;
  private final Position position;
  private final Optional<Step> shownStep;
  private Composite form;
  private Text expectation;
  private Text note;
  private Button findings;
  private String found = "";
  private boolean isFilling;

  CasePage(IFile file, RuleDescriptor rule, Position position, Optional<Step> shownStep) {
    super("case", "A case for '" + rule.name() + "'", null);
    this.rule = rule;
    this.position = position;
    this.shownStep = shownStep;
    setDescription(
        "It goes into " + file.getName() + ", and runs each time that you save the rule.");
    setPageComplete(false);
  }

  @Override
  public void createControl(Composite parent) {
    Fields root = Fields.page(parent);
    BoardCanvas board = new BoardCanvas(root);
    GridDataFactory.fillDefaults().hint(BOARD_PIXELS, BOARD_PIXELS).applyTo(board);
    board.show(shownStep.map(Scene::of).orElse(Scene.of(position)));
    form = Widgets.fill(Widgets.panel(root, 1));
    new Label(form, SWT.NONE).setText("Here the rule must find:");
    findings = choice("What it finds now", () -> found);
    Button step =
        choice(
            "The conclusions of the step that is shown",
            () -> shownStep.map(Step::conclusions).orElse(""));
    step.setEnabled(shownStep.isPresent());
    choice("Nothing", () -> "nothing");
    Button typed = choice("What I type", () -> "");
    expectation = new Text(form, SWT.BORDER | SWT.WRAP | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).hint(BOARD_PIXELS, 0).applyTo(expectation);
    Widgets.setSpokenName(expectation, "What the rule must find");
    expectation.addListener(SWT.Traverse, event -> event.doit = true);
    expectation.addListener(
        SWT.Modify,
        event -> {
          Optional<String> flaw = expectation().isBlank() ? Optional.empty() : flaw();
          setErrorMessage(flaw.orElse(null));
          setPageComplete(!expectation().isBlank() && flaw.isEmpty());
          if (!isFilling) {
            select(typed);
          }
        });
    typed.addListener(
        SWT.Selection,
        event -> {
          if (typed.getSelection()) {
            expectation.setFocus();
          }
        });
    new Label(form, SWT.NONE).setText("As in: place 4 in r2c1; remove 7, 8 from r4c5, r4c6");
    note = Widgets.stretch(new Fields(form)).text("Note", "", () -> {});
    setControl(root);

    select(findings);
    new Background(root, cause -> setMessage(cause, WARNING))
        .start(
            "Running " + rule.name(),
            monitor -> Case.findings(rule, position, CaseRuns.PATIENCE, monitor),
            words -> {
              found = words;
              if (findings.getSelection()) {
                fill(words);
              }
            });
  }

  /** Only reads the words. Whether they lose a solution takes a search, which Finish makes. */
  private Optional<String> flaw() {
    String line = expectation().replaceAll("\\R", " ") + " at " + PuzzleLine.ofPosition(position);
    try {
      for (Case each : CaseFile.parse(Path.of(""), "format 1\nrule " + rule.id() + "\n" + line)) {
        each.expected();
      }
      return Optional.empty();
    } catch (FormatException e) {
      return Optional.of(e.getMessage());
    }
  }

  private Button choice(String label, Supplier<String> words) {
    Button button = new Button(form, SWT.RADIO);
    button.setText(label);
    button.addListener(
        SWT.Selection,
        event -> {
          if (button.getSelection()) {
            fill(words.get());
          }
        });
    return button;
  }

  private void fill(String words) {
    isFilling = true;
    expectation.setText(words);
    isFilling = false;
  }

  private void select(Button chosen) {
    for (Control control : form.getChildren()) {
      if (control instanceof Button button) {
        button.setSelection(button == chosen);
      }
    }
  }

  String expectation() {
    return expectation.getText();
  }

  String note() {
    return note.getText();
  }
}
