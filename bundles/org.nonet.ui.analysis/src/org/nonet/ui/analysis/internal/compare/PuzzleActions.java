package org.nonet.ui.analysis.internal.compare;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.actions.ActionFactory;
import org.nonet.core.files.AtomicFile;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.SiteHandler;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.wizards.ExportWizard;
import org.nonet.ui.internal.wizards.Wizards;

/**
 * Copies, saves and exports the puzzles of a table. As in a collection, its buttons take the
 * selected rows if there are two or more, and otherwise all that are listed.
 */
final class PuzzleActions {
  private final IEditorSite site;
  private final PuzzleTable puzzles;
  private final Supplier<IFile> source;
  private final Background copying;
  private int fewestSelected = 2;

  PuzzleActions(IEditorSite site, Composite bar, PuzzleTable puzzles, Supplier<IFile> source) {
    this.site = site;
    this.puzzles = puzzles;
    this.source = source;
    copying = new Background(bar, cause -> say("Nothing was copied. " + cause));
    String tip = "Takes all the listed puzzles, on every page, unless several are selected";
    List<Button> buttons =
        List.of(
            Widgets.button(bar, "Copy", tip, this::copy),
            Widgets.button(bar, "Save as Collection…", tip, this::save),
            Widgets.button(bar, "Export…", tip, this::export));
    puzzles.onListing(() -> buttons.forEach(button -> button.setEnabled(chosen().isPresent())));
    SiteHandler.activate(
        site, ActionFactory.COPY.getCommandId(), onSelection(this::copy), () -> true);
    SiteHandler.activate(
        site, ActionFactory.SELECT_ALL.getCommandId(), puzzles::selectAll, () -> true);
    MenuManager menu = new MenuManager();
    menu.add(Widgets.action("&Copy", onSelection(this::copy)));
    menu.add(Widgets.action("Select A&ll", puzzles::selectAll));
    menu.add(Widgets.action("&Save Selection As…", onSelection(this::save)));
    menu.add(Widgets.action("&Export Selection…", onSelection(this::export)));
    puzzles.table().setMenu(menu.createContextMenu(puzzles.table()));
  }

  Optional<ChosenPuzzles> chosen() {
    return Optional.of(puzzles.chosen(fewestSelected)).filter(some -> !some.entries().isEmpty());
  }

  /** Lets an action take even a single selected row. */
  private Runnable onSelection(Runnable action) {
    return () -> {
      fewestSelected = 1;
      try {
        action.run();
      } finally {
        fewestSelected = 2;
      }
    };
  }

  private void copy() {
    chosen()
        .ifPresent(
            some ->
                copying.start(
                    "Copying",
                    monitor -> new String(some.bytes(), StandardCharsets.UTF_8),
                    text -> {
                      Widgets.copyToClipboard(text);
                      say("Copied " + some.description() + ".");
                    }));
  }

  private void save() {
    chosen()
        .ifPresent(
            some ->
                Saving.saveAs(
                    site.getShell(),
                    site.getActionBars(),
                    source.get(),
                    source.get().getName() + " " + puzzles.kind(),
                    "txt",
                    file -> AtomicFile.write(file, some.bytes())));
  }

  private void export() {
    chosen().ifPresent(some -> Wizards.open(site.getWorkbenchWindow(), new ExportWizard()));
  }

  private void say(String text) {
    site.getActionBars().getStatusLineManager().setMessage(text);
  }
}
