package org.nonet.core.generate;

/** No puzzle of the kind that was asked for could be made. The message tells the user why. */
public final class GenerationException extends Exception {
  private static final long serialVersionUID = 1L;

  /** Takes a message for the user that says which demand cannot be met. */
  public GenerationException(String message) {
    super(message);
  }
}
