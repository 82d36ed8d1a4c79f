package org.nonet.core.command;

import java.io.IOException;
import org.eclipse.core.runtime.IProgressMonitor;

/** Where the work on one item puts its results. */
public interface Output {
  /**
   * Adds whole lines. It may wait until the earlier items are done.
   *
   * @throws org.eclipse.core.runtime.OperationCanceledException if no more results are wanted
   */
  void print(String lines);

  /** Leaves the last results to be printed in their turn, without waiting for it. */
  void endWith(Ending ending);

  /** Results that stay in their maker's own buffer until they are printed. */
  interface Ending {
    /** Prints them. */
    void printOn(Console console) throws IOException;
  }

  /** Returns a monitor that is cancelled when no more results are wanted. */
  IProgressMonitor monitor();
}
