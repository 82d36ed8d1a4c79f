package org.nonet.core.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.InputProblem;

/** Puts file system failures into words. The JDK's message is often just the path. */
public final class FileErrors {
  private FileErrors() {}

  /** Opens a file to read, or throws with the message {@code file: cause}. */
  public static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": it is a folder");
    }
    try {
      return Files.newInputStream(file);
    } catch (IOException e) {
      throw new IOException(file + ": " + reason(e), e);
    }
  }

  /** Names the file in a failure to read it. A fault in its content gets the line too. */
  public static IOException locate(Path file, IOException e) {
    if (e instanceof FormatException fault) {
      InputProblem problem = new InputProblem(file.toString(), fault.line(), fault.getMessage());
      return new FormatException(fault.line(), problem.message());
    }
    return new IOException("cannot read " + file + ": " + reason(e), e);
  }

  /** Returns why a file operation failed, in words for the user, such as {@code no such file}. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file";
    }
    if (e instanceof AccessDeniedException) {
      return "no permission";
    }
    String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
    return reason == null ? e.toString() : reason;
  }
}
