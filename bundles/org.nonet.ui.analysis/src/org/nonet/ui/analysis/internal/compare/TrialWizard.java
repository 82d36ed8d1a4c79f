package org.nonet.ui.analysis.internal.compare;

import java.util.Optional;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.ui.internal.wizards.TaskWizard;
import org.nonet.ui.internal.wizards.Wizards;

/** Holds a profile without a rule against the same with it, over old puzzles or new. */
final class TrialWizard extends TaskWizard {
  private final Optional<String> firstRule;
  private TrialPage page;

  TrialWizard(Optional<String> firstRule) {
    super("Compare a Rule");
    this.firstRule = firstRule;
  }

  @Override
  public void addPages() {
    page = new TrialPage(firstRule, Wizards.resourceIn(selection));
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    Optional<Both<Choice>> choices = page.choices();
    if (choices.isEmpty()) {
      page.setErrorMessage("Choose a rule.");
      return false;
    }
    MoreLefts more = page.more();
    return finish(
        "Generating puzzles",
        page.puzzles(),
        file ->
            new ComparisonInput(Both.of(side -> new Subject.OfFile(file)), choices.get(), more)
                .open(workbenchPage, ProfileComparisonEditor.ID));
  }
}
