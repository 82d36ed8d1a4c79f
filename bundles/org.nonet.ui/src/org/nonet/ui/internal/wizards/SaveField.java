package org.nonet.ui.internal.wizards;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.nonet.core.export.ProjectBuild;
import org.nonet.ui.internal.Widgets;

/** Asks whether to keep an export's choices in the project that takes its output, and where. */
final class SaveField extends Fields {
  private static final String ENDING = "." + ProjectBuild.EXTENSION;

  private final Button isWanted = new Button(this, SWT.CHECK);
  private final Text name = Widgets.stretch(new Text(this, SWT.BORDER));
  private String suggested = "";

  SaveField(Composite parent, Runnable onChange) {
    super(parent);
    isWanted.setText("Save these choices for &Build Project as");
    isWanted.addListener(
        SWT.Selection,
        event -> {
          name.setEnabled(isWanted.getSelection());
          onChange.run();
        });
    name.setEnabled(false);
    name.addListener(SWT.Modify, event -> onChange.run());
    Widgets.setSpokenName(name, "Name of the .export file");
  }

  /** Names the file after the output, until the user has typed another name. */
  void suggest(String outputName) {
    if (name.getText().equals(suggested)) {
      suggested = outputName + ENDING;
      name.setText(suggested);
    }
  }

  String problem(Path output) {
    if (!isWanted.getSelection()) {
      return "";
    }
    if (inProject(output).isEmpty()) {
      return "A build writes only inside its project. To save the choices, export into one.";
    }
    IPath path = IPath.fromOSString(name.getText().strip());
    return ProjectBuild.EXTENSION.equals(path.getFileExtension())
            && !path.isAbsolute()
            && !path.segment(0).equals("..")
        ? ""
        : "Give the choices a name in the project that ends in " + ENDING + ".";
  }

  /** Returns the file to save, if the user wants one. */
  Optional<IFile> file(Path output) {
    return inProject(output)
        .filter(unused -> isWanted.getSelection())
        .map(made -> made.getProject().getFile(IPath.fromOSString(name.getText().strip())));
  }

  private static Optional<IFile> inProject(Path output) {
    return Optional.ofNullable(
            ResourcesPlugin.getWorkspace().getRoot().getFileForLocation(IPath.fromPath(output)))
        .filter(file -> file.getProject().isOpen());
  }
}
