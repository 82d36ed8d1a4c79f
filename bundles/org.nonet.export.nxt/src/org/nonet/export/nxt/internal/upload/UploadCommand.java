package org.nonet.export.nxt.internal.upload;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.nonet.core.command.Console;
import org.nonet.core.command.ConsoleMonitor;
import org.nonet.core.command.Environment;
import org.nonet.core.command.NonetCommand;
import org.nonet.core.command.WrongCallException;
import org.nonet.core.files.FileErrors;
import org.nonet.export.nxt.internal.brick.NxjFile;
import org.nonet.export.nxt.internal.brick.ProgramException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code upload}. */
@Command(
    description = "The brick must be paired, and show the leJOS menu.",
    footer = {
      "  nonet upload --port /dev/rfcomm0 Sudoku.nxj",
      "  nonet upload --port COM5 --name Ada.nxj --start Sudoku.nxj"
    })
public class UploadCommand extends NonetCommand {
  @Parameters(paramLabel = "FILE", description = "A .nxj file.")
  private Path file = Path.of("");

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The brick's serial port. Leave it out to see which there are.")
  private String port = "";

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The name on the brick, where it replaces any such file (default: the file's).")
  private String name = "";

  @Option(names = "--start", description = "Run the program when it has arrived.")
  private boolean start;

  @Override
  public void run(Environment environment) throws IOException, WrongCallException {
    if (port.isBlank()) {
      // No port is guessed, since anything may be listening on one.
      throw new WrongCallException("--port PORT is missing; " + SerialConnection.choices());
    }
    NxjFile program = read();
    String target = name.isEmpty() ? String.valueOf(file.getFileName()) : name;
    Optional<String> problem = Upload.problemWith(target);
    if (problem.isPresent()) {
      throw new WrongCallException(target + ": " + problem.get() + "; choose another with --name");
    }
    send(new Upload(program, target, start), environment.console());
  }

  private NxjFile read() throws IOException {
    try {
      return NxjFile.read(file);
    } catch (IOException e) {
      throw FileErrors.locate(file, e);
    } catch (ProgramException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  /** After Ctrl+C the process stays until the brick is rid of the part that has arrived. */
  private void send(Upload upload, Console console) {
    IProgressMonitor monitor = ConsoleMonitor.withoutCount(console);
    CompletableFuture<Boolean> finished = new CompletableFuture<>();
    try (Connection connection = connect(port)) {
      connection.beforeExit(
          () -> {
            monitor.setCanceled(true);
            finished.join();
          });
      upload.send(connection, monitor);
      console.warn(upload.name() + " is on the brick");
    } catch (OperationCanceledException e) {
      console.fail("nonet: cancelled; send " + upload.name() + " again before you run it");
    } catch (IOException e) {
      console.fail("nonet: " + e.getMessage());
    } finally {
      finished.complete(true);
    }
  }

  Connection connect(String portName) throws IOException {
    return SerialConnection.open(portName);
  }
}
