package org.nonet.core.format;

/**
 * Why some input could not be read.
 *
 * @param line from 1; 0 for the input as a whole
 * @noinstantiate A format {@linkplain Source#report reports} its problems.
 */
public record InputProblem(String source, long line, String cause) {
  /** Returns {@code file:line: cause}, or {@code file: cause} for the input as a whole. */
  public String message() {
    return source + (line > 0 ? ":" + line : "") + ": " + cause;
  }
}
