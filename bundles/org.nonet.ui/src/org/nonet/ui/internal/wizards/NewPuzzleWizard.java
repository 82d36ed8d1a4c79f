package org.nonet.ui.internal.wizards;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.ui.internal.Background.Task;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.PuzzleFiles;

/** Makes a {@code .puzzle} file and opens it. */
public final class NewPuzzleWizard extends Wizard implements INewWizard {
  private IWorkbenchPage workbenchPage;
  private NewPuzzlePage page;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("New Puzzle");
    setNeedsProgressMonitor(true);
    workbenchPage = workbench.getActiveWorkbenchWindow().getActivePage();
    page = new NewPuzzlePage(selection);
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    IFile file = page.file();
    Task<Puzzle> maker = page.maker();
    Optional<IFile> made =
        Finishing.run(
            page,
            "Making the puzzle",
            monitor -> {
              Position start = Position.of(maker.run(monitor));
              Installed.transfers().save(start, PuzzleFiles.newPath(file));
              file.refreshLocal(IResource.DEPTH_ZERO, null);
              return file;
            });
    made.ifPresent(saved -> PuzzleFiles.open(workbenchPage, saved));
    return made.isPresent();
  }
}
