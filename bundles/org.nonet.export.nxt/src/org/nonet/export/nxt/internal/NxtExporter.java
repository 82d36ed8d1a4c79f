package org.nonet.export.nxt.internal;

import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.Exporter;
import org.nonet.core.export.Footprint;
import org.nonet.core.work.Cancellation;
import org.nonet.export.nxt.internal.link.ClassSource;
import org.nonet.export.nxt.internal.link.LinkException;
import org.nonet.export.nxt.internal.link.Linker;
import org.nonet.export.nxt.internal.page.NxtPage;
import org.nonet.handheld.NxtProgram;
import org.objectweb.asm.Type;

/** Links the game and the user's puzzles into a program for the leJOS firmware. */
public final class NxtExporter implements Exporter {
  private final ClassSource classes = ClassSource.beside(NxtProgram.MAIN);

  @Override
  public void export(ExportContext context) throws IOException, ExportException {
    NxtPuzzlePack pack = NxtPuzzlePack.of(context);
    Linker linker = link(pack);
    if (linker.size() > Linker.MAX_SIZE) {
      throw new ExportException(
          String.format(
              Locale.ROOT,
              "the game with %,d puzzles takes %,d bytes, and the brick's limit is %,d;"
                  + " the first %,d puzzles fit",
              pack.entries().size(),
              linker.size(),
              Linker.MAX_SIZE,
              mostThatFit(pack, context.monitor())));
    }
    try {
      byte[] file = linker.bytes();
      context.output().write(context.extension().equals("html") ? NxtPage.write(file) : file);
    } catch (LinkException e) {
      throw new ExportException(e.getMessage());
    }
  }

  @Override
  public Optional<Footprint> measure(ExportContext context) throws ExportException {
    Linker linker = link(NxtPuzzlePack.of(context));
    return Optional.of(new Footprint(linker.size(), Linker.MAX_SIZE));
  }

  private Linker link(NxtPuzzlePack pack) throws ExportException {
    try {
      return new Linker(classes.with(pack.asClass()), Type.getInternalName(NxtProgram.MAIN));
    } catch (LinkException e) {
      throw new ExportException(e.getMessage());
    }
  }

  private int mostThatFit(NxtPuzzlePack pack, IProgressMonitor monitor) throws ExportException {
    int fitting = 0;
    int tooMany = pack.entries().size();
    while (tooMany - fitting > 1) {
      Cancellation.check(monitor);
      int middle = (fitting + tooMany) / 2;
      if (link(pack.first(middle)).size() <= Linker.MAX_SIZE) {
        fitting = middle;
      } else {
        tooMany = middle;
      }
    }
    return fitting;
  }
}
