package org.nonet.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.eclipse.osgi.util.ManifestElement;
import org.junit.jupiter.api.Test;
import org.nonet.testing.Promises;
import org.osgi.framework.BundleException;

/** The Java API, which is whatever any bundle exports to all. */
class ApiTest {
  private record Export(Path bundle, ManifestElement clause) {
    boolean isForAll() {
      return clause.getDirective("x-friends") == null && clause.getDirective("x-internal") == null;
    }

    Path folder() {
      return bundle.resolve("src").resolve(clause.getValue().replace('.', '/'));
    }
  }

  private static List<Path> in(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  private static List<Export> exports() throws IOException, BundleException {
    List<Export> exports = new ArrayList<>();
    for (Path bundle : in(Path.of(".."))) {
      Path manifest = bundle.resolve("META-INF/MANIFEST.MF");
      if (Files.exists(manifest)) {
        try (InputStream in = Files.newInputStream(manifest)) {
          String header = new Manifest(in).getMainAttributes().getValue("Export-Package");
          if (header != null) {
            Stream.of(ManifestElement.parseHeader("Export-Package", header))
                .forEach(clause -> exports.add(new Export(bundle, clause)));
          }
        }
      }
    }
    return exports;
  }

  @Test
  void anExportIsVersionedApiOrElseInternalAndRestricted() throws Exception {
    List<Export> exports = exports();
    assertFalse(exports.isEmpty());
    for (Export export : exports) {
      String name = export.clause().getValue();
      assertEquals(!name.contains(".internal"), export.isForAll(), name);
      assertTrue(!export.isForAll() || export.clause().getAttribute("version") != null, name);
    }
  }

  @Test
  void theApiIsAsPromised() throws Exception {
    List<Path> sources = new ArrayList<>();
    for (Export export : exports()) {
      if (export.isForAll()) {
        in(export.folder()).stream().filter(Files::isRegularFile).forEach(sources::add);
      }
    }
    Promises.assertKept(Path.of("../../docs/api/java.txt"), Signatures.of(sources));
  }
}
