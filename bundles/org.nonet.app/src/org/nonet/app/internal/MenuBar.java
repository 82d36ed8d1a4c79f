package org.nonet.app.internal;

import java.util.List;
import java.util.Map;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.ContributionItemFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.nonet.ui.internal.Commands;
import org.nonet.ui.internal.Ids;
import org.nonet.ui.internal.Widgets;

/**
 * The File, Edit, Workspace, Window and Help menus. Bundles add theirs through {@code plugin.xml}.
 */
final class MenuBar extends ActionBarAdvisor {
  private final IWorkbenchWindow window;

  MenuBar(IActionBarConfigurer configurer) {
    super(configurer);
    window = configurer.getWindowConfigurer().getWindow();
  }

  /** Registered actions tie the Project Explorer's own, and the history, to the menus' commands. */
  @Override
  protected void makeActions(IWorkbenchWindow owner) {
    List.of(
            ActionFactory.UNDO,
            ActionFactory.REDO,
            ActionFactory.COPY,
            ActionFactory.PASTE,
            ActionFactory.DELETE,
            ActionFactory.SELECT_ALL,
            ActionFactory.RENAME,
            ActionFactory.REFRESH,
            ActionFactory.BACKWARD_HISTORY,
            ActionFactory.FORWARD_HISTORY)
        .forEach(factory -> register(factory.create(owner)));
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    bar.add(fileMenu());
    bar.add(editMenu());
    bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
    bar.add(new MenuManager("Wor&kspace", "org.nonet.app.workspace"));
    bar.add(windowMenu());
    bar.add(helpMenu());
  }

  private MenuManager fileMenu() {
    MenuManager menu = new MenuManager("&File", IWorkbenchActionConstants.M_FILE);
    menu.add(command("&New Puzzle…", Ids.NEW_PUZZLE_COMMAND));
    menu.add(new GroupMarker(IWorkbenchActionConstants.NEW_EXT));
    menu.add(newProject());
    menu.add(new Separator());
    menu.add(command("&Open File…", Ids.OPEN_COMMAND));
    menu.add(new Separator());
    menu.add(command("&Save", IWorkbenchCommandConstants.FILE_SAVE));
    menu.add(command("Save &As…", IWorkbenchCommandConstants.FILE_SAVE_AS));
    menu.add(command("Save A&ll", IWorkbenchCommandConstants.FILE_SAVE_ALL));
    menu.add(command("&Close", IWorkbenchCommandConstants.FILE_CLOSE));
    menu.add(new Separator());
    menu.add(command("&Import…", IWorkbenchCommandConstants.FILE_IMPORT));
    menu.add(command("&Export…", Ids.EXPORT_COMMAND));
    menu.add(command("B&uild Project", Ids.BUILD_COMMAND));
    menu.add(command("&Print…", IWorkbenchCommandConstants.FILE_PRINT));
    menu.add(new Separator());
    menu.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
    menu.add(command("E&xit", IWorkbenchCommandConstants.FILE_EXIT));
    return menu;
  }

  private MenuManager editMenu() {
    MenuManager menu = new MenuManager("&Edit", IWorkbenchActionConstants.M_EDIT);
    menu.add(command("&Undo", IWorkbenchCommandConstants.EDIT_UNDO));
    menu.add(command("&Redo", IWorkbenchCommandConstants.EDIT_REDO));
    menu.add(new Separator());
    menu.add(command("&Copy", IWorkbenchCommandConstants.EDIT_COPY));
    menu.add(new GroupMarker(IWorkbenchActionConstants.CUT_EXT));
    menu.add(command("&Paste", IWorkbenchCommandConstants.EDIT_PASTE));
    menu.add(new Separator());
    menu.add(command("&Delete", IWorkbenchCommandConstants.EDIT_DELETE));
    menu.add(command("Select &All", IWorkbenchCommandConstants.EDIT_SELECT_ALL));
    menu.add(new Separator(IWorkbenchActionConstants.FIND_EXT));
    return menu;
  }

  private MenuManager windowMenu() {
    MenuManager menu = new MenuManager("&Window", IWorkbenchActionConstants.M_WINDOW);
    menu.add(new GroupMarker("perspectives"));
    menu.add(new Separator());
    MenuManager views = new MenuManager("Show &View", "showView");
    views.add(ContributionItemFactory.VIEWS_SHORTLIST.create(window));
    menu.add(views);
    menu.add(command("&Reset Layout…", IWorkbenchCommandConstants.WINDOW_RESET_PERSPECTIVE));
    menu.add(new Separator());
    menu.add(command("&Preferences…", IWorkbenchCommandConstants.WINDOW_PREFERENCES));
    return menu;
  }

  private MenuManager helpMenu() {
    MenuManager menu = new MenuManager("&Help", IWorkbenchActionConstants.M_HELP);
    menu.add(new GroupMarker(IWorkbenchActionConstants.HELP_START));
    menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
    menu.add(new Separator());
    var about = entry("&About Nonet", IWorkbenchCommandConstants.HELP_ABOUT);
    // The platform's own icon for this command cannot be loaded in the product.
    about.icon =
        window.getWorkbench().getSharedImages().getImageDescriptor(ISharedImages.IMG_OBJS_INFO_TSK);
    menu.add(new CommandContributionItem(about));
    return menu;
  }

  /** As a command item, the entry would be renamed after the wizard. */
  private IAction newProject() {
    Map<String, String> wizard =
        Map.of(
            IWorkbenchCommandConstants.FILE_NEW_PARM_WIZARDID,
            "org.eclipse.ui.wizards.new.project");
    return Widgets.action(
        "New Pro&ject…", () -> Commands.run(window, IWorkbenchCommandConstants.FILE_NEW, wizard));
  }

  private IContributionItem command(String label, String id) {
    return new CommandContributionItem(entry(label, id));
  }

  private CommandContributionItemParameter entry(String label, String id) {
    var item =
        new CommandContributionItemParameter(window, null, id, CommandContributionItem.STYLE_PUSH);
    item.label = label;
    return item;
  }
}
