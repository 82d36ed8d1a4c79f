package probe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.nonet.core.Extensions;
import org.nonet.core.export.ExporterDescriptor;
import org.nonet.core.generate.Generation;
import org.nonet.core.generate.GeneratorDescriptor;
import org.nonet.core.model.Digits;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Profile;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Survey;

/** Uses the example's three contributions under OSGi, found as the workbench finds them. */
public final class Probe implements IApplication {
  @Override
  public Object start(IApplicationContext context) throws Exception {
    if (Files.deleteIfExists(Path.of("restart-once"))) {
      return EXIT_RESTART;
    }
    IProgressMonitor monitor = new NullProgressMonitor();
    Extensions extensions =
        new Extensions(
            Platform.getExtensionRegistry(), fault -> System.err.println(fault.message()));
    RuleDescriptor rule = extensions.rules().get("example-xyz-wing");
    int[] givens = Files.readString(Path.of("wing.txt")).chars().map(Probe::digit).toArray();
    Position wing = Position.of(Puzzle.of(Layouts.classic(), givens));
    Survey.of(wing, List.of(rule), monitor).steps().forEach(System.out::println);

    GeneratorDescriptor sow = extensions.generators().get("example-sow");
    Profile standard = extensions.profiles().get(Profile.STANDARD).profile();
    Puzzle puzzle =
        new Generation(sow, extensions.rules(), standard, Layouts.classic()).make(1, 0, monitor);
    ExporterDescriptor csv = extensions.exporters().get("example-csv");
    csv.export(List.of(Position.of(puzzle)), csv.settings(Map.of()), Path.of("osgi.csv"), monitor);
    System.out.println("The exporter is called " + csv.name());
    return EXIT_OK;
  }

  private static int digit(int symbol) {
    return Digits.parse((char) symbol);
  }

  @Override
  public void stop() {}
}
