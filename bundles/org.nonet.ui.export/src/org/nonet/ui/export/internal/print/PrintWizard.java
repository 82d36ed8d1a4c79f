package org.nonet.ui.export.internal.print;

import java.util.Optional;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.printing.PrintDialog;
import org.eclipse.swt.printing.Printer;
import org.eclipse.swt.printing.PrinterData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.export.Printout;
import org.nonet.core.extension.Settings;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.wizards.ExportSource;
import org.nonet.ui.internal.wizards.TaskWizard;

/** Lays the puzzles out, asks for a printer, and prints. After a failure it stays open. */
final class PrintWizard extends TaskWizard {
  static final String TITLE = "Print Puzzles";

  /** The exporter that makes the pages. */
  static final String EXPORTER = "pdf";

  private final ExporterDescriptor book = Installed.extensions().exporters().get(EXPORTER);
  private final ExportSource source;
  private final PrinterData suggested;
  private final PrintPage page;

  PrintWizard(ExportSource source, PrinterData suggested) {
    super(TITLE);
    this.suggested = suggested;
    this.source = source;
    page = new PrintPage(book, source);
    addPage(page);
  }

  void open(Shell parent) {
    new WizardDialog(parent, this) {
      @Override
      protected void createButtonsForButtonBar(Composite bar) {
        super.createButtonsForButtonBar(bar);
        getButton(IDialogConstants.FINISH_ID).setText("&Print…");
      }
    }.open();
  }

  @Override
  public boolean performFinish() {
    page.setErrorMessage(null);
    Settings settings = page.settings();
    String profileId = page.profileId();
    Optional<Printout> printout =
        run(
            "Laying out the pages",
            monitor -> book.printout(source.read(profileId, monitor), settings, monitor));
    return printout.isPresent() && askAndPrint(printout.get());
  }

  private boolean askAndPrint(Printout printout) {
    PrintDialog dialog = new PrintDialog(getShell());
    suggested.endPage = printout.pageCount();
    dialog.setText("Print");
    dialog.setPrinterData(suggested);
    PrinterData choice = dialog.open();
    if (choice == null) {
      return false;
    }
    Printer printer;
    try {
      printer = new Printer(choice);
    } catch (SWTError gone) {
      page.setErrorMessage("The printer " + choice.name + " cannot be reached.");
      return false;
    }
    try {
      return print(printout, printer);
    } finally {
      printer.dispose();
    }
  }

  /** GTK lets another thread draw, but wants jobs begun and ended on the interface thread. */
  private boolean print(Printout printout, Printer printer) {
    if (!printer.startJob(printout.title())) {
      page.setErrorMessage(
          "The printer " + printer.getPrinterData().name + " did not take the job.");
      return false;
    }
    boolean isDrawn = run("Printing", new Press(printout, printer)::run).isPresent();
    if (isDrawn) {
      printer.endJob();
    } else {
      printer.cancelJob();
    }
    return isDrawn;
  }
}
