package org.nonet.ui.workshop.internal.wizards;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ide.IDE;
import org.nonet.analysis.CaseFile;
import org.nonet.ui.internal.PuzzleFiles;
import org.nonet.ui.internal.wizards.Fields;
import org.nonet.ui.internal.wizards.TaskWizard;
import org.nonet.ui.internal.wizards.Wizards;
import org.nonet.ui.workshop.internal.Workshop;
import org.nonet.workshop.internal.Build;
import org.nonet.workshop.internal.MavenProject;

/** Exports a project's rules and cases as a Maven project. */
public final class MavenWizard extends TaskWizard {
  private Page page;

  public MavenWizard() {
    super("Export as Maven Project");
  }

  private static final class Page extends ProjectPage {
    private Text name;

    Page(Optional<IProject> selected) {
      super(
          "Maven project",
          "Makes a new folder with the rules, their cases and a test, for an IDE with a debugger.",
          selected);
    }

    @Override
    void addFields(Fields fields, Combo projectName) {
      projectName.addListener(
          SWT.Selection, event -> name.setText(projectName.getText() + "-maven"));
      name = fields.text("Name", projectName.getText() + "-maven", this::validate);
    }

    @Override
    String targetName() {
      return name.getText().strip();
    }

    @Override
    Optional<String> flaw() {
      return MavenProject.flaw(project().getLocation().toPath(), target());
    }
  }

  @Override
  public void addPages() {
    page = new Page(Wizards.resourceIn(selection).map(IResource::getProject));
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    IProject project = page.project();
    Path target = page.target();
    return IDE.saveAllEditors(new IResource[] {project}, true)
        && finish(
            "Making the Maven project",
            monitor -> {
              Path folder = PuzzleFiles.pathOf(project);
              Build build = new Build(project.getName(), Workshop.sourcesOf(project));
              new MavenProject(build, folder, CaseFile.allIn(folder), jars()).write(target);
              return target;
            },
            this::announce);
  }

  private void announce(Path made) {
    String advice = "The project is in " + made + ". Run 'mvn test' there, or open it in an IDE.";
    MessageDialog.openInformation(
        getShell(), "Exported", LegacyActionTools.escapeMnemonics(advice));
  }

  private static Map<String, Path> jars() {
    Map<String, Path> jars = new HashMap<>();
    for (String name : MavenProject.BUNDLES) {
      Optional.ofNullable(Platform.getBundle(name))
          .flatMap(FileLocator::getBundleFileLocation)
          .ifPresent(file -> jars.put(name, file.toPath()));
    }
    return jars;
  }
}
