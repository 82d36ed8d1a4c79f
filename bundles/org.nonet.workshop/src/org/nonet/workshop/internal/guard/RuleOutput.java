package org.nonet.workshop.internal.guard;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Collects what workspace rules print, and the stack traces of those that fail. Only the latest
 * text is kept, so a rule may print without end.
 */
public final class RuleOutput {
  /** The most characters that wait to be taken. */
  public static final int CAPACITY = 100_000;

  /** A text widget lays out a line as a whole, which takes long for a huge one. */
  static final int LONGEST_LINE = 1000;

  private static final int MOST_FRAMES = 30;
  private static final String GUARD = RuleOutput.class.getPackageName();
  private static final StringBuilder WAITING = new StringBuilder();
  private static volatile @Nullable Runnable listener;
  private static int column;

  private RuleOutput() {}

  /**
   * Until this is called, rules print as any code does. The listener hears, on any thread, when
   * there is text again after the last was taken.
   */
  public static void collect(@Nullable Runnable onText) {
    listener = onText;
  }

  public static synchronized String take() {
    String text = WAITING.substring(Math.max(0, WAITING.length() - CAPACITY));
    WAITING.setLength(0);
    return text;
  }

  /** Called before a rule runs. Java has one pair of streams for all threads. */
  static void divertStreams() {
    if (listener != null && !(System.out instanceof Fork && System.err instanceof Fork)) {
      synchronized (RuleOutput.class) {
        System.setOut(System.out instanceof Fork ? System.out : new Fork(System.out));
        System.setErr(System.err instanceof Fork ? System.err : new Fork(System.err));
      }
    }
  }

  /**
   * Prints the frames down to the rule's first, each once and without Java's own or any that has no
   * line, so that the headline stays in view.
   */
  static void printFailure(String what, StackTraceElement[] frames, RuleLoader loader) {
    List<StackTraceElement> shown =
        Stream.of(frames)
            .filter(frame -> frame.getModuleName() == null && frame.getLineNumber() > 0)
            .filter(frame -> !frame.getClassName().startsWith(GUARD))
            .toList();
    while (!shown.isEmpty() && !loader.defines(shown.get(shown.size() - 1).getClassName())) {
      shown = shown.subList(0, shown.size() - 1);
    }
    StringBuilder trace = new StringBuilder(loader.ruleClass() + " " + what + "\n");
    List<StackTraceElement> few = shown.stream().distinct().limit(MOST_FRAMES).toList();
    few.forEach(frame -> trace.append("\tat " + frame + "\n"));
    if (shown.size() > few.size()) {
      trace.append("\t...\n");
    }
    print(trace.toString(), true);
  }

  private static void print(String text, boolean onNewLine) {
    Runnable onText = listener;
    if (onText != null && append(text, onNewLine)) {
      onText.run();
    }
  }

  private static synchronized boolean append(String text, boolean onNewLine) {
    boolean wasEmpty = WAITING.isEmpty();
    if (onNewLine && column > 0) {
      append('\n');
    }
    text.chars().filter(symbol -> symbol != '\r').forEach(symbol -> append((char) symbol));
    return wasEmpty && !WAITING.isEmpty();
  }

  private static void append(char symbol) {
    if (symbol != '\n' && column >= LONGEST_LINE && !Character.isLowSurrogate(symbol)) {
      append('\n');
    }
    if (WAITING.length() == 2 * CAPACITY) {
      WAITING.delete(0, CAPACITY);
    }
    WAITING.append(symbol);
    column = symbol == '\n' ? 0 : column + 1;
  }

  /** Takes what a rule's thread prints, and passes on the rest. */
  @NonNullByDefault({})
  private static final class Fork extends PrintStream {
    Fork(PrintStream others) {
      super(
          new OutputStream() {
            @Override
            public void write(int oneByte) {
              write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) {
              if (listener != null && Thread.currentThread() instanceof RuleThread) {
                RuleOutput.print(new String(bytes, start, length, StandardCharsets.UTF_8), false);
              } else {
                others.write(bytes, start, length);
                others.flush();
              }
            }
          },
          true,
          StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
      // A rule that wraps the stream and closes the wrapper must not silence all others.
    }
  }
}
