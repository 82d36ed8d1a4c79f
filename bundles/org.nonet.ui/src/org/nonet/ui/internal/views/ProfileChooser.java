package org.nonet.ui.internal.views;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.Widgets;

/** The list of profiles. It keeps its width, however long their paths are. */
public final class ProfileChooser {
  private static final int WIDTH = 170;

  private final Combo combo;
  private final String purpose;
  private List<String> ids = List.of();

  public ProfileChooser(Composite parent, String purpose, Consumer<String> onChoice) {
    this.purpose = purpose;
    combo = new Combo(parent, SWT.READ_ONLY);
    Widgets.setSpokenName(combo, purpose);
    GridDataFactory.swtDefaults().hint(WIDTH, SWT.DEFAULT).applyTo(combo);
    combo.addListener(
        SWT.Selection,
        event -> {
          if (combo.getSelectionIndex() >= 0) {
            onChoice.accept(ids.get(combo.getSelectionIndex()));
          }
        });
  }

  public void show(String id, boolean enabled) {
    List<String> now = Profiles.ids();
    if (!now.equals(ids)) {
      ids = now;
      combo.setItems(ids.stream().map(Profiles::label).toArray(String[]::new));
    }
    combo.select(ids.indexOf(id));
    combo.setEnabled(enabled);
    combo.setToolTipText(purpose + ":\n" + id);
  }
}
