package org.nonet.export.nxt.internal.link;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The classes that a program may be made of. */
@FunctionalInterface
public interface ClassSource {
  /** Finds a class by a name such as {@code org/nonet/Game}. */
  Optional<ClassNode> find(String name);

  /** Reads the class files that this class can see, leaving out the Java library. */
  static ClassSource beside(Class<?> anchor) {
    Map<String, Optional<ClassNode>> known = new HashMap<>();
    return name -> known.computeIfAbsent(name, key -> read(anchor, key));
  }

  /** Puts a class in the place of the one that has its name. */
  default ClassSource with(ClassNode replacement) {
    return name -> name.equals(replacement.name) ? Optional.of(replacement) : find(name);
  }

  /** Does the same for class files. */
  default ClassSource with(Collection<byte[]> classFiles) {
    ClassSource source = this;
    for (byte[] classFile : classFiles) {
      source = source.with(parse(classFile));
    }
    return source;
  }

  private static ClassNode parse(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return node;
  }

  private static Optional<ClassNode> read(Class<?> anchor, String name) {
    if (name.startsWith("java/")) {
      return Optional.empty();
    }
    try (InputStream in = anchor.getResourceAsStream("/" + name + ".class")) {
      if (in == null) {
        return Optional.empty();
      }
      return Optional.of(parse(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
