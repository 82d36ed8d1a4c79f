package org.nonet.ui.internal.board;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.nonet.ui.internal.Ids;
import org.osgi.service.prefs.BackingStoreException;

/** Keeps the workspace's choice of colours, and repaints every window when it changes. */
public final class ChosenColours {
  private static final IEclipsePreferences NODE = InstanceScope.INSTANCE.getNode(Ids.BUNDLE);
  private static final Map<Theme, Palette> PALETTES = new EnumMap<>(Theme.class);
  private static final List<Runnable> LISTENERS = new ArrayList<>();
  private static ColourChoice inUse = read();

  static {
    // Importing preferences changes them too, and from any thread.
    NODE.addPreferenceChangeListener(
        event -> {
          if (event.getKey().startsWith(ColourChoice.KEY_PREFIX)) {
            Display.getDefault().asyncExec(ChosenColours::reload);
          }
        });
  }

  private ChosenColours() {}

  public static ColourChoice read() {
    return ColourChoice.read(
        key -> Platform.getPreferencesService().getString(Ids.BUNDLE, key, "", null));
  }

  public static void save(ColourChoice choice) throws BackingStoreException {
    choice
        .preferences()
        .forEach(
            (key, value) -> {
              if (value.isEmpty()) {
                NODE.remove(key);
              } else {
                NODE.put(key, value);
              }
            });
    NODE.flush();
  }

  /** For colours that are handed to a widget, which a repaint does not renew. */
  public static void onChange(Widget owner, Runnable listener) {
    LISTENERS.add(listener);
    owner.addListener(SWT.Dispose, event -> LISTENERS.remove(listener));
  }

  static Palette palette(Theme theme) {
    return PALETTES.computeIfAbsent(theme, missing -> new Palette(inUse, missing));
  }

  private static void reload() {
    ColourChoice now = read();
    if (now.equals(inUse)) {
      return;
    }
    inUse = now;
    PALETTES.clear();
    List.copyOf(LISTENERS).forEach(Runnable::run);
    for (Shell shell : Display.getCurrent().getShells()) {
      Rectangle area = shell.getClientArea();
      shell.redraw(area.x, area.y, area.width, area.height, true);
    }
  }
}
