package org.nonet.core.format;

import java.io.IOException;

/** Input that breaks its format, or a puzzle that a format cannot express. */
public final class FormatException extends IOException {
  private static final long serialVersionUID = 1L;

  private final long line;

  /** Takes the cause, in words for the user. */
  public FormatException(String message) {
    this(0, message);
  }

  /** Takes the line on which the problem lies, counted from 1, and a message for the user. */
  public FormatException(long line, String message) {
    super(message);
    this.line = line;
  }

  /** Returns the line at fault, from 1, or 0 if there is none. */
  public long line() {
    return line;
  }
}
