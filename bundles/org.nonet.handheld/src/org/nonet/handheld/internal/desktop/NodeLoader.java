package org.nonet.handheld.internal.desktop;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Loads some classes from their trees, in place of any that have their names. */
public final class NodeLoader extends ClassLoader {
  private final Map<String, ClassNode> unloaded = new HashMap<>();

  public NodeLoader(List<ClassNode> classes) {
    super(NodeLoader.class.getClassLoader());
    classes.forEach(type -> unloaded.put(type.name.replace('/', '.'), type));
  }

  /** Returns a class file. */
  public static byte[] bytes(ClassNode type) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.accept(writer);
    return writer.toByteArray();
  }

  @Override
  protected synchronized Class<?> loadClass(@Nullable String name, boolean resolve)
      throws ClassNotFoundException {
    if (name == null || !unloaded.containsKey(name)) {
      return super.loadClass(name, resolve);
    }
    byte[] bytes = bytes(Objects.requireNonNull(unloaded.remove(name)));
    return defineClass(name, bytes, 0, bytes.length);
  }
}
