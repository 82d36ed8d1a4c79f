package org.nonet.core.export;

/**
 * How much of a machine an export takes. That need not be the size of the file: a tape recording is
 * far longer than the program on it.
 *
 * @param bytes what the export takes, which may be too much
 * @param limit the most bytes that it may take
 */
public record Footprint(long bytes, long limit) {
  /** Tells whether the export is within the limit. */
  public boolean fits() {
    return bytes <= limit;
  }
}
