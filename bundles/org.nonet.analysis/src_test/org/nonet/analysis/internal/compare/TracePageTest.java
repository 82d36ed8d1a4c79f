package org.nonet.analysis.internal.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nonet.analysis.internal.report.TracePage;
import org.nonet.core.extension.Catalog;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Tracer;
import org.nonet.testing.Browser;
import org.nonet.testing.Bundles;
import org.nonet.testing.Grids;

class TracePageTest {
  private static final String ROWS =
      "document.querySelectorAll('.steps tbody tr:not([hidden])').length";

  @TempDir Path folder;

  @Test
  void boardsAndStepsStayInViewAndChainsHaveArrows() throws Exception {
    Catalog<RuleDescriptor> rules = Bundles.of("org.nonet.rules").load().rules();
    Profile standard = Traces.SHIPPED.profiles().get("standard").profile();
    Profile fewer = new RuleSwitch("skyscraper", false).applyTo(standard, rules);
    TraceComparison comparison =
        Traces.compare(
            Grids.position(Traces.HARD), new Tracer(rules, fewer), new Tracer(rules, standard));
    Path page = Files.write(folder.resolve("page.html"), TracePage.of(comparison));
    try (Browser browser = new Browser(folder)) {
      browser.resize(1280, 800, 1);
      browser.open(page.toUri().toString());
      browser.screenshot("compare-page");
      assertTrue(browser.text("#right-title").contains("Skyscraper"));
      assertTrue(browser.text("#left-title").startsWith("Step"));
      assertNotEquals(
          "0", browser.value("document.querySelectorAll('#right .strong-link').length"));
      for (String part : List.of("#left", "#right", ".scroller", ".current")) {
        String bottom = "document.querySelector('" + part + "').getBoundingClientRect().bottom";
        assertEquals("true", browser.value(bottom + " <= innerHeight"), part);
      }
      int folded = Integer.parseInt(browser.value(ROWS));
      assertEquals(comparison.folded(run -> false).size(), folded);
      browser.click(".fold");
      assertTrue(Integer.parseInt(browser.value(ROWS)) > folded);
      browser.click("#folding");
      assertEquals(comparison.lines().size(), Integer.parseInt(browser.value(ROWS)));
      assertEquals(List.of(), browser.errors());
    }
  }
}
