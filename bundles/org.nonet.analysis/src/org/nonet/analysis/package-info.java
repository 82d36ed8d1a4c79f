/**
 * Tests a rule, by its cases and for soundness. This is what {@code check-rule} does, for use in a
 * test of your own:
 *
 * <pre>{@code
 * for (Case each : CaseFile.read(Path.of("MyRule.cases"))) {
 *   CaseResult result = each.run(nonet.rules(), Duration.ofSeconds(10), monitor);
 *   assertTrue(result.passed(), result::message);
 * }
 * }</pre>
 */
@NonNullByDefault
package org.nonet.analysis;

import org.eclipse.jdt.annotation.NonNullByDefault;
