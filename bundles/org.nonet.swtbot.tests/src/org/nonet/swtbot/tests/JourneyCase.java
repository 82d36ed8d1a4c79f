package org.nonet.swtbot.tests;

import static org.eclipse.swtbot.eclipse.finder.matchers.WidgetMatcherFactory.withPartName;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swtbot.eclipse.finder.SWTWorkbenchBot;
import org.eclipse.swtbot.swt.finder.finders.UIThreadRunnable;
import org.eclipse.swtbot.swt.finder.junit5.SWTBotJunit5Extension;
import org.eclipse.swtbot.swt.finder.utils.SWTBotPreferences;
import org.eclipse.swtbot.swt.finder.waits.DefaultCondition;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotMenu;
import org.eclipse.swtbot.swt.finder.widgets.SWTBotShell;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.nonet.core.rule.Profile;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.board.Scene;
import org.nonet.ui.internal.editor.GridEditor;

/** Clears up after a journey, and fails it if an error or a warning reaches the log. */
@ExtendWith(SWTBotJunit5Extension.class)
abstract class JourneyCase {
  private static final long PATIENCE_MILLIS = Long.getLong("nonet.patience", 20) * 1000;
  private static final long POLL_MILLIS = 30;

  private static boolean hasStarted;

  final SWTWorkbenchBot bot = new SWTWorkbenchBot();
  private final List<String> logged = new CopyOnWriteArrayList<>();
  private final ILogListener logListener =
      (status, bundle) -> {
        if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
          logged.add(status.getMessage());
        }
      };
  private List<IProject> projectsBefore;
  private IPerspectiveDescriptor perspectiveBefore;

  @BeforeEach
  void enter() {
    SWTBotPreferences.SCREENSHOTS_DIR = "target/screenshots";
    Platform.addLogListener(logListener);
    if (!hasStarted) {
      hasStarted = true;
      await("the welcome page", () -> !bot.editors(withPartName("Welcome")).isEmpty());
    }
    projectsBefore = projects();
    perspectiveBefore = ui(() -> page().getPerspective());
    new SWTBotShell(window()).activate();
  }

  @AfterEach
  void leave() throws CoreException {
    Shell window = window();
    UIThreadRunnable.syncExec(
        () -> {
          List.of(window.getShells()).stream()
              .filter(shell -> !shell.isDisposed() && shell.isVisible())
              .forEach(Shell::close);
          page().closeAllEditors(false);
          page().setPerspective(perspectiveBefore);
        });
    Profiles.remember(Profile.STANDARD);
    for (IProject project : projects()) {
      if (!projectsBefore.contains(project)) {
        project.delete(true, null);
      }
    }
    Platform.removeLogListener(logListener);
    assertEquals(List.of(), logged);
  }

  private static List<IProject> projects() {
    return List.of(ResourcesPlugin.getWorkspace().getRoot().getProjects());
  }

  /** Works out a value on the interface thread. */
  static <T> T ui(Supplier<T> value) {
    return UIThreadRunnable.syncExec(value::get);
  }

  static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  static Shell window() {
    return ui(() -> page().getWorkbenchWindow().getShell());
  }

  /** Waits for the active editor's board, and returns what it draws. */
  Scene scene() {
    await("the board", () -> ui(() -> GridEditor.activePane(page()).isPresent()));
    return ui(() -> GridEditor.activePane(page()).orElseThrow().board().scene());
  }

  /** Without a window manager, no shell is active once a dialog has closed. */
  SWTBotMenu menu(String title) {
    return new SWTBotShell(window()).activate().menu().menu(title);
  }

  /** Opens the welcome page from the Help menu, and follows one of its links. */
  void startFromWelcome(String words) {
    menu("Help").menu("Welcome to Nonet").click();
    bot.editorByTitle("Welcome").bot().link("<a>" + words + "</a>").click();
  }

  void paste(String text) {
    UIThreadRunnable.syncExec(() -> Widgets.copyToClipboard(text));
    menu("Edit").menu("Paste").click();
  }

  /** Polls on the test's thread, so the condition may use the bot. */
  void await(String what, BooleanSupplier condition) {
    bot.waitUntil(
        new DefaultCondition() {
          @Override
          public boolean test() {
            return condition.getAsBoolean();
          }

          @Override
          public String getFailureMessage() {
            return "Timed out waiting for " + what;
          }
        },
        PATIENCE_MILLIS,
        POLL_MILLIS);
  }
}
