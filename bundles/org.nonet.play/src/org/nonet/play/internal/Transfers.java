package org.nonet.play.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.nonet.core.extension.Catalog;
import org.nonet.core.extension.ContributionException;
import org.nonet.core.format.Entry;
import org.nonet.core.format.EntryReader;
import org.nonet.core.format.EntryWriter;
import org.nonet.core.format.FormatDescriptor;
import org.nonet.core.format.InputProblem;
import org.nonet.core.format.PuzzleInput;
import org.nonet.core.internal.files.AtomicFile;
import org.nonet.core.internal.files.FileErrors;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;

/** Carries one puzzle between a game and a file or the clipboard. */
public final class Transfers {
  /** The id and the file extension of the format that loses nothing. */
  public static final String OWN_FORMAT = "puzzle";

  private static final String CLIPBOARD = "Clipboard";
  private static final String BLANKS_LOST =
      "The text has digits, but no sign for the empty cells. Copying from a web page or a PDF often"
          + " loses those. Write a dot for each, or type the givens into an empty grid.";
  private static final List<String> COPY_FORMATS = List.of("line");
  private static final List<String> CLASSIC_COPY_FORMATS = List.of("line", "hodoku", "sukaku");
  private static final int MOST_PROBLEMS_SHOWN = 3;
  private static final int MOST_BYTES_COMPARED = 1 << 20;

  /**
   * The first puzzle of some input.
   *
   * @param note what was passed over, or nothing if the puzzle is the whole input
   * @param isList whether more puzzles follow
   */
  public record Loaded(Position position, String note, boolean isList) {}

  private final Catalog<FormatDescriptor> formats;

  public Transfers(Catalog<FormatDescriptor> formats) {
    this.formats = formats;
  }

  /** Throws an exception whose message gives file, line and cause if there is no puzzle. */
  public Loaded open(Path file) throws IOException {
    List<InputProblem> problems = new ArrayList<>();
    try (InputStream in = stream(file);
        EntryReader reader = new PuzzleInput(formats).open(nameOf(file), in, problems::add)) {
      return first(reader, problems);
    }
  }

  /**
   * Reads every puzzle of a file, titled by its comment if need be, and throws at the first problem
   * or past the most that are wanted.
   */
  public List<Position> openAll(Path file, int most) throws IOException {
    List<InputProblem> problems = new ArrayList<>();
    List<Position> all = new ArrayList<>();
    try (InputStream in = stream(file);
        EntryReader reader = new PuzzleInput(formats).open(nameOf(file), in, problems::add)) {
      for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
        if (all.size() == most) {
          throw new IOException(nameOf(file) + " has too many puzzles. Open it, and choose some.");
        }
        all.add(entry.titled());
      }
    }
    if (!problems.isEmpty()) {
      throw new IOException(describe(problems));
    }
    return all;
  }

  /** Opens a file, or says in words why it cannot. */
  public static InputStream stream(Path file) throws IOException {
    return FileErrors.open(file);
  }

  private static String nameOf(Path file) {
    return file.getFileName().toString();
  }

  /** Reads the first puzzle of a text, whose problems are told under this name. */
  public Loaded open(String name, String text) throws IOException {
    try {
      return read(new PuzzleInput(formats), name, text);
    } catch (IOException e) {
      throw holdsOnlyGivens(text) ? new IOException(BLANKS_LOST, e) : e;
    }
  }

  /** Tells whether a text, less its lines of words, is about as many digits as a 9×9 has givens. */
  private static boolean holdsOnlyGivens(String text) {
    String symbols =
        text.lines()
            .filter(line -> line.matches("[\\d\\h\\p{Punct}]*"))
            .collect(Collectors.joining());
    return symbols.replaceAll("\\h", "").matches("[1-9]{17,50}");
  }

  /** Reads pasted text. Pasted into an empty grid of its size, it takes that grid's layout. */
  public Loaded paste(String text, Position into) throws IOException {
    Loaded loaded = open(CLIPBOARD, text);
    boolean sameSize = loaded.position().layout().size() == into.layout().size();
    return sameSize && into.puzzle().givenCells().isEmpty() && !text.strip().startsWith("{")
        ? read(new PuzzleInput(formats).withLayout(into.layout()), CLIPBOARD, text)
        : loaded;
  }

  private static Loaded read(PuzzleInput input, String name, String text) throws IOException {
    List<InputProblem> problems = new ArrayList<>();
    try (EntryReader reader = input.open(name, text, problems::add)) {
      return first(reader, problems);
    }
  }

  private static Loaded first(EntryReader reader, List<InputProblem> problems) throws IOException {
    Entry first = reader.next();
    if (first == null) {
      throw new IOException(problems.isEmpty() ? "There is no puzzle in it." : describe(problems));
    }
    boolean isList = reader.next() != null;
    String more = isList ? "This is the first of several puzzles." : "";
    return new Loaded(first.position(), (more + " " + describe(problems)).strip(), isList);
  }

  private static String describe(List<InputProblem> problems) {
    List<String> shown =
        problems.stream().limit(MOST_PROBLEMS_SHOWN).map(InputProblem::message).toList();
    int unshown = problems.size() - shown.size();
    return String.join("\n", shown) + (unshown == 0 ? "" : "\nand " + unshown + " more");
  }

  /** Writes the plainest text that keeps all but the title and the pencil marks. */
  public String copy(Position position) throws IOException, ContributionException {
    Position bare =
        position
            .withPuzzle(position.puzzle().withTitle(""))
            .withPencilMarks(new int[position.layout().cellCount()]);
    boolean classic = position.layout().equals(Layouts.classic());
    for (String id : classic ? CLASSIC_COPY_FORMATS : COPY_FORMATS) {
      FormatDescriptor format = formats.get(id);
      if (format.losses(bare).isEmpty()) {
        return format.text(bare).stripTrailing();
      }
    }
    return formats.get(OWN_FORMAT).text(position);
  }

  /** Finds a format that writes this very file for the position, which then holds nothing else. */
  public Optional<FormatDescriptor> formatThatWrote(Path file, Position position)
      throws IOException {
    byte[] content;
    try (InputStream in = stream(file)) {
      content = in.readNBytes(MOST_BYTES_COMPARED);
    }
    String text = new String(content, StandardCharsets.UTF_8);
    return formats.all().stream()
        .filter(format -> format.canWrite() && writes(format, position, text))
        .findFirst();
  }

  private static boolean writes(FormatDescriptor format, Position position, String text) {
    try {
      return format.text(position).equals(text);
    } catch (IOException | ContributionException cannotHoldIt) {
      return false;
    }
  }

  /** Replaces a file whole or not at all. */
  public void save(Position position, Path file) throws IOException {
    save(position, formats.get(OWN_FORMAT), file);
  }

  public static void save(Position position, FormatDescriptor format, Path file)
      throws IOException {
    try {
      AtomicFile.write(
          file,
          out -> {
            try (EntryWriter writer = format.write(out)) {
              writer.write(Entry.of(position));
            }
          });
    } catch (ContributionException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
