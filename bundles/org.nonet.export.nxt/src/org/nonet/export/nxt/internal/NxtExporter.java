package org.nonet.export.nxt.internal;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
import org.nonet.core.export.Exporter;
import org.nonet.core.export.Footprint;
import org.nonet.core.export.RuleCost;
import org.nonet.core.toolkit.Words;
import org.nonet.export.nxt.internal.link.Linker;
import org.nonet.export.nxt.internal.page.NxtPage;

/** Links the game and the user's puzzles and rules into a program for the leJOS firmware. */
public final class NxtExporter implements Exporter {
  @Override
  public void export(ExportContext context) throws IOException, ExportException {
    NxtBuild build = NxtBuild.of(context);
    if (build.size() > Linker.MAX_SIZE) {
      int fitting = build.mostThatFit(context.monitor());
      throw new ExportException(
          String.format(
              Locale.ROOT,
              "the game with %,d puzzles takes %,d bytes, and the brick's limit is %,d; %s",
              build.pack().entries().size(),
              build.size(),
              Linker.MAX_SIZE,
              fitting == 0
                  ? "its rules are too large"
                  : "the first " + Words.number(fitting) + " puzzles fit"));
    }
    byte[] file = build.file();
    context.output().write(context.extension().equals("html") ? NxtPage.write(file) : file);
  }

  @Override
  public Optional<Footprint> measure(ExportContext context) throws ExportException {
    return Optional.of(new Footprint(NxtBuild.of(context).size(), Linker.MAX_SIZE));
  }

  @Override
  public List<RuleCost> costs(ExportContext context) throws ExportException {
    NxtBuild build = NxtBuild.of(context);
    return build.rules().costs(build::time, context.monitor());
  }
}
