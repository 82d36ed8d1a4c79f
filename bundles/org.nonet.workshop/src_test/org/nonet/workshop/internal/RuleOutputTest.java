package org.nonet.workshop.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nonet.workshop.internal.guard.RuleOutput;

class RuleOutputTest {
  private static final String LIMIT = "nonet.rule.millis";

  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final AtomicInteger notices = new AtomicInteger();

  @BeforeEach
  void collect() {
    RuleOutput.collect(notices::incrementAndGet);
  }

  @AfterEach
  void forget() {
    RuleOutput.collect(null);
    System.setOut(out);
    System.setErr(err);
    System.clearProperty(LIMIT);
  }

  private static String outputOf(String members, String body) {
    new Bench().with(Bench.rule("Loud", members, body)).trace();
    System.out.print(" ");
    return RuleOutput.take();
  }

  @Test
  void bothStreamsAndTheRulesOwnFramesAreCollected() {
    assertEquals(
        """
        r1c1 \u2260 5
        half
        Loud threw java.lang.ArithmeticException: / by zero
        \tat Lab//Loud.share(Loud.java:4)
        \tat Lab//Loud.find(Loud.java:6)
        """,
        outputOf(
            "int share(int n) { return 1 / n; }",
            "System.out.println(\"r1c1 \u2260 5\"); System.err.close(); System.err.print(\"half\"); share(0);"));
    assertEquals(1, notices.get());
  }

  @Test
  void ofEndlessPrintingTheLatestIsKeptInShortLines() {
    String text =
        outputOf(
            "",
            "for (int i = 0; i < 300; i++) System.out.print(\"x\".repeat(999)); int end = 1 / 0;");
    assertEquals(RuleOutput.CAPACITY, text.length());
    assertTrue(text.lines().allMatch(line -> line.length() <= 1000));
    assertTrue(text.endsWith("Loud.find(Loud.java:6)\n"));
  }

  @Test
  void aRuleThatIsStoppedShowsWhereItWas() {
    System.setProperty(LIMIT, "500");
    assertEquals(
        "Loud took more than 0.5 s on one position\n\tat Lab//Loud.find(Loud.java:6)\n",
        outputOf("", "while (true) {}"));
  }

  @Test
  void repeatedFramesAndJavasOwnAreLeftOut() {
    assertEquals(
        "Loud recursed too deeply\n\tat Lab//Loud.down(Loud.java:4)\n\t...\n",
        outputOf("int down(int n) { return down(n) + 1; }", "down(0);"));
    assertEquals(
        List.of("\tat Lab//Loud.find(Loud.java:6)"),
        outputOf("", "Integer.parseInt(\"x\");").lines().skip(1).toList());
  }

  @Test
  void aFrameLinksToItsFileAndLine() {
    String frame = "\tat My Lab//a.b.Wing$Tip.lambda$find$0(Wing.java:12)";
    SourceLink link = SourceLink.in(frame).orElseThrow();
    assertEquals(
        new SourceLink("My Lab", "a.b.Wing", 12, frame.indexOf("Wing.java"), frame.length() - 1),
        link);
    SourceFile right = new SourceFile("x/Wing.java", "package a.b;");
    assertEquals(
        Optional.of(right), link.fileAmong(List.of(new SourceFile("Wing.java", ""), right)));

    SourceLink javas =
        SourceLink.in("\tat java.base/java.util.Objects.checkIndex(Objects.java:9)").get();
    assertEquals(List.of("", "java.util.Objects"), List.of(javas.project(), javas.type()));
    assertEquals(
        "org.nonet.core.model.Digits",
        SourceLink.in("\tat org.nonet.core.model.Digits.of(Digits.java:3)").get().type());
    assertEquals(Optional.empty(), SourceLink.in("see Wing.java:12"));
  }
}
