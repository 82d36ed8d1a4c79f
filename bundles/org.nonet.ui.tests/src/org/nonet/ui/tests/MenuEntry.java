package org.nonet.ui.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.menus.CommandContributionItem;

/**
 * What a real menu's item shows.
 *
 * @param source the id of its command or, if it has none, what made it
 */
record MenuEntry(
    String label,
    char mnemonic,
    String source,
    boolean isEnabled,
    boolean hasBrokenIcon,
    List<MenuEntry> children) {
  /** Reads a menu and its submenus as they are while open. Belongs on the interface thread. */
  static MenuEntry of(String label, Menu menu) {
    return new MenuEntry(label, LegacyActionTools.MNEMONIC_NONE, "", true, false, read(menu));
  }

  private static List<MenuEntry> read(Menu menu) {
    menu.notifyListeners(SWT.Show, new Event());
    List<MenuEntry> entries = new ArrayList<>();
    for (MenuItem item : menu.getItems()) {
      if ((item.getStyle() & SWT.SEPARATOR) == 0) {
        String text = LegacyActionTools.removeAcceleratorText(item.getText());
        entries.add(
            new MenuEntry(
                LegacyActionTools.removeMnemonics(text),
                Character.toLowerCase(LegacyActionTools.extractMnemonic(text)),
                sourceOf(item),
                item.getEnabled(),
                item.getImage() != null && isRedSquare(item.getImage().getImageData()),
                item.getMenu() == null ? List.of() : read(item.getMenu())));
      }
    }
    menu.notifyListeners(SWT.Hide, new Event());
    return entries;
  }

  /** That is what the platform draws for an image that it cannot find. */
  private static boolean isRedSquare(ImageData image) {
    int[] diagonal = {0, Math.min(image.width, image.height) / 2};
    return IntStream.of(diagonal)
        .allMatch(at -> image.palette.getRGB(image.getPixel(at, at)).equals(new RGB(255, 0, 0)));
  }

  private static String sourceOf(MenuItem item) {
    if (item.getData() instanceof CommandContributionItem command) {
      return command.getCommand().getId();
    }
    if (item.getData() instanceof ActionContributionItem action) {
      return Objects.requireNonNullElse(
          action.getAction().getActionDefinitionId(), action.getAction().getClass().getName());
    }
    if (item.getData("modelElement") instanceof MHandledMenuItem model) {
      return model.getCommand().getElementId();
    }
    return item.getData() instanceof IContributionItem other ? String.valueOf(other.getId()) : "";
  }

  /** Returns this entry and all below it. */
  Stream<MenuEntry> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(MenuEntry::all));
  }
}
