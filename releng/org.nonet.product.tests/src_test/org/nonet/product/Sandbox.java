package org.nonet.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder in which shell commands run, with a copy of the built product at {@code $NONET}. */
final class Sandbox {
  static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();

  static final Path SITE = CHECKOUT.resolve("releng/org.nonet.site/target/repository");

  private static final int PATIENCE_MINUTES = 5;

  private final Path folder;
  private final List<String> shell = new ArrayList<>(List.of("sh", "-ec"));

  Sandbox(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    // With a file in the cache's place, the start script spends no time on filling it.
    Files.createFile(folder.resolve("cache"));
    run("cp -R \"$BUILT\" \"$NONET\"");
  }

  static Path builtProduct() throws IOException {
    Path products = CHECKOUT.resolve("releng/org.nonet.product/target/products");
    try (Stream<Path> starts =
        Files.find(products, 6, (path, kind) -> kind.isRegularFile() && path.endsWith("nonet"))) {
      return starts.findFirst().orElseThrow().getParent();
    }
  }

  /**
   * Makes the product read-only. That does not bind root, who hands over to a user without rights.
   */
  void lockTheProduct() throws IOException, InterruptedException {
    run("chmod -R a+rwX . && chmod -R a-w \"$NONET\"");
    if (run("id -u").strip().equals("0")) {
      assumeFalse(
          run("command -v setpriv || true").isBlank(), "root needs setpriv to give up its rights");
      shell.addAll(0, List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    run("test ! -w \"$NONET\"");
  }

  void write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), content);
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  /** Runs one of the product's OSGi applications. */
  String application(String idAndArguments) throws IOException, InterruptedException {
    return run(
        "java -jar \"$NONET\"/plugins/org.eclipse.equinox.launcher_*.jar -data @none -consoleLog"
            + " -application "
            + idAndArguments);
  }

  /** Runs commands, all of which must succeed, and returns their standard output. */
  String run(String script) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(shell)).directory(folder.toFile());
    builder.command().add(script);
    builder.redirectOutput(folder.resolve("out").toFile());
    builder.redirectError(folder.resolve("err").toFile());
    setVariables(builder.environment());
    Process process = builder.start();
    process.getOutputStream().close();
    if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      fail("This did not end: " + script);
    }
    assertEquals(0, process.exitValue(), script + "\n" + read("out") + read("err"));
    return read("out");
  }

  private void setVariables(Map<String, String> variables) throws IOException {
    String java = System.getProperty("java.home");
    variables.put("JAVA_HOME", java);
    variables.put("PATH", Path.of(java, "bin") + File.pathSeparator + variables.get("PATH"));
    variables.put(
        "JAVA_TOOL_OPTIONS",
        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC '-Duser.home=" + folder + "'");
    variables.put("HOME", folder.toString());
    variables.put("NONET_DROPINS", folder.resolve("my dropins").toString());
    variables.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    variables.put("CHECKOUT", CHECKOUT.toString());
    variables.put("SITE", SITE.toString());
    variables.put("BUILT", builtProduct().toString());
    variables.put("NONET", folder.resolve("my nonet").toString());
    variables.remove("DISPLAY");
  }
}
