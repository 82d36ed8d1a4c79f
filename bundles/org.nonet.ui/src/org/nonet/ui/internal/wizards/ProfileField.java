package org.nonet.ui.internal.wizards;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.nonet.core.rule.Profile;
import org.nonet.ui.internal.Profiles;

/** Asks which profile gives the puzzles their levels. */
public final class ProfileField extends Fields {
  private final List<String> ids = Profiles.ids();
  private final Combo profile;

  public ProfileField(Composite parent, Runnable onChange) {
    super(parent);
    profile = choice("Rate by the profile", ids.stream().map(Profiles::label).toList());
    profile.select(ids.indexOf(Profile.STANDARD));
    profile.addListener(SWT.Selection, event -> onChange.run());
  }

  public String id() {
    return ids.get(profile.getSelectionIndex());
  }
}
