package org.nonet.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Lists what sources offer to clients. It reads sources, since only they have the Javadoc tags. */
@SupportedAnnotationTypes("*")
final class Signatures extends AbstractProcessor {
  private static final List<String> RESTRICTIONS =
      List.of("@noimplement", "@noextend", "@noinstantiate");
  private static final Set<String> GO_WITHOUT_SAYING =
      Set.of("equals", "hashCode", "toString", "values", "valueOf");

  private final StringBuilder listing = new StringBuilder();

  private final List<String> undocumented = new ArrayList<>();
  private Trees trees;

  private Signatures() {}

  static String of(List<Path> sources) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Signatures signatures = new Signatures();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      List<String> options = List.of("-proc:only", "-cp", System.getProperty("java.class.path"));
      DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              null, files, errors, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(signatures));
      task.call();
      // Other bundles' classes are not on this class path, and a signature needs only their names.
      for (Diagnostic<?> error : errors.getDiagnostics()) {
        assertTrue(
            error.getKind() != Diagnostic.Kind.ERROR
                || error.getCode().matches(".*(cant.resolve|doesnt.exist|import.static).*"),
            error::toString);
      }
    }
    assertEquals(List.of(), signatures.undocumented, "these lack Javadoc");
    return signatures.listing.toString();
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    trees = Trees.instance(processingEnv);
    ElementFilter.typesIn(round.getRootElements()).stream()
        .sorted(Comparator.comparing(Object::toString))
        .forEach(this::list);
    return false;
  }

  private void list(TypeElement type) {
    if (isApi(type)) {
      Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
          .filter(element -> isApi(element) && lacksJavadoc(element))
          .forEach(element -> undocumented.add(type.getSimpleName() + "." + element));
      listing.append(listing.isEmpty() ? "" : "\n").append(heading(type)).append('\n');
      type.getEnclosedElements().stream()
          .filter(member -> isApi(member) && isWorthALine(type, member))
          .sorted(
              Comparator.comparing((Element member) -> member.getSimpleName().toString())
                  .thenComparing(Signatures::line))
          .forEach(member -> listing.append("  ").append(line(member)).append('\n'));
      ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::list);
    }
  }

  /** What the compiler supplies, such as a record's accessors, has no place for a comment. */
  private boolean lacksJavadoc(Element element) {
    return trees.getTree(element) != null
        && processingEnv.getElementUtils().getOrigin(element) == Elements.Origin.EXPLICIT
        && trees
                .getSourcePositions()
                .getEndPosition(trees.getPath(element).getCompilationUnit(), trees.getTree(element))
            > 0
        && element.getAnnotation(Override.class) == null
        && processingEnv.getElementUtils().getDocComment(element) == null;
  }

  private boolean isApi(Element element) {
    return (has(element, Modifier.PUBLIC) || has(element, Modifier.PROTECTED))
        && !isTagged(element, "@noreference");
  }

  private boolean isWorthALine(TypeElement type, Element member) {
    return switch (member.getKind()) {
      case CONSTRUCTOR -> !isTagged(type, "@noinstantiate");
      case METHOD -> !GO_WITHOUT_SAYING.contains(member.getSimpleName().toString());
      default -> member.getKind().isField();
    };
  }

  private boolean isTagged(Element element, String tag) {
    String comment = processingEnv.getElementUtils().getDocComment(element);
    return comment != null && comment.contains(tag);
  }

  /** It names what a client has to supply, so that a new duty counts as a change. */
  private String heading(TypeElement type) {
    List<String> words = new ArrayList<>();
    if (type.getKind() == ElementKind.CLASS) {
      words.add(modifiers(type, Modifier.ABSTRACT, Modifier.FINAL));
    }
    words.add(modifiers(type, Modifier.SEALED));
    words.add(
        switch (type.getKind()) {
          case ANNOTATION_TYPE -> "@interface";
          case INTERFACE -> "interface";
          case ENUM -> "enum";
          case RECORD -> "record";
          default -> "class";
        });
    words.add(type + typeParameters(type));
    List<?> parents =
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
            .filter(
                parent ->
                    !parent
                        .toString()
                        .matches("none|java\\.lang\\.(Object|Record|Enum<.*|annotation.*)"))
            .toList();
    words.add(parents.isEmpty() ? "" : "is " + brief(parents));
    RESTRICTIONS.stream().filter(tag -> isTagged(type, tag)).forEach(words::add);
    List<String> duties =
        ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .filter(method -> has(method, Modifier.ABSTRACT) && method.getDefaultValue() == null)
            .map(method -> method.getSimpleName().toString())
            .sorted()
            .toList();
    if (!duties.isEmpty() && !isTagged(type, "@noimplement") && !isTagged(type, "@noextend")) {
      words.add("requires " + String.join(", ", duties));
    }
    return sentence(words.toArray(String[]::new));
  }

  private static String line(Element member) {
    String name = member.getSimpleName().toString();
    String modifiers = modifiers(member, Modifier.PROTECTED, Modifier.STATIC, Modifier.DEFAULT);
    if (member instanceof ExecutableElement method) {
      String parameters =
          brief(method.getParameters().stream().map(it -> it.asType() + " " + it).toList());
      if (method.isVarArgs()) {
        parameters = parameters.replaceFirst("\\[]( \\w+)$", "...$1");
      }
      boolean isConstructor = method.getKind() == ElementKind.CONSTRUCTOR;
      return sentence(
          modifiers,
          typeParameters(method),
          isConstructor ? "" : brief(List.of(method.getReturnType())),
          (isConstructor ? "new" : name) + "(" + parameters + ")",
          method.getThrownTypes().isEmpty() ? "" : "throws " + brief(method.getThrownTypes()),
          method.getDefaultValue() == null ? "" : "default " + method.getDefaultValue());
    }
    // Clients compile a constant's value into their own classes.
    Object constant = ((VariableElement) member).getConstantValue();
    return member.getKind() == ElementKind.ENUM_CONSTANT
        ? name
        : sentence(
            modifiers,
            brief(List.of(member.asType())),
            name,
            constant == null ? "" : "= " + constant);
  }

  private static String typeParameters(Parameterizable element) {
    List<String> all =
        element.getTypeParameters().stream()
            .map(it -> it + " extends " + brief(it.getBounds()))
            .toList();
    return all.isEmpty() ? "" : "<" + String.join(", ", all).replace(" extends Object", "") + ">";
  }

  private static String brief(List<?> types) {
    return types.stream()
        .map(Object::toString)
        .collect(Collectors.joining(","))
        .replaceAll("\\b(?:[a-z]\\w*\\.)+(?=[A-Z@])", "")
        .replace(",", ", ");
  }

  private static String modifiers(Element element, Modifier... of) {
    return sentence(
        Stream.of(of)
            .filter(it -> has(element, it))
            .map(Modifier::toString)
            .toArray(String[]::new));
  }

  private static boolean has(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  private static String sentence(String... words) {
    return Stream.of(words).filter(word -> !word.isEmpty()).collect(Collectors.joining(" "));
  }
}
