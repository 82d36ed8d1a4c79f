package org.nonet.workshop.internal.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.text.edits.InsertEdit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.nonet.workshop.internal.Library;
import org.nonet.workshop.internal.SourceFile;

/** Edits the imports of one file. */
final class Imports {
  private static final String STATIC = "static ";
  private static final Comparator<String> ORDER =
      Comparator.comparing((String name) -> !name.startsWith(STATIC)).thenComparing(name -> name);
  private static final Set<Integer> UNKNOWN_NAME =
      Set.of(IProblem.UndefinedType, IProblem.UndefinedName, IProblem.UnresolvedVariable);

  private final SourceFile file;
  private final ProjectClassPath project;
  private final CompilationUnit unit;
  private final List<ImportDeclaration> declared;
  private final Set<String> wholePackages = new HashSet<>(Set.of("java.lang"));
  private final Set<String> takenNames = new HashSet<>();
  private final String newLine;

  Imports(SourceFile file, ProjectClassPath project) {
    this.file = file;
    this.project = project;
    unit = Syntax.declarationsOf(file.text());
    declared = Syntax.all(unit.imports(), ImportDeclaration.class);
    newLine = file.text().contains("\r\n") ? "\r\n" : "\n";
    wholePackages.add(Syntax.packageOf(unit));
    for (ImportDeclaration line : declared) {
      String name = line.getName().getFullyQualifiedName();
      if (line.isOnDemand()) {
        wholePackages.add(name);
      } else {
        takenNames.add(Signature.getSimpleName(name));
      }
    }
    project
        .types()
        .filter(type -> wholePackages.contains(type.packageName()))
        .forEach(type -> takenNames.add(type.name()));
  }

  /** Returns the offset after the last import, or where the first would stand. */
  int end() {
    if (!declared.isEmpty()) {
      return Syntax.end(declared.get(declared.size() - 1));
    }
    return unit.getPackage() == null ? 0 : Syntax.end(unit.getPackage());
  }

  /** Returns nothing if the type's simple name means another type here. */
  Optional<TextEdit> adding(String type) {
    if (!type.contains(".") || takenNames.contains(Signature.getSimpleName(type))) {
      return Optional.empty();
    }
    String added = "import " + type + ";";
    for (ImportDeclaration line : declared) {
      if (ORDER.compare(type, nameOf(line)) < 0) {
        return Optional.of(new InsertEdit(line.getStartPosition(), added + newLine));
      }
    }
    return Optional.of(new InsertEdit(end(), declared.isEmpty() ? apart(added) : newLine + added));
  }

  private String apart(String block) {
    return unit.getPackage() == null ? block + newLine + newLine : newLine + newLine + block;
  }

  /** Adds what is missing, drops what is not used, and sorts. Comments stay with their lines. */
  TextEdit organised() {
    if (unit.types().isEmpty() || Stream.of(unit.getProblems()).anyMatch(this::isInImports)) {
      return new MultiTextEdit();
    }
    CompilationUnit resolved = Syntax.resolve(file, project);
    Set<String> missing = new TreeSet<>();
    Stream.of(resolved.getProblems())
        .filter(problem -> UNKNOWN_NAME.contains(problem.getID()))
        .forEach(problem -> likeliest(problem.getArguments()[0]).ifPresent(missing::add));
    Set<String> words = wordsIn(resolved);

    Map<String, String> lines = new TreeMap<>(ORDER);
    missing.forEach(type -> lines.put(type, "import " + type + ";"));
    List<String> block = new ArrayList<>();
    int start = declared.isEmpty() ? end() : declared.get(0).getStartPosition();
    int done = start;
    for (int i = 0; i < declared.size(); i++) {
      ImportDeclaration line = declared.get(i);
      String above = file.text().substring(done, line.getStartPosition()).strip();
      done = endWithComment(line);
      String beside = file.text().substring(Syntax.end(line), done);
      String name = nameOf(line);
      if (isUsed(line, words) && !lines.containsKey(name)) {
        lines.put(name, (above.isEmpty() ? "" : above + newLine) + "import " + name + ";" + beside);
      } else {
        Stream.of(above, beside.strip()).filter(text -> !text.isEmpty()).forEach(block::add);
      }
    }
    block.addAll(lines.values());
    String text = String.join(newLine, block);
    if (text.isEmpty()) {
      done = declared.isEmpty() ? done : file.text().length() - after(done).stripLeading().length();
    } else if (declared.isEmpty()) {
      text = apart(text);
    } else if (!after(done).matches("(?s)[ \\t]*+\\R.*")) {
      text += newLine; // The last line may now end in a comment.
    }
    return text.equals(file.text().substring(start, done))
        ? new MultiTextEdit()
        : new ReplaceEdit(start, done - start, text);
  }

  private boolean isInImports(IProblem problem) {
    return problem.isError() && problem.getSourceStart() < end();
  }

  private String after(int offset) {
    return file.text().substring(offset);
  }

  private int endWithComment(ImportDeclaration line) {
    String rest = after(Syntax.end(line)).lines().findFirst().orElse("");
    return Syntax.end(line) + (rest.strip().startsWith("//") ? rest.length() : 0);
  }

  /** Code with errors may be missing from the tree, and then every word of the text counts. */
  private Set<String> wordsIn(CompilationUnit resolved) {
    Set<String> words = new HashSet<>();
    if (Stream.of(resolved.getProblems()).anyMatch(IProblem::isError)) {
      words.addAll(List.of(after(end()).split("\\P{javaJavaIdentifierPart}+")));
    }
    resolved.accept(
        new ASTVisitor(true) {
          @Override
          public boolean visit(SimpleName name) {
            if (name.getStartPosition() >= end()) {
              words.add(name.getIdentifier());
            }
            return false;
          }
        });
    return words;
  }

  private boolean isUsed(ImportDeclaration line, Set<String> words) {
    String name = line.getName().getFullyQualifiedName();
    if (!line.isOnDemand()) {
      return words.contains(Signature.getSimpleName(name));
    }
    var members = project.types().filter(type -> type.packageName().equals(name)).toList();
    return members.isEmpty() || members.stream().anyMatch(type -> words.contains(type.name()));
  }

  /** Of types with one name, the project's goes before Nonet's, and that before Java's. */
  private Optional<String> likeliest(String unknown) {
    String name = unknown.split("\\.")[0];
    return project
        .types()
        .filter(type -> type.name().equals(name) && !takenNames.contains(name))
        .filter(type -> !type.packageName().isEmpty() && Flags.isPublic(type.flags()))
        .map(Library.Type::qualifiedName)
        .min(
            Comparator.comparing((String type) -> type.matches("(java|org\\.eclipse)\\..*"))
                .thenComparing(type -> type.startsWith("org.nonet."))
                .thenComparing(type -> !type.matches("org\\.nonet\\.core\\.(model|rule)\\..*"))
                .thenComparing(type -> !type.startsWith("java.util.")));
  }

  private static String nameOf(ImportDeclaration line) {
    return (line.isStatic() ? STATIC : "") + line.getName() + (line.isOnDemand() ? ".*" : "");
  }
}
