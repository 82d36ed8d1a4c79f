package org.nonet.export.zx81.internal.translate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nonet.handheld.portable.Wide;

/** Seeded programs that mix every operator, width and comparison, on the Z80 and on the JVM. */
class RandomProgramsTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("nonet.programs", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void agreeWithTheJvm(int seed, @TempDir Path folder) throws Exception {
    Path source = Files.writeString(folder.resolve("Sample.java"), new RandomSource(seed).write());
    String classPath = location(Log.class) + File.pathSeparator + location(Wide.class);
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-nowarn", "-cp", classPath, source.toString()));
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Log.class.getClassLoader())) {
      Runs.assertAgreement(loader.loadClass("Sample"), "main", new Bindings());
    }
  }

  private static Path location(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
