package org.nonet.workshop.internal.assist;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.IBinding;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.NodeFinder;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.StructuralPropertyDescriptor;
import org.eclipse.jdt.core.dom.Type;
import org.nonet.workshop.internal.SourceFile;
import org.nonet.workshop.internal.assist.Declaration.Place;
import org.nonet.workshop.internal.assist.Outline.Key;

/** Finds what the names in one file stand for. */
final class Names {
  private final SourceFile file;
  private final ProjectClassPath project;
  private final CompilationUnit unit;

  Names(SourceFile file, ProjectClassPath project) {
    this.file = file;
    this.project = project;
    unit = Syntax.resolve(file, project);
  }

  Optional<Declaration> declarationAt(int offset) {
    if (!(NodeFinder.perform(unit, offset, 0) instanceof SimpleName name)) {
      return Optional.empty();
    }
    return constructorAt(name)
        .flatMap(constructor -> project.declarationOf(keyOf(constructor)))
        .or(() -> declarationOf(name.resolveBinding()));
  }

  private static Optional<IMethodBinding> constructorAt(SimpleName name) {
    ASTNode node = name;
    while (node.getParent() instanceof Type && node.getLocationInParent().isChildProperty()) {
      node = node.getParent();
    }
    return node.getLocationInParent() == ClassInstanceCreation.TYPE_PROPERTY
        ? Optional.ofNullable(
            ((ClassInstanceCreation) node.getParent()).resolveConstructorBinding())
        : Optional.empty();
  }

  private Optional<Declaration> declarationOf(IBinding binding) {
    if (binding instanceof ITypeBinding type) {
      String name = type.isTypeVariable() ? type.getName() : nameOf(type);
      return Optional.of(
          project
              .declarationOf(Key.ofType(name))
              .orElseGet(() -> plain(name.isEmpty() ? type.getName() : name, type)));
    } else if (binding instanceof IMethodBinding method) {
      return Optional.of(method(method.getMethodDeclaration()));
    } else if (binding instanceof IVariableBinding variable) {
      return Optional.of(
          Optional.ofNullable(variable.getDeclaringClass())
              .map(type -> new Key(nameOf(type), variable.getName(), List.of()))
              .flatMap(project::declarationOf)
              .orElseGet(
                  () -> plain(variable.getType().getName() + " " + variable.getName(), variable)));
    }
    return Optional.empty();
  }

  /** A method without a comment has that of the one it overrides. */
  private Declaration method(IMethodBinding method) {
    Key key = keyOf(method);
    String heading =
        "%s %s.%s%s"
            .formatted(
                method.getReturnType().getName(),
                method.getDeclaringClass().getName(),
                method.getName(),
                Outline.parameterList(key.parameterTypes(), List.of()));
    Declaration own = project.declarationOf(key).orElseGet(() -> plain(heading, method));
    Stream<Declaration> inherited =
        ancestors(method.getDeclaringClass())
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(method::overrides)
            .flatMap(other -> project.declarationOf(keyOf(other)).stream());
    String comment =
        Stream.concat(Stream.of(own), inherited)
            .map(Declaration::comment)
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    return new Declaration(own.heading(), comment, own.place());
  }

  private static Stream<ITypeBinding> ancestors(ITypeBinding type) {
    return Stream.concat(Stream.of(type.getInterfaces()), Stream.of(type.getSuperclass()))
        .filter(Objects::nonNull)
        .flatMap(parent -> Stream.concat(Stream.of(parent), ancestors(parent)));
  }

  /** For what no outline has: something local, or a class without its source. */
  private Declaration plain(String heading, IBinding binding) {
    Optional<Place> place =
        Optional.ofNullable(unit.findDeclaringNode(binding))
            .map(Names::nameIn)
            .map(name -> new Place(file, true, name.getStartPosition(), name.getLength()));
    return new Declaration(heading, "", place);
  }

  private static ASTNode nameIn(ASTNode declaration) {
    return Syntax.all(declaration.structuralPropertiesForType(), StructuralPropertyDescriptor.class)
        .stream()
        .filter(property -> property.getId().equals("name"))
        .map(property -> (ASTNode) declaration.getStructuralProperty(property))
        .findFirst()
        .orElse(declaration);
  }

  private static Key keyOf(IMethodBinding used) {
    IMethodBinding method = used.getMethodDeclaration();
    return new Key(
        nameOf(method.getDeclaringClass()),
        method.isConstructor() ? "()" : method.getName() + "()",
        Stream.of(method.getParameterTypes()).map(ITypeBinding::getName).toList());
  }

  private static String nameOf(ITypeBinding type) {
    return type.getErasure().getQualifiedName();
  }
}
