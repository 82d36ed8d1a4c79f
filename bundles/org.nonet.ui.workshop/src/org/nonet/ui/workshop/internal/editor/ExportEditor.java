package org.nonet.ui.workshop.internal.editor;

import java.util.Map;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.nonet.ui.internal.Commands;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.editor.Notice;

/** A text editor for an {@code .export} file, under a button that builds its project. */
public final class ExportEditor extends SourceEditor {
  @Override
  void createBanner(Composite parent, Notice notice) {
    Composite banner = Widgets.stretch(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 5).applyTo(banner);
    Widgets.squeeze(new Label(banner, SWT.WRAP))
        .setText("An export that each build makes again. Paths start at this file's folder.");
    Widgets.button(
        banner, "Build Project", "Save, and make all the project's exports", this::build);
  }

  private void build() {
    getSite().getPage().activate(this);
    if (getSite().getPage().saveEditor(this, false)) {
      Commands.run(getSite(), Ids.BUILD_COMMAND, Map.of());
    }
  }
}
