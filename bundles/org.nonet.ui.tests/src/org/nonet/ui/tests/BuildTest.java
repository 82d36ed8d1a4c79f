package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.Exporter;
import org.nonet.core.export.RuleCost;
import org.nonet.ui.internal.Ids;

/** Saving an export's choices, Build Project, and a game's rules in the export wizard. */
class BuildTest extends RuleCase {
  /** A game that lists its rules, and has no form of the planted ones. */
  public static final class GameExporter implements Exporter {
    @Override
    public void export(ExportContext context) throws IOException {
      context.output().write(rules(context).toString().getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> rules(ExportContext context) {
      return context.hasProfile() ? context.tracer().ruleIds() : List.of("own");
    }

    @Override
    public List<RuleCost> costs(ExportContext context) throws ExportException {
      if (rules(context).contains("planted-wrong")) {
        throw new ExportException("the rule 'planted-wrong' has no portable form");
      }
      return rules(context).stream()
          .map(rule -> new RuleCost(rule, 1234, Duration.ofMillis(56)))
          .toList();
    }
  }

  private Shell openWizard(String exporter) {
    bot.runMenuItem(window(), "f", "e");
    Shell wizard = bot.dialog("Export");
    bot.choose(exporter);
    return wizard;
  }

  /** Exports and saves, deletes the result, builds it again, and returns what was saved. */
  private String saveAndRebuild(String exporter, String name, String made) throws Exception {
    openWizard(exporter);
    bot.clickButton("Save these choices for Build Project as");
    bot.screenshot("export-saved-" + name);
    finishExport(name);
    IFile output = project.getFile(made);
    IFile saved = project.getFile(name + ".export");
    bot.await("both files", () -> output.exists() && saved.exists());
    byte[] exported = output.readAllBytes();
    output.delete(true, null);
    bot.runMenuItem(window(), "f", "u");
    bot.await("the build", output::exists);
    assertArrayEquals(exported, output.readAllBytes());
    return saved.readString();
  }

  private List<String> problems() throws Exception {
    return Stream.of(project.findMarkers(Ids.BUILD_MARKER, true, IResource.DEPTH_INFINITE))
        .map(it -> it.getAttribute(IMarker.LINE_NUMBER, 0) + ": " + it.getAttribute("message", ""))
        .toList();
  }

  private void awaitStatus(String words) {
    bot.find(CLabel.class, words, line -> String.valueOf(line.getText()).startsWith(words));
  }

  private IFile describe(String name, String members) throws Exception {
    String text = "{'format': 1,\n'puzzles': ['test.puzzle'],\n" + members + "}\n";
    return file(name + ".export", text.replace('\'', '"'));
  }

  @Test
  void aBookAndASiteAreBuiltAgainFromTheirFile() throws Exception {
    open(EASY);
    assertTrue(saveAndRebuild("PDF book", "test.pdf", "test.pdf").contains("\"test.puzzle\""));
    saveAndRebuild("Web site", "test-export", "test-export/puzzles.js");
    assertEquals(List.of(), problems());
  }

  @Test
  void aSelectedStepIsKeptInTheFile() throws Exception {
    open(EASY);
    bot.awaitText("Solved in 51 steps");
    Table table = stepTable();
    bot.click(table, bot.ui(() -> table.getItem(2).getBounds(1)));
    bot.await("the step", () -> game().shownStep().isPresent());
    assertTrue(saveAndRebuild("SVG picture", "test.svg", "test.svg").contains("\"step\""));
  }

  @Test
  void aFailureIsAProblemUntilItIsMendedInTheEditor() throws Exception {
    open(EASY);
    IFile wrong = describe("a", "'target': 'svq', 'output': 'a.svg'");
    describe("b", "'target': 'svg', 'output': 'out/b.svg'");
    Tree explorer = reveal(wrong);
    bot.click(explorer, bot.ui(() -> explorer.getSelection()[0].getBounds()));
    ContextMenus.pick(bot, explorer, "Build Project");
    bot.await("the problem", () -> !problems().isEmpty());
    assertTrue(problems().get(0).startsWith("3: there is no exporter 'svq'"), problems().get(0));
    assertTrue(project.getFile("out/b.svg").exists());
    awaitStatus("1 of 2 exports failed");

    doubleClick(wrong, () -> page().getActiveEditor().getTitle().equals("a.export"));
    edit(wrong);
    bot.screenshot("build-failed");
    replace("svq", "svg");
    bot.clickButton("Build Project");
    bot.await("the picture", project.getFile("a.svg")::exists);
    bot.awaitEqual(List.of(), this::problems);
    awaitStatus("Built a.svg and out/b.svg in Tests.");
    bot.screenshot("build-mended");
  }

  @Test
  void aProjectsRulesJoinABuildOnlyOnceItIsTrusted() throws Exception {
    open(EASY);
    IFile rule = file("Idle.java", IDLE_RULE);
    describe("a", "'target': 'planted-game', 'profile': 'standard', 'output': 'a.game'");
    IFile game = project.getFile("a.game");
    bot.runMenuItem(window(), "f", "u");
    bot.await("the problem", () -> !problems().isEmpty());
    assertTrue(problems().get(0).contains("Trust Project to Run Its Code"), problems().get(0));

    edit(rule);
    bot.clickButton("Trust Project");
    bot.awaitText("In use: 'Idle'");
    assertFalse(game.getLocation().toFile().exists());
    bot.runMenuItem(window(), "f", "u");
    bot.await("the game", game::exists);
    assertTrue(game.readString().contains("idle"));
  }

  @Test
  void theWizardListsWhatEachRuleCostsOrWhyNot() throws Exception {
    open(EASY);
    Shell wizard = openWizard("Planted game");
    Table costs = bot.find(Table.class, "the costs", table -> table.getShell() == wizard);
    Combo profile = bot.find(Combo.class, "the profile", it -> it.getText().endsWith("own rules"));
    bot.awaitEqual(List.of("own 1,234 56 ms"), () -> rows(costs));

    bot.choose(profile, "planted-error");
    bot.find(Text.class, "the refusal", it -> it.getText().contains("has no portable form"));
    assertEquals(List.of(), bot.ui(() -> rows(costs)));
    assertFalse(bot.ui(() -> wizard.getDefaultButton().isEnabled()));

    bot.choose(profile, "standard");
    bot.await("the rules", () -> rows(costs).contains("x-wing 1,234 56 ms"));
    finishExport("test.game");
    bot.await("the game", project.getFile("test.game")::exists);
    assertTrue(project.getFile("test.game").readString().contains("x-wing"));
  }

  @Test
  void theGamesPagesFitTheScreenWithTheirCosts() throws Exception {
    open(EASY);
    Shell wizard = openWizard("SVG picture");
    for (String game : List.of("ZX81 game", "LEGO NXT game")) {
      bot.choose(game);
      Table costs = bot.find(Table.class, "the costs", table -> table.getShell() == wizard);
      bot.choose(
          bot.find(
              Combo.class,
              "the profile",
              it -> it.getShell() == wizard && it.indexOf("handheld") > 0),
          "handheld");
      bot.await("the timing to begin", () -> costs.getItemCount() > 0);
      bot.screenshot("export-costs-" + game.split(" ")[0]);
      Rectangle bounds = bot.ui(wizard::getBounds);
      assertEquals(bounds, bounds.intersection(bot.ui(() -> wizard.getDisplay().getBounds())));
    }
    bot.choose(
        bot.find(Combo.class, "the profile", it -> it.getText().equals("handheld")), "standard");
    bot.find(Text.class, "the refusal", it -> it.getText().contains("portable"));
    bot.screenshot("export-not-portable");
  }

  private static List<String> rows(Table table) {
    return Stream.of(table.getItems())
        .map(row -> String.join(" ", row.getText(0), row.getText(1), row.getText(2)))
        .toList();
  }
}
