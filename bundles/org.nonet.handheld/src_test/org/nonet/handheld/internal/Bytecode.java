package org.nonet.handheld.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nonet.handheld.portable.Grid;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads compiled classes. */
public final class Bytecode {
  private static final String ROOT = "org/nonet/handheld/";

  private Bytecode() {}

  /** Returns the product's classes in a package such as {@code internal/logic}. */
  static List<ClassNode> ofPackage(String name) {
    try (Stream<Path> files = Files.list(classes().resolve(ROOT + name))) {
      return files
          .map(file -> file.getFileName().toString().replace(".class", ""))
          .filter(type -> !type.equals("package-info"))
          .sorted()
          .map(type -> of(ROOT + name + "/" + type))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path classes() {
    URL folder = Grid.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(folder.toString()));
  }

  static ClassNode of(Class<?> type) {
    return of(type.getName().replace('.', '/'));
  }

  public static List<ClassNode> of(Map<String, byte[]> classFiles) {
    return classFiles.values().stream().map(Bytecode::parse).toList();
  }

  private static ClassNode parse(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    return node;
  }

  private static ClassNode of(String internalName) {
    try (InputStream in = Bytecode.class.getResourceAsStream("/" + internalName + ".class")) {
      return parse(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
