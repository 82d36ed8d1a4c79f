package org.nonet.ui.analysis.internal.compare;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.ui.IMemento;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.ProfileVariants;
import org.nonet.analysis.internal.compare.RuleSwitch;
import org.nonet.core.Extensions;
import org.nonet.core.rule.Profile;
import org.nonet.core.trace.Trace;
import org.nonet.core.trace.Tracer;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Profiles;

/**
 * How one side is traced.
 *
 * @param profileId an id that {@link Profiles} knows, or one of the two for a saved trace
 */
record Choice(String profileId, List<RuleSwitch> changes) {
  static final String AS_SAVED = "as saved";
  static final String TRACED_AGAIN = ProfileVariants.TRACED_AGAIN;
  private static final String SIMPLE_PROFILE = "helper-2";

  static Choice of(String profileId) {
    return new Choice(profileId, List.of());
  }

  static Choice of(String profileId, RuleSwitch change) {
    return new Choice(profileId, List.of(change));
  }

  Choice and(RuleSwitch change) {
    return new Choice(profileId, Stream.concat(changes.stream(), Stream.of(change)).toList());
  }

  /** Puts a profile on the right, and one to hold it against on the left. */
  static Both<Choice> against(String profileId) {
    return new Both<>(
        of(profileId.equals(Profile.STANDARD) ? SIMPLE_PROFILE : Profile.STANDARD), of(profileId));
  }

  void saveState(IMemento memento) {
    memento.putString("profile", profileId);
    for (int index = 0; index < changes.size(); index++) {
      memento.putString(key("rule", index), changes.get(index).ruleId());
      memento.putBoolean(key("on", index), changes.get(index).isOn());
    }
  }

  static Choice read(IMemento memento) {
    Choice choice = of(memento.getString("profile"));
    for (int index = 0; memento.getString(key("rule", index)) != null; index++) {
      choice =
          choice.and(
              new RuleSwitch(
                  memento.getString(key("rule", index)), memento.getBoolean(key("on", index))));
    }
    return choice;
  }

  private static String key(String name, int index) {
    return index == 0 ? name : name + index;
  }

  String label() {
    return (profileId + " " + changesLabel()).strip();
  }

  String changesLabel() {
    return changes.stream().map(RuleSwitch::label).collect(Collectors.joining(" "));
  }

  /** Returns the rules that could be left out or taken in. A saved trace stays as it is. */
  List<RuleSwitch> rules(Optional<Trace> saved) throws IOException {
    return profileId.equals(AS_SAVED)
        ? List.of()
        : RuleSwitch.allFor(profile(saved), Installed.extensions().rules());
  }

  Tracer tracer(Optional<Trace> saved) throws IOException {
    Profile profile = profile(saved);
    Extensions installed = Installed.extensions();
    try {
      for (RuleSwitch change : changes) {
        profile = change.applyTo(profile, installed.rules());
      }
      return new Tracer(installed.rules(), profile);
    } catch (IllegalArgumentException e) {
      throw new IOException(profileId + ": " + e.getMessage(), e);
    }
  }

  /** Returns a sentence for each rule that a tracer has to do without. */
  List<String> warnings(Tracer tracer) {
    return tracer.missingRules().stream()
        .map(
            rule -> "The rule '" + rule + "' is not installed, and is skipped (" + profileId + ").")
        .toList();
  }

  private Profile profile(Optional<Trace> saved) throws IOException {
    return profileId.equals(TRACED_AGAIN)
        ? saved.orElseThrow().profile()
        : Profiles.load(profileId);
  }
}
