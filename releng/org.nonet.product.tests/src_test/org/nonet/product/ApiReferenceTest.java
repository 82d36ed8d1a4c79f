package org.nonet.product;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The product carries what Help and the rule editor show of the API. */
class ApiReferenceTest {
  private static Bundle bundle(String name) throws IOException {
    return Bundle.in(Sandbox.builtProduct()).stream()
        .filter(bundle -> bundle.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theJavadocCoversEachBundleWithApi() throws IOException {
    String overview = bundle("org.nonet.ui.workshop").text("apidocs/index.html");
    for (String name :
        new String[] {
          "analysis", "core.rule", "generators.daily", "handheld.portable", "ui", "workshop"
        }) {
      assertTrue(overview.contains(">org.nonet." + name + "<"), name);
    }
  }

  @Test
  void theApisSourceLiesBesideItsClasses() throws IOException {
    String source = bundle("org.nonet.core").text("OSGI-OPT/src/org/nonet/core/rule/Rule.java");
    assertTrue(source.contains("public interface Rule"));
  }
}
