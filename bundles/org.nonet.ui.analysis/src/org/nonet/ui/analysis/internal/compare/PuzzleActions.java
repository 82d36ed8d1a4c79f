package org.nonet.ui.analysis.internal.compare;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.actions.ActionFactory;
import org.nonet.core.files.AtomicFile;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.SiteHandler;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.wizards.ExportSource;
import org.nonet.ui.internal.wizards.ExportWizard;
import org.nonet.ui.internal.wizards.Wizards;

/**
 * Copies, saves and exports the puzzles of a table. As in a collection, its buttons take the
 * selected rows if there are two or more, and otherwise all that are listed. The keys and the menu
 * take the selection. None acts while another tab hides the table.
 */
final class PuzzleActions {
  private final IEditorSite site;
  private final PuzzleTable puzzles;
  private final Supplier<IFile> source;
  private final Background copying;
  private boolean isOnTop = true;

  PuzzleActions(IEditorSite site, Composite bar, PuzzleTable puzzles, Supplier<IFile> source) {
    this.site = site;
    this.puzzles = puzzles;
    this.source = source;
    copying = new Background(bar, cause -> say("Nothing was copied. " + cause));
    String tip = "Takes all the listed puzzles, on every page, unless several are selected";
    List<Button> buttons =
        List.of(
            Widgets.button(bar, "Copy", tip, () -> chosen().ifPresent(this::copy)),
            Widgets.button(bar, "Save as Collection…", tip, () -> chosen().ifPresent(this::save)),
            Widgets.button(bar, "Export…", tip, () -> chosen().ifPresent(this::export)));
    Runnable copy = () -> selected().ifPresent(this::copy);
    List<SiteHandler> keys =
        List.of(
            SiteHandler.activate(site, ActionFactory.COPY.getCommandId(), copy, this::isReady),
            SiteHandler.activate(
                site, ActionFactory.SELECT_ALL.getCommandId(), puzzles::selectAll, this::isReady));
    Runnable update =
        () -> {
          buttons.forEach(button -> button.setEnabled(isReady()));
          keys.forEach(SiteHandler::update);
        };
    puzzles.onListing(update);
    for (int type : new int[] {SWT.Show, SWT.Hide}) {
      puzzles.addListener(
          type,
          event -> {
            isOnTop = type == SWT.Show;
            update.run();
          });
    }
    List<IAction> onSelection =
        List.of(
            Widgets.action("&Copy", copy),
            Widgets.action("&Save Selection As…", () -> selected().ifPresent(this::save)),
            Widgets.action("&Export Selection…", () -> selected().ifPresent(this::export)));
    MenuManager menu = new MenuManager();
    menu.add(Widgets.action("Select A&ll", puzzles::selectAll));
    onSelection.forEach(menu::add);
    puzzles.table().setMenu(menu.createContextMenu(puzzles.table()));
    menu.getMenu()
        .addListener(
            SWT.Show,
            event -> onSelection.forEach(each -> each.setEnabled(selected().isPresent())));
  }

  private boolean isReady() {
    return isOnTop && !puzzles.listed().puzzles().isEmpty();
  }

  /** Returns what the buttons take. */
  Optional<ChosenPuzzles> chosen() {
    return selected()
        .filter(some -> some.puzzles().size() > 1)
        .or(() -> Optional.of(puzzles.listed()))
        .filter(some -> !some.puzzles().isEmpty());
  }

  private Optional<ChosenPuzzles> selected() {
    return Optional.of(puzzles.selected()).filter(some -> !some.puzzles().isEmpty());
  }

  private void copy(ChosenPuzzles some) {
    copying.start(
        "Copying",
        monitor -> new String(some.bytes(), StandardCharsets.UTF_8),
        text -> {
          Widgets.copyToClipboard(text);
          say("Copied " + some.description() + ".");
        });
  }

  private void save(ChosenPuzzles some) {
    Saving.saveAs(
        site.getShell(),
        site.getActionBars(),
        source.get(),
        source.get().getName() + " " + puzzles.kind(),
        "txt",
        file -> AtomicFile.write(file, some.bytes()));
  }

  private void export(ChosenPuzzles some) {
    ExportSource what =
        new ExportSource(Optional.of(source.get()), Optional.of(some), Optional.empty());
    Wizards.open(site.getWorkbenchWindow(), new ExportWizard(what));
  }

  private void say(String text) {
    Saving.tell(site.getShell(), site.getActionBars(), text);
  }
}
