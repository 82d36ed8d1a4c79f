package org.nonet.workshop.internal.assist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.AnnotationTypeDeclaration;
import org.eclipse.jdt.core.dom.AnnotationTypeMemberDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.EnumConstantDeclaration;
import org.eclipse.jdt.core.dom.EnumDeclaration;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.RecordDeclaration;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.nonet.workshop.internal.Library;
import org.nonet.workshop.internal.SourceFile;
import org.objectweb.asm.Opcodes;

/** The types and members that one file declares. */
final class Outline {
  private static final int MOST_KEPT = 300;
  private static final Map<SourceFile, Outline> RECENT =
      Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true));

  /**
   * Names a type or one of its members.
   *
   * @param type with its package and the types around it
   * @param name empty for the type itself. That of a method ends in {@code ()}, and a constructor's
   *     is nothing else
   */
  record Key(String type, String name, List<String> parameterTypes) {
    static Key ofType(String type) {
      return new Key(type, "", List.of());
    }
  }

  record Entry(
      Key key, List<String> parameters, String heading, String comment, int offset, int length) {}

  final SourceFile file;
  final List<Library.Type> types = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();

  private Outline(SourceFile file) {
    this.file = file;
    CompilationUnit unit = Syntax.declarationsOf(file.text());
    String packageName = Syntax.packageOf(unit);
    for (var node : Syntax.all(unit.types(), AbstractTypeDeclaration.class)) {
      var type = new Library.Type(packageName, node.getName().getIdentifier(), flagsOf(node));
      types.add(type);
      addType(type.qualifiedName(), node);
    }
  }

  static Outline of(SourceFile file) {
    Outline outline = RECENT.computeIfAbsent(file, Outline::new);
    synchronized (RECENT) {
      if (RECENT.size() > MOST_KEPT) {
        RECENT.remove(RECENT.keySet().iterator().next());
      }
    }
    return outline;
  }

  /** Type variables are named one way in source and another in use, so the best match wins. */
  Optional<Entry> find(Key key) {
    List<String> wanted = key.parameterTypes();
    return entries.stream()
        .filter(entry -> entry.key().type().equals(key.type()))
        .filter(entry -> entry.key().name().equals(key.name()))
        .filter(entry -> entry.parameters().size() == wanted.size())
        .max(Comparator.comparingInt(entry -> likeness(entry.key().parameterTypes(), wanted)));
  }

  private static int likeness(List<String> declared, List<String> wanted) {
    return IntStream.range(0, wanted.size())
        .map(
            i -> {
              String type = bare(declared.get(i));
              return type.equals(bare(wanted.get(i))) ? 2 : type.matches("[A-Z]\\W*") ? 1 : 0;
            })
        .sum();
  }

  private static String bare(String type) {
    return type.replace("...", "[]").replaceAll("<.*>|@\\w+ |\\w+\\.", "");
  }

  private static int flagsOf(AbstractTypeDeclaration node) {
    int kind = node instanceof EnumDeclaration ? Opcodes.ACC_ENUM : 0;
    if (node instanceof AnnotationTypeDeclaration) {
      kind = Opcodes.ACC_ANNOTATION | Opcodes.ACC_INTERFACE;
    } else if (node instanceof TypeDeclaration type && type.isInterface()) {
      kind = Opcodes.ACC_INTERFACE;
    }
    return kind | node.getModifiers() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL);
  }

  private void addType(String type, AbstractTypeDeclaration node) {
    add(type, "", List.of(), type, comment(node), node.getName());
    String owner = node.getName() + ".";
    for (var member : Syntax.all(node.bodyDeclarations(), BodyDeclaration.class)) {
      String comment = comment(member);
      if (member instanceof AbstractTypeDeclaration inner) {
        addType(type + "." + inner.getName(), inner);
      } else if (member instanceof MethodDeclaration method && !method.isCompactConstructor()) {
        var parameters = Syntax.all(method.parameters(), SingleVariableDeclaration.class);
        String name = method.isConstructor() ? "" : method.getName().getIdentifier();
        String start = name.isEmpty() ? "" : method.getReturnType2() + " " + owner;
        add(type, name + "()", parameters, start + method.getName(), comment, method.getName());
      } else if (member instanceof AnnotationTypeMemberDeclaration element) {
        String start = element.getType() + " " + owner + element.getName();
        add(type, element.getName() + "()", List.of(), start, comment, element.getName());
      } else if (member instanceof FieldDeclaration field) {
        for (var part : Syntax.all(field.fragments(), VariableDeclarationFragment.class)) {
          String start = field.getType() + " " + owner + part.getName();
          add(type, part.getName().getIdentifier(), List.of(), start, comment, part.getName());
        }
      }
    }
    if (node instanceof EnumDeclaration enumeration) {
      for (var value : Syntax.all(enumeration.enumConstants(), EnumConstantDeclaration.class)) {
        String name = value.getName().getIdentifier();
        add(type, name, List.of(), owner + name, comment(value), value.getName());
      }
    } else if (node instanceof RecordDeclaration record) {
      addComponents(type, record);
    }
  }

  /** They come last, so that an accessor or constructor that is written out goes before them. */
  private void addComponents(String type, RecordDeclaration record) {
    var components = Syntax.all(record.recordComponents(), SingleVariableDeclaration.class);
    String whole = comment(record);
    add(type, "()", components, record.getName().getIdentifier(), whole, record.getName());
    for (SingleVariableDeclaration component : components) {
      String name = component.getName().getIdentifier();
      Matcher own =
          Pattern.compile("(?s)@param\\s+" + Pattern.quote(name) + "\\s(.*?)(\\*\\s+@\\w|\\*/)")
              .matcher(whole);
      String comment = own.find() ? own.group(1) : JavadocHtml.description(whole);
      String start = component.getType() + " " + record.getName() + "." + name;
      add(type, name, List.of(), start, comment, component.getName());
      add(type, name + "()", List.of(), start, comment, component.getName());
    }
  }

  private void add(
      String type,
      String name,
      List<SingleVariableDeclaration> parameters,
      String start,
      String comment,
      SimpleName place) {
    List<String> types =
        parameters.stream().map(it -> it.getType() + (it.isVarargs() ? "..." : "")).toList();
    List<String> names = parameters.stream().map(it -> it.getName().getIdentifier()).toList();
    String heading = name.endsWith("()") ? start + parameterList(types, names) : start;
    entries.add(
        new Entry(
            new Key(type, name, types),
            names,
            heading,
            comment,
            place.getStartPosition(),
            place.getLength()));
  }

  static String parameterList(List<String> types, List<String> names) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> types.get(i) + (names.isEmpty() ? "" : " " + names.get(i)))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private String comment(BodyDeclaration node) {
    ASTNode javadoc = node.getJavadoc();
    return javadoc == null
        ? ""
        : file.text().substring(javadoc.getStartPosition(), Syntax.end(javadoc));
  }
}
