package org.nonet.export.zx81.internal;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.nonet.core.export.ExportException;
import org.nonet.export.zx81.internal.translate.Bindings;
import org.nonet.export.zx81.internal.translate.Program;
import org.nonet.export.zx81.internal.translate.TranslationException;
import org.nonet.export.zx81.internal.translate.Translator;
import org.nonet.handheld.GameRules;
import org.nonet.handheld.Zx81Program;

/**
 * One choice of parts, puzzles and rules.
 *
 * @param rules without those of the parts that are left out
 */
record GameBuild(Set<Part> parts, Zx81PuzzlePack pack, GameRules rules) {
  private record Contents(Set<Part> parts, ByteBuffer puzzles, Map<String, ByteBuffer> rules) {}

  private static final int REMEMBERED = 16;

  private static final String LAYOUT = "org/nonet/handheld/internal/logic/Layout";

  /** Without the 8×8, a layout has at most 81 cells in three houses each. */
  private static final int PLAIN_LAYOUT_TABLE = 3 * 81;

  /** The wizard asks again at each change, even of the title, and once more to export. */
  private static final Map<Contents, Program> PROGRAMS = new ConcurrentHashMap<>();

  GameBuild {
    if (!parts.contains(Part.HIDDEN_SUBSETS)) {
      rules = rules.without(GameRules.HIDDEN_SUBSETS);
    }
    if (!parts.contains(Part.XY_WING)) {
      rules = rules.without(GameRules.XY_WING);
    }
  }

  /** Of puzzles that could never fit, the program holds only some. */
  Program translate() throws ExportException {
    Map<String, ByteBuffer> classes = new HashMap<>();
    rules.classes().forEach((name, bytes) -> classes.put(name, ByteBuffer.wrap(bytes)));
    Contents contents = new Contents(Set.copyOf(parts), ByteBuffer.wrap(held().bytes()), classes);
    Optional<Program> known = Optional.ofNullable(PROGRAMS.get(contents));
    if (known.isPresent()) {
      return known.get();
    }
    if (PROGRAMS.size() >= REMEMBERED) {
      PROGRAMS.clear();
    }
    Program program = translate(bindings());
    PROGRAMS.put(contents, program);
    return program;
  }

  /** Packs the texts that the game can reach under some bindings, and translates it. */
  static Program translate(Bindings bindings) throws ExportException {
    try {
      TextPacker packer = new TextPacker(Translator.strings(Zx81Program.MAIN, "main", bindings));
      bindings
          .table(Zx81Program.CONTENT, "firsts", packer.firsts())
          .table(Zx81Program.CONTENT, "seconds", packer.seconds())
          .strings(packer::packed);
      return Translator.translate(Zx81Program.MAIN, "main", bindings);
    } catch (TranslationException e) {
      throw new ExportException("the game cannot be translated: " + e.getMessage());
    }
  }

  /** Returns the memory that it would take with all its puzzles. */
  int bytesUsed() throws ExportException {
    return translate().bytesUsed() + pack.bytes().length - held().bytes().length;
  }

  /** Returns the bytes that are too many, or 0 or less if it fits. */
  int excess() throws ExportException {
    return bytesUsed() - Program.CAPACITY;
  }

  /** Returns how many of the puzzles fit. */
  int fittingPuzzles() throws ExportException {
    GameBuild build = this;
    // Code and texts vary by a few bytes with the number of puzzles, so the first try may miss.
    while (!build.pack.entries().isEmpty() && build.excess() > 0) {
      build = new GameBuild(parts, pack.within(build.pack.bytes().length - build.excess()), rules);
    }
    return build.pack.entries().size();
  }

  GameBuild with(GameRules others) {
    return new GameBuild(parts, pack, others);
  }

  GameBuild without(Part part) {
    Set<Part> rest = EnumSet.copyOf(parts);
    rest.remove(part);
    return new GameBuild(rest, pack, rules);
  }

  private Zx81PuzzlePack held() {
    return pack.within(Program.CAPACITY);
  }

  Bindings bindings() {
    ByteArrayOutputStream sizes = new ByteArrayOutputStream();
    Part.layouts(parts).forEach(layout -> sizes.write(layout.size()));
    sizes.write(0);
    Bindings bindings = new Bindings();
    if (!parts.contains(Part.OVERLAP)) {
      bindings
          .table(LAYOUT, "HOUSES", new byte[PLAIN_LAYOUT_TABLE])
          .table(LAYOUT, "CELLS", new byte[PLAIN_LAYOUT_TABLE]);
    }
    return bindings
        .classes(rules.classes())
        .constant(Zx81Program.FEATURES, "overlap", flag(Part.OVERLAP))
        .constant(Zx81Program.CONTENT, "hiddenSubsets", flag(Part.HIDDEN_SUBSETS))
        .constant(Zx81Program.CONTENT, "xyWing", flag(Part.XY_WING))
        .constant(Zx81Program.CONTENT, "instructions", flag(Part.INSTRUCTIONS))
        .constant(Zx81Program.CONTENT, "puzzleCount", held().entries().size())
        .table(Zx81Program.CONTENT, "puzzles", held().bytes())
        .table(Zx81Program.CONTENT, "sizes", sizes.toByteArray())
        .hurry("Solver.placeSingles", "Solver.rewind", "GridView.drawCells");
  }

  private int flag(Part part) {
    return parts.contains(part) ? 1 : 0;
  }
}
