package org.nonet.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.TestInfo;

/**
 * Runs the four journeys in one workbench, and notes its size as Linux counts it. No collection is
 * forced, and the test harness counts too. Only {@code releng/benchmarks} runs it.
 */
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class MemoryBenchmark {
  private static final Map<String, String> LINES = new LinkedHashMap<>();

  @Nested
  @Order(1)
  class Learner extends LearnerJourneyTest {}

  @Nested
  @Order(2)
  class Setter extends SetterJourneyTest {}

  @Nested
  @Order(3)
  class Researcher extends ResearcherJourneyTest {}

  @Nested
  @Order(4)
  class Collector extends CollectorJourneyTest {}

  @AfterEach
  void noteSize(TestInfo journey) throws IOException {
    String person = journey.getTestClass().orElseThrow().getSimpleName().toLowerCase(Locale.ROOT);
    note("resident after the " + person, "VmRSS:");
  }

  @AfterAll
  static void write() throws IOException {
    note("resident at the peak", "VmHWM:");
    Files.write(Path.of("target", "memory.txt"), LINES.values());
  }

  private static void note(String what, String field) throws IOException {
    LINES.put(what, size(what, field));
  }

  static String size(String what, String field) throws IOException {
    String line =
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(each -> each.startsWith(field))
            .findFirst()
            .orElseThrow();
    long bytes = 1024 * Long.parseLong(line.replaceAll("\\D", ""));
    return String.format(Locale.ROOT, "%-34s %.0f MB", what, bytes / 1e6);
  }
}
