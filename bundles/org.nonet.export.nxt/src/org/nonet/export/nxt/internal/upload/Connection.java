package org.nonet.export.nxt.internal.upload;

import java.io.Closeable;
import java.io.IOException;

/** A stream of bytes to a brick and back. */
public interface Connection extends Closeable {
  /** How long {@link #read} waits for a first byte. */
  int POLL_MILLIS = 100;

  void write(byte[] bytes) throws IOException;

  /** Fills the buffer from an offset with what has arrived, and returns how much; perhaps 0. */
  int read(byte[] buffer, int offset) throws IOException;

  /** Has a task run when the process ends, while the connection is still open. */
  void beforeExit(Runnable task);
}
