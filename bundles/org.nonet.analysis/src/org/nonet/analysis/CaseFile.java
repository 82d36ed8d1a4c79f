package org.nonet.analysis;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.files.AtomicFile;
import org.nonet.core.files.Decoding;
import org.nonet.core.files.FileErrors;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.PuzzleLine;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.rule.Step;

/**
 * Reads and extends {@code .cases} files. Such a file is plain text with a {@link Case} on each
 * line:
 *
 * <pre>
 * format 1
 * rule naked-single
 * # The last gap in row 1
 * place 4 in r1c4 at 123.............
 * nothing at 1...............
 * </pre>
 */
public final class CaseFile {
  /** The end of such a file's name. */
  public static final String EXTENSION = ".cases";

  private static final String FORMAT = "format 1";
  private static final int MOST_MEGABYTES = 4;

  private CaseFile() {}

  /** Returns the case files below a folder, but for hidden ones and those of nested projects. */
  public static List<Path> allIn(Path folder) throws IOException {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "[!.]*")) {
      for (Path entry : entries) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          found.addAll(Files.exists(entry.resolve(".project")) ? List.of() : allIn(entry));
        } else if (entry.toString().endsWith(EXTENSION) && Files.isRegularFile(entry)) {
          found.add(entry);
        }
      }
    }
    return found.stream().sorted().toList();
  }

  /** Returns a file's cases. If it cannot be read, there is one, which fails with the cause. */
  public static List<Case> read(Path file) {
    try {
      return parse(file, textOf(file));
    } catch (IOException e) {
      return List.of(new Case(file, 1, "", "", FileErrors.reason(e)));
    }
  }

  private static String textOf(Path file) throws IOException {
    if (Files.size(file) > MOST_MEGABYTES << 20) {
      throw new IOException("a file of cases may have up to " + MOST_MEGABYTES + " MB");
    }
    return Decoding.text(Files.readAllBytes(file));
  }

  /**
   * Returns the cases in a file's text.
   *
   * @throws FormatException if it is not of a format that this Nonet knows
   */
  public static List<Case> parse(Path file, String text) throws FormatException {
    List<Case> cases = new ArrayList<>();
    boolean hasFormat = false;
    String ruleId = "";
    int number = 0;
    for (String raw : text.lines().toList()) {
      number++;
      String line = plain(raw).replaceFirst("(^| )#.*", "");
      String lower = line.toLowerCase(Locale.ROOT);
      if (line.isEmpty()) {
        continue;
      }
      if (lower.equals(FORMAT)) {
        hasFormat = true;
      } else if (lower.matches("format \\d{1,9}")) {
        throw new FormatException(
            "the file has " + lower + ", and this Nonet reads only " + FORMAT);
      } else if (lower.matches("rule \\S+")) {
        if (!hasFormat && ruleId.isEmpty()) {
          cases.add(new Case(file, number, "", line, "'" + FORMAT + "' must stand before it"));
        }
        ruleId = line.split(" ")[1];
      } else {
        String flaw =
            ruleId.isEmpty() ? "'" + FORMAT + "' and 'rule ID' must stand before the cases" : "";
        cases.add(new Case(file, number, ruleId, line, flaw));
      }
    }
    return cases;
  }

  private static String plain(String text) {
    return text.replaceAll("(?U)\\s+", " ").strip();
  }

  /**
   * Adds a case at the end of a file, which is made if there is none. If anything is wrong, the
   * file stays as it was.
   *
   * @param expectation conclusions as {@link Step#conclusions} words them, or {@code nothing}
   * @param note a comment for the line above, or the empty string
   * @throws IOException if the expectation cannot be read, would lose a solution or is there
   *     already, or the file cannot be extended; the message is for the user
   */
  public static synchronized void add(
      Path file,
      RuleDescriptor rule,
      Position position,
      String expectation,
      String note,
      IProgressMonitor monitor)
      throws IOException {
    String word = word(position);
    Step expected =
        Expectations.parse(rule.id(), PuzzleLine.parse(word, Optional.empty()), plain(expectation));
    Expectations.requireSound(rule, expected, monitor);
    String line = Expectations.words(expected) + Case.AT + word;

    String old = Files.exists(file) ? textOf(file) : "";
    // The new line is read where it would stand, to see whose case it would be.
    List<Case> cases = parse(file, old + "\n" + line);
    for (Case other : cases.subList(0, cases.size() - 1)) {
      if (other.ruleId().equals(rule.id()) && other.text().equals(line)) {
        throw new IOException("This case is there already, on line " + other.line() + ".");
      }
    }
    String lastRule = cases.get(cases.size() - 1).ruleId();
    String added =
        (old.isEmpty() || old.endsWith("\n") ? "" : "\n")
            + (lastRule.isEmpty() && !old.contains(FORMAT) ? FORMAT + "\n" : "")
            + (lastRule.equals(rule.id()) ? "" : "rule " + rule.id() + "\n")
            + (plain(note).isEmpty() ? "" : "\n# " + plain(note) + "\n")
            + line
            + "\n";
    String text = old + (old.contains("\r\n") ? added.replace("\n", "\r\n") : added);
    AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Placed digits stay apart from givens, since some rules of uniqueness tell them apart. */
  static String word(Position position) {
    int[] effective = new int[position.layout().cellCount()];
    Position without = position.withEliminated(effective.clone());
    for (int cell : position.openCells()) {
      effective[cell] = position.eliminated(cell) & without.candidates(cell);
    }
    return PuzzleLine.ofGame(position.withEliminated(effective));
  }
}
