package org.nonet.product;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesFromTest {
  @Test
  void theCommandLineCompilesARuleWithoutJdtCore(@TempDir Path folder) throws Exception {
    Sandbox sandbox = new Sandbox(folder);
    sandbox.write(
        "rules/Idle.java",
        """
        @org.nonet.workshop.RuleInfo(id = "idle", name = "Idle", weight = 1)
        public class Idle extends org.nonet.handheld.portable.PortableRule {
          public static void find() {}
        }
        """);
    String rules =
        sandbox.run(
            "JAVA_OPTS=-Xlog:class+load:file=loaded \"$NONET/nonet\" list rules --rules-from rules");
    assertTrue(rules.contains("Idle"));
    assertTrue(sandbox.read("loaded").contains("/org.eclipse.jdt.core.compiler.batch_"));
    assertFalse(sandbox.read("loaded").contains("/org.eclipse.jdt.core_"));
  }
}
