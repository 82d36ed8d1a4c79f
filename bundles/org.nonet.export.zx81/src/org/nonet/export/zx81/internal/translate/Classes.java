package org.nonet.export.zx81.internal.translate;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypeReference;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.TypeAnnotationNode;

/** The class files of a program, and the labels of their members. */
final class Classes {
  private final Class<?> anchor;
  private final Map<String, byte[]> added;
  private final Map<String, ClassNode> known = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** Reads the classes that this one can see, unless one is among the added class files. */
  Classes(Class<?> anchor, Map<String, byte[]> added) {
    this.anchor = anchor;
    this.added = added;
  }

  ClassNode find(String name) {
    return known.computeIfAbsent(name, this::read);
  }

  private ClassNode read(String name) {
    try (InputStream in = open(name)) {
      if (in == null) {
        throw new OutsideSubset(
            "uses " + name.replace('/', '.') + ", which is no part of the game");
      }
      ClassNode type = new ClassNode();
      new ClassReader(in).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      // Fields come first, so that they keep their plain names.
      type.fields.forEach(field -> label(name, field.name, ""));
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable InputStream open(String name) {
    if (added.containsKey(name)) {
      return new ByteArrayInputStream(added.get(name));
    }
    return name.startsWith("java/") ? null : anchor.getResourceAsStream("/" + name + ".class");
  }

  /** Returns a name such as {@code Solver.count}, which no other member has. */
  String label(String owner, String member, String descriptor) {
    return labels.computeIfAbsent(
        owner + "." + member + descriptor,
        key -> {
          int start = Math.max(owner.lastIndexOf('/'), owner.lastIndexOf('$')) + 1;
          String label = (owner.substring(start) + "." + member).replaceAll("[^\\w.]", "_");
          while (!taken.add(label)) {
            label += "_";
          }
          return label;
        });
  }

  /** Whether a value of this type and with these annotations takes two bytes. */
  static boolean isWide(Type type, @Nullable List<TypeAnnotationNode> marks, TypeReference where) {
    return switch (type.getSort()) {
      case Type.BOOLEAN, Type.BYTE -> false;
      case Type.CHAR, Type.ARRAY, Type.OBJECT -> true;
      case Type.INT ->
          marks != null
              && marks.stream()
                  .anyMatch(mark -> mark.typeRef == where.getValue() && saysWide(mark));
      default -> throw new OutsideSubset("uses the type " + type.getClassName());
    };
  }

  static boolean saysWide(TypeAnnotationNode mark) {
    return mark.desc.endsWith("/Wide;");
  }
}
