package org.nonet.cli.internal.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Finds the bundles in drop-in folders, be they jars or folders. */
final class Dropins {
  /** The deepest place that p2 looks in is {@code dropins/NAME/eclipse/plugins}. */
  private static final int LEVELS = 4;

  private Dropins() {}

  static List<Path> in(List<Path> folders) throws IOException {
    List<Path> bundles = new ArrayList<>();
    for (Path folder : folders) {
      collect(folder, LEVELS, bundles);
    }
    return bundles;
  }

  private static void collect(Path folder, int levels, List<Path> bundles) throws IOException {
    if (levels == 0 || !Files.isDirectory(folder) || folder.endsWith("features")) {
      return;
    }
    try (Stream<Path> children = Files.list(folder)) {
      for (Path child : children.sorted().toList()) {
        if (isBundle(child)) {
          bundles.add(child);
        } else {
          collect(child, levels - 1, bundles);
        }
      }
    }
  }

  private static boolean isBundle(Path path) {
    if (Files.isDirectory(path)) {
      return Files.exists(path.resolve(JarFile.MANIFEST_NAME));
    }
    boolean isUpdateSiteIndex = path.endsWith("content.jar") || path.endsWith("artifacts.jar");
    return path.toString().endsWith(".jar") && !isUpdateSiteIndex;
  }
}
