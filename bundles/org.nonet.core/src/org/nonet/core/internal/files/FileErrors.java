package org.nonet.core.internal.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.nonet.core.format.FormatException;
import org.nonet.core.format.InputProblem;

/** Puts file system failures into words. The JDK's message is often just the path. */
public final class FileErrors {
  private FileErrors() {}

  /** Puts the file and the line before the cause. */
  public static FormatException locate(Path file, FormatException e) {
    InputProblem problem = new InputProblem(file.toString(), e.line(), e.getMessage());
    return new FormatException(e.line(), problem.message());
  }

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
