package org.nonet.ui.internal.wizards;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.ide.IDE;
import org.nonet.ui.internal.Widgets;

/** Asks for a new file's folder and name, and below them for what it is to hold. */
public abstract class NewFilePage extends WizardNewFileCreationPage {
  protected NewFilePage(String title, String extension, IStructuredSelection selection) {
    super(extension, IDE.computeSelectedResources(selection).isEmpty() ? projects() : selection);
    setTitle(title);
    setFileExtension(extension);
    setFileName("new." + extension);
  }

  private static IStructuredSelection projects() {
    return new StructuredSelection(ResourcesPlugin.getWorkspace().getRoot().getProjects());
  }

  protected abstract void createFields(Fields fields);

  /** Takes the place of the controls for linking to another file. */
  @Override
  protected final void createAdvancedControls(Composite parent) {
    createFields(Widgets.stretch(new Fields(parent)));
  }

  @Override
  protected final IStatus validateLinkedResource() {
    return Status.OK_STATUS;
  }

  public final IFile file() {
    return ResourcesPlugin.getWorkspace()
        .getRoot()
        .getFile(getContainerFullPath().append(getFileName()));
  }
}
