package org.nonet.ui.analysis.internal.compare;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.nonet.analysis.internal.compare.RuleSwitch;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.ui.internal.Chooser;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.Widgets;

/** Chooses one side's profile, and a rule to leave out of it or take into it. */
final class ChoiceBar extends Composite {
  private static final String ALL_RULES = "with all its rules";

  private final boolean forSavedTrace;
  private final Label heading;
  private final Combo profile;
  private final Combo rule;
  private final Side side;
  private Choice choice;
  private List<Choice> offers = List.of();

  ChoiceBar(Composite parent, Side side, Subject subject, Choice first, Runnable onChange) {
    super(parent, SWT.NONE);
    this.side = side;
    forSavedTrace = subject.isTrace();
    choice = first;
    GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).spacing(4, 2).applyTo(this);
    GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT);
    heading = new Label(this, SWT.NONE);
    heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    wide.copy().span(2, 1).applyTo(heading);
    profile = new Combo(this, SWT.READ_ONLY);
    profile.setToolTipText("The " + side.word() + " profile");
    wide.applyTo(profile);
    rule = new Combo(this, SWT.READ_ONLY);
    rule.setToolTipText("A rule to leave out or take in on the " + side.word());
    wide.applyTo(rule);
    profile.addListener(SWT.Selection, event -> choose(Choice.of(profile.getText()), onChange));
    rule.addListener(
        SWT.Selection, event -> choose(offers.get(rule.getSelectionIndex()), onChange));
    setHeading(subject.name());
    listProfiles();
    listRules(List.of());
  }

  private void choose(Choice next, Runnable onChange) {
    boolean otherProfile = !next.profileId().equals(choice.profileId());
    if (!next.equals(choice)) {
      choice = next;
      if (otherProfile) {
        listRules(List.of());
      }
      onChange.run();
    }
  }

  Choice choice() {
    return choice;
  }

  /** Shows the lists, or only the heading for a side that is not chosen here. */
  void offerChoice(boolean isOffered) {
    profile.setVisible(isOffered);
    rule.setVisible(isOffered);
  }

  void setHeading(String text) {
    Widgets.setPlainText(heading, (side == Side.LEFT ? "Left: " : "Right: ") + text);
    heading.setToolTipText(heading.getText());
  }

  void listProfiles() {
    List<String> ids =
        new ArrayList<>(forSavedTrace ? List.of(Choice.AS_SAVED, Choice.TRACED_AGAIN) : List.of());
    ids.addAll(Profiles.ids());
    Chooser.fill(profile, ids, choice.profileId());
  }

  void listRules(List<RuleSwitch> offered) {
    List<Choice> all = new ArrayList<>(List.of(Choice.of(choice.profileId())));
    offered.forEach(change -> all.add(Choice.of(choice.profileId(), change)));
    all.add(choice);
    offers = all.stream().distinct().toList();
    Chooser.fill(rule, offers.stream().map(ChoiceBar::label).toList(), label(choice));
    enableRules();
  }

  private static String label(Choice offer) {
    return offer.changes().isEmpty() ? ALL_RULES : offer.changesLabel();
  }

  private void enableRules() {
    rule.setEnabled(!choice.profileId().equals(Choice.AS_SAVED));
  }
}
