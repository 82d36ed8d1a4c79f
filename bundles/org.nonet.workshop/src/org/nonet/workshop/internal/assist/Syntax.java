package org.nonet.workshop.internal.assist;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.eclipse.jdt.internal.core.util.CommentRecorderParser;
import org.nonet.workshop.internal.Ecj;
import org.nonet.workshop.internal.SourceFile;

/** Makes syntax trees, also of broken source. */
@SuppressWarnings("restriction")
final class Syntax {
  private Syntax() {}

  static Map<String, String> options() {
    Map<String, String> options = new HashMap<>(Ecj.OPTIONS);
    options.put(CompilerOptions.OPTION_DocCommentSupport, CompilerOptions.ENABLED);
    return options;
  }

  /** Returns a tree without the bodies of methods, whose names are not resolved. */
  static CompilationUnit declarationsOf(String text) {
    return parse(text, true);
  }

  static boolean hasError(String text) {
    return Stream.of(parse(text, false).getProblems())
        .anyMatch(problem -> problem.isError() && (problem.getID() & IProblem.Syntax) != 0);
  }

  private static CompilationUnit parse(String text, boolean withoutBodies) {
    ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
    parser.setCompilerOptions(options());
    parser.setIgnoreMethodBodies(withoutBodies);
    parser.setSource(text.toCharArray());
    return (CompilationUnit) parser.createAST(null);
  }

  /** Returns the whole tree of a file, in which each name knows what it stands for. */
  static CompilationUnit resolve(SourceFile file, ProjectClassPath project) {
    CompilerOptions options = new CompilerOptions(options());
    options.performMethodsFullRecovery = true;
    options.performStatementsRecovery = true;
    options.parseLiteralExpressionsAsConstants = false;
    Compiler compiler =
        new Compiler(
            project,
            DefaultErrorHandlingPolicies.proceedWithAllProblems(),
            options,
            result -> {},
            new DefaultProblemFactory(Locale.ENGLISH)) {
          @Override
          public void initializeParser() {
            parser = new CommentRecorderParser(problemReporter, false);
          }
        };
    var text =
        new org.eclipse.jdt.internal.core.CompilationUnit(null, file.path(), null) {
          @Override
          public char[] getContents() {
            return file.text().toCharArray();
          }
        };
    return AST.convertCompilationUnit(
        AST.getJLSLatest(),
        compiler.resolve(ProjectClassPath.unitOf(file), true, false, false),
        options(),
        true,
        text,
        ICompilationUnit.ENABLE_STATEMENTS_RECOVERY,
        null);
  }

  static String packageOf(CompilationUnit unit) {
    return unit.getPackage() == null ? "" : unit.getPackage().getName().getFullyQualifiedName();
  }

  static int end(ASTNode node) {
    return node.getStartPosition() + node.getLength();
  }

  /** JDT's lists of nodes have no element type. */
  static <T> List<T> all(List<?> nodes, Class<T> type) {
    return nodes.stream().map(type::cast).toList();
  }
}
