package org.nonet.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SiteTest {
  /** What every Eclipse has. The compiler is not among it. */
  private static final String PLATFORM = "org\\.osgi\\..*|org\\.eclipse\\.(?!jdt\\.).*";

  @Test
  void holdsAllThatItsBundlesNeedBeyondTheEclipsePlatform() throws IOException {
    List<Bundle> bundles = Bundle.in(Sandbox.SITE);
    List<Path> jars = bundles.stream().map(Bundle::path).toList();
    for (Bundle bundle : bundles) {
      Set<String> missing = bundle.importsMissingFrom(jars);
      bundle.mandatory("Require-Bundle").stream()
          .filter(name -> bundles.stream().noneMatch(other -> other.name().equals(name)))
          .forEach(missing::add);
      missing.removeIf(name -> name.matches(PLATFORM));
      assertEquals(Set.of(), missing, bundle.name());
    }
  }
}
