package org.nonet.handheld.internal.desktop;

/** Portable code did what would go wrong unseen on a machine. */
final class MisuseException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes what the code did, as a predicate. */
  MisuseException(String problem) {
    super(problem);
  }
}
