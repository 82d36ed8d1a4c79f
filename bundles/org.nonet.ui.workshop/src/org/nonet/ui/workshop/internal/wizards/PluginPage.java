package org.nonet.ui.workshop.internal.wizards;

import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.nonet.ui.internal.wizards.Fields;
import org.nonet.workshop.internal.JavaNames;
import org.nonet.workshop.internal.PluginJar;

/** Asks under what id and version to export a project's rules. */
final class PluginPage extends ProjectPage {
  private Text id;
  private Text version;

  PluginPage(Optional<IProject> selected) {
    super(
        "Plug-in",
        "Makes a jar of a project's rules. It works in any Nonet's dropins folder.",
        selected);
  }

  @Override
  void addFields(Fields fields, Combo projectName) {
    projectName.addListener(
        SWT.Selection, event -> id.setText(JavaNames.symbolicName(projectName.getText())));
    id = fields.text("Id", JavaNames.symbolicName(projectName.getText()), this::validate);
    version = fields.text("Version", "1.0.0", this::validate);
  }

  PluginJar plugin() {
    return new PluginJar(id.getText().strip(), version.getText().strip());
  }

  @Override
  String targetName() {
    return plugin().fileName();
  }

  @Override
  Optional<String> flaw() {
    return plugin().flaw();
  }
}
