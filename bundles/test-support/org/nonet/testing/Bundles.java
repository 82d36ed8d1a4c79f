package org.nonet.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nonet.core.Extensions;
import org.nonet.core.extension.Fault;

/** Builds {@link Extensions} from the project's own {@code plugin.xml} files and made-up ones. */
public final class Bundles {
  private static final Path SOURCES = Path.of("..");
  private static final List<String> STANDARD_RULES =
      List.of(
          "org.nonet.rules",
          "org.nonet.rules.patterns",
          "org.nonet.rules.fish",
          "org.nonet.rules.chains",
          "org.nonet.rules.forcing");

  private final List<Path> folders = new ArrayList<>(List.of(SOURCES.resolve("org.nonet.core")));

  private Bundles() {}

  /** Starts from core and these bundles, whose classes must be on the test's class path. */
  public static Bundles of(String... symbolicNames) {
    Bundles bundles = new Bundles();
    for (String name : symbolicNames) {
      bundles.folders.add(SOURCES.resolve(name));
    }
    return bundles;
  }

  /** Starts from core, the bundles whose rules make up the standard profile, and these. */
  public static Bundles ofStandardRules(String... others) {
    return of(Stream.concat(STANDARD_RULES.stream(), Stream.of(others)).toArray(String[]::new));
  }

  /** Adds a bundle that puts this XML into an extension point, such as {@code rules}. */
  public Bundles plus(String symbolicName, String point, String xml) {
    try {
      Path folder = Files.createTempDirectory(Path.of("target"), "bundle");
      Files.createDirectory(folder.resolve("META-INF"));
      Files.writeString(
          folder.resolve("META-INF/MANIFEST.MF"), "Bundle-SymbolicName: " + symbolicName + "\n");
      Files.writeString(
          folder.resolve("plugin.xml"),
          "<plugin><extension point='org.nonet.core.%s'>%s</extension></plugin>"
              .formatted(point, xml));
      folders.add(folder);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads them. Any fault fails the test. */
  public Extensions load() {
    return load(
        fault -> {
          throw new AssertionError(fault.message(), fault.cause());
        });
  }

  public Extensions load(Consumer<Fault> reporter) {
    ClassLoader loader =
        new ClassLoader(Bundles.class.getClassLoader()) {
          @Override
          public Enumeration<URL> getResources(String name) throws IOException {
            List<URL> found = new ArrayList<>();
            for (Path folder : folders) {
              found.add(folder.resolve(name).toUri().toURL());
            }
            return Collections.enumeration(found);
          }
        };
    try {
      return Extensions.onClassPath(loader, reporter);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
