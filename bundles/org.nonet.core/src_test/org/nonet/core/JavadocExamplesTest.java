package org.nonet.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nonet.core.extension.Contribution;

/** Each extension point's Javadoc has an example, which must work as it stands. */
class JavadocExamplesTest {
  private static final String HEAD =
      """
      package com.example;
      import java.io.*; import java.nio.charset.*; import java.util.*;
      import org.eclipse.core.runtime.IProgressMonitor;
      import org.nonet.core.command.*; import org.nonet.core.export.*; import org.nonet.core.format.*;
      import org.nonet.core.generate.*; import org.nonet.core.model.*; import org.nonet.core.rule.*;
      import org.nonet.core.search.*;
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rule/Rule",
        "generate/Generator",
        "export/Exporter",
        "format/Format",
        "command/NonetCommand"
      })
  void theExampleCompilesAndIsInstalled(String type, @TempDir Path folder) throws Exception {
    String javadoc =
        Files.readString(Path.of("src/org/nonet/core", type + ".java"))
            .replaceAll("(?m)^ \\* ?", "");
    List<String> blocks =
        Pattern.compile("(?s)<pre>\\{@code\n(.*?)}</pre>")
            .matcher(javadoc)
            .results()
            .map(block -> block.group(1))
            .toList();
    String name = blocks.get(0).split(" ")[2];
    Path source = Files.writeString(folder.resolve(name + ".java"), HEAD + blocks.get(0));
    String[] arguments = {
      "-proc:none",
      "-cp",
      System.getProperty("java.class.path"),
      "-d",
      folder.toString(),
      source.toString()
    };
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    Files.writeString(folder.resolve("plugin.xml"), "<plugin>" + blocks.get(1) + "</plugin>");
    Files.writeString(
        Files.createDirectory(folder.resolve("META-INF")).resolve("MANIFEST.MF"),
        "Manifest-Version: 1.0\nBundle-SymbolicName: com.example\n");

    // Until it is packaged, the plugin.xml with the extension points is not on the class path.
    URL[] bundles = {Path.of("").toUri().toURL(), folder.toUri().toURL()};
    try (var loader = new URLClassLoader(bundles)) {
      Extensions all = Extensions.onClassPath(loader, fault -> {});
      List<Optional<URL>> added =
          Stream.of(all.rules(), all.generators(), all.exporters(), all.formats(), all.commands())
              .flatMap(catalog -> catalog.all().stream())
              .filter(contribution -> contribution.bundle().equals("com.example"))
              .map(Contribution::codeLocation)
              .toList();
      assertEquals(List.of(Optional.of(folder.toUri().toURL())), added);
    }
  }
}
