package org.nonet.ui.internal;

import java.nio.charset.StandardCharsets;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;

/**
 * Names GTK's own widgets for screen readers. There, SWT's accessibility API reaches only the
 * controls that it draws itself, so this calls GTK through SWT's bindings, which other systems
 * lack.
 */
final class GtkNames {
  private static boolean unavailable;

  private GtkNames() {}

  static void set(Widget widget, String name) {
    if (unavailable || !Platform.WS_GTK.equals(SWT.getPlatform())) {
      return;
    }
    try {
      long handle = Widget.class.getField("handle").getLong(widget);
      long named =
          widget instanceof ToolItem ? ask("gtk3.GTK3", "gtk_bin_get_child", handle) : handle;
      long accessible = ask("gtk3.GTK3", "gtk_widget_get_accessible", named);
      binding("gtk.OS")
          .getMethod("g_object_set", long.class, byte[].class, byte[].class, long.class)
          .invoke(null, accessible, terminated("accessible-name"), terminated(name), 0L);
    } catch (ReflectiveOperationException otherBindings) {
      // Under another SWT or GTK, screen readers still get a widget's tip as its description.
      unavailable = true;
      ILog.of(GtkNames.class).warn("Some controls have no names for screen readers", otherBindings);
    }
  }

  private static long ask(String binding, String function, long handle)
      throws ReflectiveOperationException {
    return (Long) binding(binding).getMethod(function, long.class).invoke(null, handle);
  }

  private static Class<?> binding(String name) throws ClassNotFoundException {
    return SWT.class.getClassLoader().loadClass("org.eclipse.swt.internal." + name);
  }

  private static byte[] terminated(String text) {
    return (text + '\0').getBytes(StandardCharsets.UTF_8);
  }
}
