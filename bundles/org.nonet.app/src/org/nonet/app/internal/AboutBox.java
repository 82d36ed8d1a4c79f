package org.nonet.app.internal;

import java.util.Map;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.nonet.ui.internal.Commands;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;

/** The name and version, and the ways to the licence, the notices and the installed plug-ins. */
final class AboutBox extends Dialog {
  private static final int DETAILS_ID = IDialogConstants.CLIENT_ID;

  private final IWorkbenchWindow window;

  AboutBox(IWorkbenchWindow window) {
    super(window);
    this.window = window;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("About Nonet");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(20, 20).spacing(20, 8).applyTo(area);
    Label logo = new Label(area, SWT.NONE);
    GridDataFactory.swtDefaults().span(1, 4).applyTo(logo);
    ResourceLocator.imageDescriptorFromBundle(getClass(), "icons/nonet.svg")
        .map(JFaceResources.managerFor(logo)::create)
        .ifPresent(logo::setImage);
    Version version = FrameworkUtil.getBundle(getClass()).getVersion();
    Label name = new Label(area, SWT.NONE);
    name.setFont(JFaceResources.getHeaderFont());
    name.setText(
        "Nonet " + new Version(version.getMajor(), version.getMinor(), version.getMicro()));
    new Label(area, SWT.NONE).setText("A Sudoku workbench for setters, learners and researchers.");
    link(area, "Free software under the <a>Eclipse Public License 2.0</a>.", "Licence", "LICENSE");
    link(area, "The <a>notices</a> name the libraries that come with it.", "Notices", "NOTICE.md");
    return area;
  }

  private void link(Composite area, String sentence, String title, String file) {
    Link link = new Link(area, SWT.NONE);
    link.setText(sentence);
    link.addListener(SWT.Selection, event -> new LegalText(getShell(), title, file).open());
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, DETAILS_ID, "&Installation Details", false);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true).setFocus();
  }

  @Override
  protected void buttonPressed(int id) {
    close();
    if (id == DETAILS_ID) {
      Commands.run(window, "org.eclipse.ui.help.installationDialog", Map.of());
    }
  }
}
