package org.nonet.core.export;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.nonet.core.extension.Settings;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.core.rule.Step;
import org.nonet.core.search.Search;
import org.nonet.core.search.Verdict;
import org.nonet.core.trace.Tracer;
import org.nonet.core.work.ParallelMap;

/** One export. What is written stays in memory, so that a failure leaves nothing behind. */
record ExportRequest(
    Material material,
    String extension,
    Settings settings,
    IProgressMonitor monitor,
    ByteArrayOutputStream content,
    Map<String, ByteArrayOutputStream> files)
    implements ExportContext {
  private static final int MOST_NAMED = 5;

  ExportRequest(Material material, String extension, Settings settings, IProgressMonitor monitor) {
    this(
        material, extension, settings, monitor, new ByteArrayOutputStream(), new LinkedHashMap<>());
  }

  @Override
  public List<Position> puzzles() {
    return material.puzzles;
  }

  @Override
  public List<Step> steps() {
    return material.steps;
  }

  @Override
  public boolean hasProfile() {
    return material.tracer.isPresent();
  }

  @Override
  public Tracer tracer() {
    return material.tracer.orElseThrow(() -> undeclared("needsProfile"));
  }

  @Override
  public <T> List<T> map(BiFunction<Position, IProgressMonitor, T> work, IProgressMonitor share) {
    List<Integer> indices = IntStream.range(0, puzzles().size()).boxed().toList();
    return ParallelMap.map(
        indices,
        material.threads,
        (index, stop) -> {
          Position asSet = Position.of(puzzles().get(index).puzzle());
          // An exporter's work may give null.
          return material
              .supervisor
              .run(index, stop, watched -> Collections.singletonList(work.apply(asSet, watched)))
              .orElseThrow(OperationCanceledException::new)
              .get(0);
        },
        share);
  }

  @Override
  public List<Position> solutions(IProgressMonitor share) throws ExportException {
    List<Verdict> verdicts = map(Search::solve, share);
    List<Position> solutions = new ArrayList<>();
    List<String> flaws = new ArrayList<>();
    for (int index = 0; index < puzzles().size(); index++) {
      Puzzle puzzle = puzzles().get(index).puzzle();
      Verdict verdict = verdicts.get(index);
      verdict.solution().ifPresent(solutions::add);
      if (!verdict.isUnique()) {
        String title = puzzle.title().isBlank() ? "" : " (" + puzzle.title() + ")";
        String count = verdict.isSolvable() ? "several solutions" : "no solution";
        flaws.add("puzzle " + (index + 1) + title + " has " + count);
      }
    }
    if (flaws.isEmpty()) {
      return solutions;
    }
    int named = Math.min(MOST_NAMED, flaws.size());
    String rest = named < flaws.size() ? "; and " + (flaws.size() - named) + " more" : "";
    throw new ExportException(String.join("; ", flaws.subList(0, named)) + rest);
  }

  @Override
  public OutputStream output() {
    if (extension.isEmpty()) {
      throw new IllegalStateException("a folder is written file by file");
    }
    return content;
  }

  @Override
  public OutputStream file(String name) {
    if (!extension.isEmpty()) {
      throw undeclared("makesFolder");
    }
    if (!name.matches("\\w[\\w.-]*")) {
      throw new IllegalArgumentException("'" + name + "' is no plain file name");
    }
    return files.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
  }

  private static IllegalStateException undeclared(String attribute) {
    return new IllegalStateException("the exporter does not declare " + attribute);
  }
}
