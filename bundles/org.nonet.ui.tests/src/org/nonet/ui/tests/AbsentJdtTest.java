package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;

/** Named to run first: all tests share one workbench, which keeps what it has loaded. */
class AbsentJdtTest extends RuleCase {
  @Test
  void jdtIsLoadedByOpeningARuleAndNotByRunningOne() throws Exception {
    Bundle jdt = Platform.getBundle("org.eclipse.jdt.core");
    open(EASY);
    IFile rule = file("Idle.java", IDLE_RULE.replace("{}", "{ System.out.println(\"Here\"); }"));
    Tree tree = reveal(rule);
    bot.await("the compiler", () -> rule.findMarkers(null, true, 0).length > 0);
    bot.await("the focus", tree::setFocus);
    ContextMenus.pick(bot, tree, "Trust Project");
    bot.await("the rule's text", () -> page().findView(CONSOLE) != null);
    assertEquals(Bundle.STARTING, jdt.getState(), "it waits for the first use of a class");

    edit(rule);
    bot.awaitEqual(Bundle.ACTIVE, jdt::getState);
  }
}
