package org.nonet.core.command;

import org.nonet.core.format.Entry;
import org.nonet.core.format.InputProblem;
import org.nonet.core.model.Position;

/** A puzzle from the input, and the name of the file that held it. */
public record InputPuzzle(String file, Entry entry) {
  /** Returns the puzzle with all that the input says of its state. */
  public Position position() {
    return entry.position();
  }

  /** Puts its file and line before a message. */
  public String locate(String message) {
    return new InputProblem(file, entry.line(), message).message();
  }
}
