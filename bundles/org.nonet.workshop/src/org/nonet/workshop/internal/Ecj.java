package org.nonet.workshop.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;

/** Compiles in memory. No annotation processor runs, nor any other code of the sources. */
@SuppressWarnings("restriction")
public final class Ecj {
  private static final String JAVA = "17";
  public static final Map<String, String> OPTIONS =
      Map.of(
          CompilerOptions.OPTION_Source, JAVA,
          CompilerOptions.OPTION_Compliance, JAVA,
          CompilerOptions.OPTION_TargetPlatform, JAVA,
          CompilerOptions.OPTION_LineNumberAttribute, CompilerOptions.GENERATE,
          CompilerOptions.OPTION_SourceFileAttribute, CompilerOptions.GENERATE,
          CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.GENERATE,
          CompilerOptions.OPTION_ReportMissingSerialVersion, CompilerOptions.IGNORE);

  /** What became of one file. It has classes, by binary name, only if it has no error. */
  record Output(SourceFile source, Map<String, byte[]> classes, List<Problem> problems) {}

  private static final class Unit extends CompilationUnit {
    private final SourceFile source;

    Unit(SourceFile source) {
      super(source.text().toCharArray(), source.path(), null);
      this.source = source;
    }
  }

  private Ecj() {}

  /** Returns an output for each source, in their order. */
  static List<Output> compile(List<SourceFile> sources) {
    Map<String, Output> outputs = new HashMap<>();
    String failure = "The compiler passed over this file.";
    try {
      new Compiler(
              new CompilerClassPath(),
              DefaultErrorHandlingPolicies.proceedWithAllProblems(),
              new CompilerOptions(OPTIONS),
              result -> outputs.put(sourceOf(result).path(), output(result)),
              new DefaultProblemFactory(Locale.ENGLISH))
          .compile(sources.stream().map(Unit::new).toArray(ICompilationUnit[]::new));
    } catch (RuntimeException | StackOverflowError e) {
      failure = "The compiler failed on this project: " + e;
    }
    List<Output> ordered = new ArrayList<>();
    for (SourceFile source : sources) {
      Output failed =
          new Output(source, Map.of(), List.of(Problem.error(source.path(), 1, failure)));
      ordered.add(outputs.getOrDefault(source.path(), failed));
    }
    return ordered;
  }

  private static SourceFile sourceOf(CompilationResult result) {
    return ((Unit) result.getCompilationUnit()).source;
  }

  private static Output output(CompilationResult result) {
    SourceFile source = sourceOf(result);
    List<Problem> problems = new ArrayList<>();
    if (result.hasProblems()) {
      for (CategorizedProblem problem : result.getProblems()) {
        problems.add(
            new Problem(
                source.path(),
                Math.max(1, problem.getSourceLineNumber()),
                problem.getSourceStart(),
                problem.getSourceEnd() + 1,
                problem.isError(),
                problem.getMessage()));
      }
    }
    Map<String, byte[]> classes = new TreeMap<>();
    if (!result.hasErrors()) {
      for (ClassFile file : result.getClassFiles()) {
        classes.put(CharOperation.toString(file.getCompoundName()), file.getBytes());
      }
    }
    return new Output(source, classes, problems);
  }
}
