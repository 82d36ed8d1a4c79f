package org.nonet.ui.tests;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.widgets.Shell;

/** Adds cases as a user does, and sees how they went. */
final class Cases {
  static final String FINDINGS = "What it finds now";
  static final String SHOWN_STEP = "The conclusions of the step that is shown";
  static final String NOTHING = "Nothing";
  static final String TYPED = "What I type";

  private final WorkbenchCase test;
  private final Bot bot;
  private Shell wizard;

  Cases(WorkbenchCase test) {
    this.test = test;
    bot = test.bot;
  }

  /** Adds the position on the board to the cases of the rule in the editor. */
  void add(String choice) {
    begin(choice);
    finish();
  }

  void begin(String choice) {
    bot.clickButton("Add as Case…");
    wizard = bot.dialog("Add as Case");
    bot.clickButton(choice);
  }

  void finish() {
    bot.clickButton("Finish");
    bot.await("the wizard's end", wizard::isDisposed);
    bot.activate(test.window());
  }

  /** Waits for the line above the editor to say this. */
  void awaitPassing(int passing, int all) {
    bot.awaitText(passing + " of " + all + " case");
  }

  /** Waits until this many cases are marked as failing, and returns the markers' messages. */
  List<String> awaitFailures(int count) {
    return bot.await(
        count + " failing cases",
        () ->
            Stream.of(
                    test.project.findMarkers(
                        "org.nonet.ui.workshop.case", false, IResource.DEPTH_INFINITE))
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                .sorted()
                .toList(),
        messages -> messages.size() == count);
  }
}
