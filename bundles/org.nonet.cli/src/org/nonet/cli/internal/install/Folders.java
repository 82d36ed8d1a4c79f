package org.nonet.cli.internal.install;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a product's bundles may lie.
 *
 * @param home the product's folder
 * @param userDropins the user's own drop-in folder, which need not exist
 * @param userHome the user's home folder
 */
public record Folders(Path home, Path userDropins, Path userHome) {
  /** Takes what the start script has set. */
  public static Folders fromProperties() {
    Path home = Path.of(System.getProperty("nonet.home", "."));
    return new Folders(
        home,
        Path.of(System.getProperty("nonet.dropins", home.resolve("dropins").toString())),
        Path.of(System.getProperty("user.home", ".")));
  }

  List<Path> dropins() {
    return List.of(home.resolve("dropins"), userDropins);
  }

  /**
   * Returns where p2 installs for a user who cannot write to the product. Equinox names that place
   * by the hash code of the product's path, followed by the system's name.
   */
  List<Path> userAreas() throws IOException {
    List<Path> areas = new ArrayList<>();
    Path parent = userHome.resolve(".eclipse");
    if (Files.isDirectory(parent) && !Files.isWritable(home)) {
      int hash = Math.abs(home.toFile().getCanonicalPath().hashCode());
      try (DirectoryStream<Path> named = Files.newDirectoryStream(parent, "{,*_}" + hash + "_*")) {
        named.forEach(areas::add);
      }
      areas.removeIf(area -> !Files.exists(area.resolve(BundlesInfo.PATH)));
    }
    return areas;
  }
}
