package org.nonet.core.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;

/** The three standard streams, in UTF-8, for use from any thread. */
public final class Console implements Closeable {
  private static final int BUFFER_SIZE = 1 << 16;
  private static final String ERASE_LINE = "\r\033[K";

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean showsProgress;
  private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
  private final Set<String> said = new HashSet<>();
  private boolean isProgressVisible;
  private boolean isWithinLine;
  private boolean hasFailed;

  /** Takes the standard streams. Progress is best shown only on a terminal. */
  public Console(InputStream in, OutputStream out, OutputStream err, boolean showsProgress) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.showsProgress = showsProgress;
  }

  InputStream input() {
    return in;
  }

  /** Adds to the results. */
  public void print(String text) throws IOException {
    print(text.getBytes(UTF_8));
  }

  /** Adds to the results on standard output. */
  public void print(byte[] bytes) throws IOException {
    print(bytes, bytes.length);
  }

  /** Adds the first bytes of an array to the results. */
  public synchronized void print(byte[] bytes, int length) throws IOException {
    pending.write(bytes, 0, length);
    if (length > 0) {
      isWithinLine = bytes[length - 1] != '\n';
    }
    if (pending.size() >= BUFFER_SIZE) {
      flush();
    }
  }

  /** Writes out the results that are still waiting. */
  public synchronized void flush() throws IOException {
    if (pending.size() > 0) {
      hideProgress();
      try {
        pending.writeTo(out);
      } finally {
        pending.reset();
      }
    }
  }

  /** Prints a message, on one line whatever it quotes. */
  public synchronized void warn(String message) {
    hideProgress();
    err.print(ResultRow.oneLine(message) + "\n");
  }

  /** Prints a message unless one on the same subject was printed before. */
  public synchronized void warnOnce(String subject, String message) {
    if (said.add(subject)) {
      warn(message);
    }
  }

  /** Says why some of the work was not done, and makes the exit status 1. */
  public synchronized void fail(String message) {
    hasFailed = true;
    warn(message);
  }

  /** Makes the exit status 1, where the results already say why. */
  public synchronized void markFailed() {
    hasFailed = true;
  }

  /** Tells whether a failure was reported, so that the command ends with status 1. */
  public synchronized boolean hasFailed() {
    return hasFailed;
  }

  boolean showsProgress() {
    return showsProgress;
  }

  /** Shows a line that the next message or result takes away again. */
  synchronized void showProgress(String line) throws IOException {
    flush();
    if (!isWithinLine) {
      err.print(ERASE_LINE + line);
      isProgressVisible = true;
    }
  }

  private void hideProgress() {
    if (isProgressVisible) {
      err.print(ERASE_LINE);
      isProgressVisible = false;
    }
  }

  /** Writes what is left. The streams stay open. */
  @Override
  public synchronized void close() throws IOException {
    hideProgress();
    flush();
  }
}
