package org.nonet.export.zx81.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.Exporter;
import org.nonet.core.export.Footprint;
import org.nonet.core.export.RuleCost;
import org.nonet.core.model.Layout;
import org.nonet.export.zx81.internal.page.Zx81Page;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.tape.Tzx;
import org.nonet.export.zx81.internal.tape.Wav;
import org.nonet.export.zx81.internal.translate.Program;
import org.nonet.handheld.GameRules;

/** Translates the game and the user's puzzles into a self-starting program for a 16K ZX81. */
public final class Zx81Exporter implements Exporter {
  private static final String TAPE_NAME = "SUDOKU";
  private static final String LISTING_HEAD =
      """
      ; Sudoku for the 16K ZX81, translated from Java by Nonet.
      ; pasmo assembles this to the code in the program's REM line, which RAND USR 16514 starts.
      ; The system variables, the BASIC lines and the splash screen are only in the .p file.
      ; A label Class.member is a Java method or field, text.N a packed text, shared.N a run of
      ; instructions that several methods have in common, and Class.method.vN a local variable.

      """;

  @Override
  public void export(ExportContext context) throws IOException, ExportException {
    byte[] splash = Splash.of(context.settings().text("title"));
    GameBuild build = build(context);
    if (build.excess() > 0) {
      throw new ExportException(
          String.format(
              Locale.ROOT,
              "the game is %,d bytes too large for 16K; %s",
              build.excess(),
              remedies(build)));
    }
    Program program = build.translate();
    byte[] file = PFile.write(program.code(), splash);
    context
        .output()
        .write(
            switch (context.extension()) {
              case "tzx" -> Tzx.write(TAPE_NAME, file);
              case "wav" -> Wav.write(TAPE_NAME, file);
              case "asm" -> (LISTING_HEAD + program.listing()).getBytes(StandardCharsets.UTF_8);
              case "html" ->
                  Zx81Page.write(
                      context.settings().text("title"), file, Tzx.write(TAPE_NAME, file));
              default -> file;
            });
  }

  @Override
  public Optional<Footprint> measure(ExportContext context) throws ExportException {
    Title.lines(context.settings().text("title"));
    return Optional.of(new Footprint(build(context).bytesUsed(), Program.CAPACITY));
  }

  @Override
  public List<RuleCost> costs(ExportContext context) throws ExportException {
    GameBuild build = build(context);
    return build.rules().costs(new Zx81Timer(build), context.monitor());
  }

  private static GameBuild build(ExportContext context) throws ExportException {
    Set<Part> parts = Part.chosenIn(context.settings());
    List<Layout> layouts = Part.layouts(parts);
    if (layouts.isEmpty()) {
      throw new ExportException("the game needs at least one layout");
    }
    Zx81PuzzlePack pack = Zx81PuzzlePack.of(context.puzzles(), layouts);
    // The game finds the solutions again by itself, but relies on there being one each.
    context.solutions(context.monitor());
    return new GameBuild(
        parts, pack, context.hasProfile() ? GameRules.of(context, layouts) : GameRules.ofZx81());
  }

  private static String remedies(GameBuild build) throws ExportException {
    List<String> remedies = new ArrayList<>();
    int fitting = build.fittingPuzzles();
    if (fitting > 0) {
      remedies.add(
          fitting == 1 ? "the first puzzle fits" : "the first " + fitting + " puzzles fit");
    }
    for (Part part : List.of(Part.INSTRUCTIONS, Part.OVERLAP, Part.XY_WING, Part.HIDDEN_SUBSETS)) {
      if (build.parts().contains(part) && !build.pack().uses(part)) {
        int saved = build.bytesUsed() - build.without(part).bytesUsed();
        if (saved > 0) {
          remedies.add(
              String.format(Locale.ROOT, "dropping '%s' frees %,d bytes", part.option(), saved));
        }
      }
    }
    for (String rule : build.rules().addedIds()) {
      GameRules rest = build.rules().without(List.of(rule));
      long saved = build.bytesUsed() - build.with(rest).bytesUsed();
      remedies.add(String.format(Locale.ROOT, "the rule '%s' takes %,d bytes", rule, saved));
    }
    return String.join("; ", remedies);
  }
}
