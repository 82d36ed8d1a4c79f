package org.nonet.ui.internal.wizards;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.ProfileDescriptor;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.Widgets;

/** Asks which profile gives the puzzles their levels, or a game its rules. */
public final class ProfileField extends Fields {
  private static final String NONE = "";

  private final Label label = new Label(this, SWT.NONE);
  private final Combo profile = Widgets.stretch(new Combo(this, SWT.READ_ONLY));
  private final List<String> ids = new ArrayList<>();

  public ProfileField(Composite parent, Runnable onChange) {
    super(parent);
    profile.addListener(SWT.Selection, event -> onChange.run());
    offer(false);
  }

  /** Says whether the user may do without a profile. The choice stays unless that changes. */
  void offer(boolean isOptional) {
    if (!ids.isEmpty() && ids.contains(NONE) == isOptional) {
      return;
    }
    ids.clear();
    ids.addAll(isOptional ? List.of(NONE) : List.of());
    ids.addAll(Profiles.ids());
    label.setText(isOptional ? "Rules, by profile:" : "Rate by the profile:");
    profile.setItems(
        ids.stream()
            .map(id -> id.equals(NONE) ? "The game's own rules" : Profiles.label(id))
            .toArray(String[]::new));
    profile.select(ids.indexOf(isOptional ? joinedByOwnRule() : Profile.STANDARD));
    profile.requestLayout();
  }

  /** Whoever has written a rule for the games wants it in them. */
  private static String joinedByOwnRule() {
    var shipped = Installed.inBundles().profiles();
    return Installed.extensions().profiles().all().stream()
        .filter(
            now ->
                shipped
                    .find(now.id())
                    .filter(was -> !was.profile().equals(now.profile()))
                    .isPresent())
        .map(ProfileDescriptor::id)
        .findFirst()
        .orElse(NONE);
  }

  /** Returns the profile's id; nothing for the game's own rules. */
  public String id() {
    return ids.get(profile.getSelectionIndex());
  }
}
