package org.nonet.analysis.internal.compare;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nonet.analysis.internal.compare.AlignedSteps.Kind;
import org.nonet.core.extension.Catalog;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.rule.RuleDescriptor;
import org.nonet.core.trace.Trace;

/** Two traces on one layout, side by side. */
public final class TraceComparison {
  /** The rows from {@code start} up to, but not including, {@code end}. */
  public record Span(int start, int end) {
    public int size() {
      return end - start;
    }

    public boolean contains(int row) {
      return start <= row && row < end;
    }
  }

  private final Both<String> labels;
  private final Both<Trace> traces;
  private final boolean sharesScale;
  private final List<AlignedSteps> lines;
  private final List<Integer> differences = new ArrayList<>();
  private final List<Span> spans = new ArrayList<>();

  /** Throws an exception whose message names both layouts if they differ. */
  public TraceComparison(Both<String> labels, Both<Trace> traces, Catalog<RuleDescriptor> rules)
      throws IOException {
    Both<Layout> layouts = traces.map(trace -> trace.start().layout());
    if (!layouts.left().equals(layouts.right())) {
      throw new IOException(
          "only puzzles of one layout can be compared, but %s has the layout %s and %s has %s"
              .formatted(
                  labels.left(),
                  layouts.left().name(),
                  labels.right(),
                  layouts.left().name().equals(layouts.right().name())
                      ? "other houses"
                      : layouts.right().name()));
    }
    this.labels = labels;
    this.traces = traces;
    sharesScale = ProfileVariants.shareScale(traces.map(Trace::profile), rules.all());
    lines = Alignment.of(traces);
    int parting = parting(traces);
    int runStart = 0;
    boolean wasDifferent = false;
    for (int row = 0; row < lines.size(); row++) {
      AlignedSteps line = lines.get(row);
      boolean parts =
          differences.isEmpty()
              && parting > 0
              && Math.max(line.numbers().left(), line.numbers().right()) >= parting;
      boolean stays = parts || !line.isRoutine();
      boolean different = parts || stays && !line.agrees();
      if (different && (!wasDifferent || line.kind() == Kind.FORK)) {
        differences.add(row);
      }
      wasDifferent = different;
      if (stays) {
        fold(runStart, row);
        spans.add(new Span(row, row + 1));
        runStart = row + 1;
      }
    }
    fold(runStart, lines.size());
  }

  private void fold(int start, int end) {
    if (start < end) {
      spans.add(new Span(start, end));
    }
  }

  /**
   * Returns the number of the first step at which the conclusions differ, or 0 if none do. Singles
   * that only come in another order do not differ.
   */
  public static int parting(Both<Trace> traces) {
    List<Trace.Move> left = traces.left().moves();
    List<Trace.Move> right = traces.right().moves();
    int shared = 0;
    int more;
    do {
      more = Alignment.sharedFrom(shared, left, right);
      shared += more;
    } while (more > 0);
    return shared == Math.max(left.size(), right.size()) ? 0 : shared + 1;
  }

  public Both<String> labels() {
    return labels;
  }

  public Both<Trace> traces() {
    return traces;
  }

  /** Tells whether the two sides' weights measure the same. */
  public boolean sharesScale() {
    return sharesScale;
  }

  /** Returns the rows, which hold every step of both traces once, in order. */
  public List<AlignedSteps> lines() {
    return lines;
  }

  /**
   * Returns the rows with each run of equal steps and singles folded into one span. The row at
   * which the traces part is never folded.
   *
   * @param isOpen tells which runs are to be listed row by row all the same
   */
  public List<Span> folded(Predicate<Span> isOpen) {
    return spans.stream()
        .flatMap(
            span ->
                isOpen.test(span)
                    ? IntStream.range(span.start(), span.end())
                        .mapToObj(row -> new Span(row, row + 1))
                    : Stream.of(span))
        .toList();
  }

  /**
   * Returns the rows at which a difference begins: where the traces part, and later at each fork
   * and at the first of some steps that are not shared. Singles in another order are no difference.
   */
  public List<Integer> differences() {
    return List.copyOf(differences);
  }

  public Optional<Integer> differenceAfter(int row) {
    return differences.stream().filter(start -> start > row).findFirst();
  }

  public Optional<Integer> differenceBefore(int row) {
    return differences.stream().filter(start -> start < row).max(Integer::compare);
  }

  /** Returns the row of a side's next step, from a row on, if it has any left. */
  public Optional<AlignedSteps> nextStep(Side side, int row) {
    return lines.stream().skip(row).filter(line -> line.step(side).isPresent()).findFirst();
  }

  /** Returns the positions before a row; for the row after the last, the final ones. */
  public Both<Position> positionsAt(int row) {
    return row < lines.size() ? lines.get(row).before() : traces.map(Trace::end);
  }
}
