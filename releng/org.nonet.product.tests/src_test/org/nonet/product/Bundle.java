package org.nonet.product;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** A built bundle, whose file is named by its name and version. */
record Bundle(Path path) {
  private static final Pattern CLAUSE = Pattern.compile("(?:[^,\"]++|\"[^\"]*+\")++");

  /** Returns the bundles of a product or an update site. */
  static List<Bundle> in(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("plugins"))) {
      return files.sorted().map(Bundle::new).toList();
    }
  }

  String name() {
    return path.getFileName().toString().replaceFirst("_\\d+\\.\\d+\\.\\d+.*", "");
  }

  String text(String entry) throws IOException {
    try (JarFile jar = new JarFile(path.toFile())) {
      byte[] bytes = jar.getInputStream(jar.getEntry(entry)).readAllBytes();
      return new String(bytes, StandardCharsets.UTF_8);
    }
  }

  /** Returns the packages that it must import, and that neither Java nor one of the jars holds. */
  Set<String> importsMissingFrom(Collection<Path> jars) throws IOException {
    Set<String> missing = new TreeSet<>(mandatory("Import-Package"));
    ModuleLayer.boot().modules().forEach(module -> missing.removeAll(module.getPackages()));
    for (Path other : jars) {
      try (JarFile jar = new JarFile(other.toFile(), false)) {
        jar.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.endsWith(".class") && name.contains("/"))
            .forEach(
                name -> missing.remove(name.substring(0, name.lastIndexOf('/')).replace('/', '.')));
      }
    }
    return missing;
  }

  /** Returns the names in a header of the manifest, less the optional ones. */
  List<String> mandatory(String header) throws IOException {
    List<String> names = new ArrayList<>();
    try (JarFile jar = new JarFile(path.toFile(), false)) {
      String value = jar.getManifest().getMainAttributes().getValue(header);
      CLAUSE
          .matcher(value == null ? "" : value)
          .results()
          .map(MatchResult::group)
          .filter(clause -> !clause.matches(".*resolution:=\"?optional.*"))
          .forEach(clause -> names.add(clause.split(";")[0].strip()));
    }
    return names;
  }
}
