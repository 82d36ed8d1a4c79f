package org.nonet.ui.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.widgets.Combo;
import org.nonet.core.rule.RuleDescriptor;

/** The list of all rules, by name. It follows the rules as they come and go. */
public final class RuleChooser {
  private static final String OWN_BUNDLES = "org\\.nonet\\.(rules(\\..+)?|analysis)";

  private final Combo combo;
  private List<RuleDescriptor> rules = List.of();
  private Optional<String> chosenId = Optional.empty();

  /** Fills a list that the caller has placed. */
  public RuleChooser(Combo combo) {
    this.combo = combo;
    listRules();
    Installed.onChange(combo, this::listRules);
  }

  private void listRules() {
    chosenId = rule().map(RuleDescriptor::id).or(() -> chosenId);
    rules =
        Installed.extensions().rules().all().stream()
            .sorted(Comparator.comparing(RuleDescriptor::name, String.CASE_INSENSITIVE_ORDER))
            .toList();
    combo.setItems(rules.stream().map(rule -> labelOf(rule, rules)).toArray(String[]::new));
    // A rule that is gone, if only for a compile error, stays the choice for when it is back.
    chosenId.ifPresentOrElse(this::choose, () -> combo.select(firstForeignRule()));
  }

  /** Whoever has added a rule has most likely come for that one. */
  private int firstForeignRule() {
    return IntStream.range(0, rules.size())
        .filter(index -> !rules.get(index).bundle().matches(OWN_BUNDLES))
        .findFirst()
        .orElse(0);
  }

  /** Names a rule so that it can be told from the others of a list. */
  public static String labelOf(RuleDescriptor listed, List<RuleDescriptor> rules) {
    long namesakes = rules.stream().filter(other -> other.name().equals(listed.name())).count();
    return namesakes > 1 ? listed.name() + " (" + listed.id() + ")" : listed.name();
  }

  public void choose(String ruleId) {
    chosenId = Optional.of(ruleId);
    combo.deselectAll();
    combo.select(rules.stream().map(RuleDescriptor::id).toList().indexOf(ruleId));
  }

  public Optional<RuleDescriptor> rule() {
    int index = combo.getSelectionIndex();
    return index < 0 ? Optional.empty() : Optional.of(rules.get(index));
  }
}
