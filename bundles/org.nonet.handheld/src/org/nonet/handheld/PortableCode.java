package org.nonet.handheld;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.nonet.handheld.internal.desktop.Extract;
import org.nonet.handheld.portable.PortableRule;

/** The class files of a {@link PortableRule}. Nothing of them runs until the rule searches. */
public final class PortableCode {
  /**
   * A place outside the subset of Java that the machines run.
   *
   * @param className a binary name
   * @param line counted from 1, or 0 for the class as a whole
   * @param message a sentence or two that say what to write instead
   */
  public record Flaw(String className, int line, String message) {}

  private final String ruleClass;
  private final Function<String, Optional<byte[]>> classFiles;

  /** Takes the rule's class, and a source of it and of the classes that it uses, by binary name. */
  public PortableCode(String ruleClass, Function<String, Optional<byte[]>> classFiles) {
    this.ruleClass = ruleClass;
    this.classFiles = classFiles;
  }

  /** Reads a class that is loaded, and those that it can see. */
  public static PortableCode of(Class<?> rule) {
    return new PortableCode(rule.getName(), name -> read(rule, name));
  }

  private static Optional<byte[]> read(Class<?> anchor, String name) {
    try (InputStream in = anchor.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the first flaw of each line that the rule can reach. */
  public List<Flaw> flaws() {
    return extract().flaws();
  }

  /** Returns the rule for one thread. It runs only code without {@link #flaws}. */
  public PortableRule newRule() {
    return new PortableRule(this) {};
  }

  /**
   * Reads what the rule can reach.
   *
   * @noreference It serves the games.
   */
  public Extract extract() {
    return new Extract(ruleClass, classFiles);
  }
}
