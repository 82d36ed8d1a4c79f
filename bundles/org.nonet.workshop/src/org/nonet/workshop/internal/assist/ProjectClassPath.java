package org.nonet.workshop.internal.assist;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.nonet.workshop.internal.CompilerClassPath;
import org.nonet.workshop.internal.Library;
import org.nonet.workshop.internal.SourceFile;
import org.nonet.workshop.internal.assist.Declaration.Place;

/** What one file can use: the compiler's class path, and the types of its project's files. */
@SuppressWarnings("restriction")
final class ProjectClassPath extends CompilerClassPath {
  private final SourceFile edited;
  private final List<SourceFile> files;
  private final List<Library.Type> types = new ArrayList<>();
  private final Map<String, Outline> ownTypes = new HashMap<>();
  private final Map<String, Optional<Outline>> libraryTypes = new HashMap<>();

  ProjectClassPath(SourceFile edited, List<SourceFile> others) {
    this.edited = edited;
    files = Stream.concat(Stream.of(edited), others.stream()).toList();
    for (SourceFile file : files) {
      Outline outline = Outline.of(file);
      types.addAll(outline.types);
      outline.types.forEach(type -> ownTypes.putIfAbsent(type.qualifiedName(), outline));
    }
  }

  static CompilationUnit unitOf(SourceFile file) {
    return new CompilationUnit(file.text().toCharArray(), file.path(), null);
  }

  /** Returns the top-level types, the project's first. */
  Stream<Library.Type> types() {
    return Stream.concat(types.stream(), Library.types().stream());
  }

  Optional<Outline.Entry> entryOf(Outline.Key key) {
    return outlineOf(key.type()).flatMap(outline -> outline.find(key));
  }

  Optional<Declaration> declarationOf(Outline.Key key) {
    return entryOf(key)
        .map(
            entry -> {
              SourceFile file = outlineOf(key.type()).orElseThrow().file;
              Place place = new Place(file, files.contains(file), entry.offset(), entry.length());
              return new Declaration(entry.heading(), entry.comment(), Optional.of(place));
            });
  }

  /** A nested type is in the file of the type around it. Several jobs may ask at once. */
  private synchronized Optional<Outline> outlineOf(String type) {
    int dot = type.lastIndexOf('.');
    if (ownTypes.containsKey(type) || dot < 0) {
      return Optional.ofNullable(ownTypes.get(type));
    }
    return hasPackage(type.substring(0, dot))
        ? libraryTypes.computeIfAbsent(type, name -> Library.sourceOf(name).map(Outline::of))
        : outlineOf(type.substring(0, dot));
  }

  @Override
  public NameEnvironmentAnswer findType(char[] type, char[][] packageName) {
    Outline own = ownTypes.get(new String(CharOperation.concatWith(packageName, type, '.')));
    // The compiler has the edited file already.
    if (own == null || own.file.equals(edited)) {
      return super.findType(type, packageName);
    }
    // JDT leaves out a method whose heading spans the caret's offset, even in another file.
    String beyondCaret = " ".repeat(edited.text().length() + 1) + own.file.text();
    return new NameEnvironmentAnswer(unitOf(new SourceFile(own.file.path(), beyondCaret)), null);
  }

  @Override
  public boolean isPackage(char[][] parent, char[] name) {
    String start = new String(CharOperation.concatWith(parent, name, '.')) + ".";
    return super.isPackage(parent, name)
        || types.stream().anyMatch(type -> (type.packageName() + ".").startsWith(start));
  }
}
