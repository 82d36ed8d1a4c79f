package org.nonet.ui.workshop.internal.wizards;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.wizards.Fields;
import org.nonet.ui.workshop.internal.Workshop;

/** The page of an export, which asks which project's rules to take and for a folder. */
abstract class ProjectPage extends WizardPage {
  private final List<IProject> projects =
      Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
          .filter(project -> Workshop.get().report(project).isPresent())
          .toList();
  private final int firstChoice;
  private Combo project;
  private Text folder;
  private Label outcome;

  ProjectPage(String title, String description, Optional<IProject> selected) {
    super("export", title, null);
    setDescription(description);
    firstChoice = Math.max(0, selected.map(projects::indexOf).orElse(0));
  }

  /** Adds the fields between the project and the folder. */
  abstract void addFields(Fields fields, Combo projectName);

  /** Returns the name of what is made in the folder. */
  abstract String targetName();

  /** Returns what is wrong with the fields. It is asked only if there is a project. */
  abstract Optional<String> flaw();

  @Override
  public final void createControl(Composite parent) {
    Fields fields = Fields.page(parent);
    project = fields.choice("Project", projects.stream().map(IProject::getName).toList());
    project.select(firstChoice);
    addFields(fields, project);
    fields.label("Folder");
    Composite row = Widgets.stretch(Widgets.panel(fields, 2));
    folder = Widgets.stretch(new Text(row, SWT.BORDER));
    folder.setText(System.getProperty("user.home"));
    folder.addListener(SWT.Modify, event -> validate());
    Widgets.button(row, "&Browse…", this::browse);
    new Label(fields, SWT.NONE);
    outcome = new Label(fields, SWT.NONE);
    GridDataFactory.fillDefaults().hint(400, SWT.DEFAULT).applyTo(outcome);
    setControl(fields);
    validate();
  }

  private void browse() {
    DirectoryDialog dialog = new DirectoryDialog(getShell());
    dialog.setFilterPath(folder.getText());
    Optional.ofNullable(dialog.open()).ifPresent(folder::setText);
  }

  final IProject project() {
    return projects.get(project.getSelectionIndex());
  }

  final Path target() {
    return Path.of(folder.getText().strip(), targetName());
  }

  final void validate() {
    Optional<String> flaw;
    try {
      flaw =
          projects.isEmpty()
              ? Optional.of("No project has a rule. New Rule, in the File menu, makes one.")
              : flaw().or(this::folderFlaw);
    } catch (InvalidPathException e) {
      flaw = Optional.of(e.getMessage());
    }
    setErrorMessage(flaw.orElse(null));
    setPageComplete(flaw.isEmpty());
    Widgets.setPlainText(outcome, flaw.isPresent() ? "" : describe(target().toFile()));
  }

  private static String describe(File target) {
    return (target.exists() ? "Replaces " : "Writes ") + target.getName();
  }

  private Optional<String> folderFlaw() {
    if (target().getParent() == null || !target().isAbsolute()) {
      return Optional.of("Give the folder's full path.");
    }
    return target().getParent().toFile().isFile()
        ? Optional.of(target().getParent() + " is a file.")
        : Optional.empty();
  }
}
