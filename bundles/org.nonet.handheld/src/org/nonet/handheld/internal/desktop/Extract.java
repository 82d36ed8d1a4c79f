package org.nonet.handheld.internal.desktop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.nonet.core.extension.FaultException;
import org.nonet.handheld.PortableCode;
import org.nonet.handheld.portable.Deduction;
import org.nonet.handheld.portable.Grid;
import org.nonet.handheld.portable.Masks;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What a portable rule's {@code find} can reach, checked against the {@link Subset}. The desktop
 * and the machines both run this extract, and none of the rest of its classes.
 */
public final class Extract implements Opcodes {
  public static final String ENTRY = "find";

  static final String GRID = Type.getInternalName(Grid.class);
  static final String DEDUCTION = Type.getInternalName(Deduction.class);

  private static final Set<String> API = Set.of(GRID, DEDUCTION, Type.getInternalName(Masks.class));

  private final String ruleClass;
  private final Function<String, Optional<byte[]>> classFiles;
  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Set<MethodNode> reached = new HashSet<>();
  private final Set<FieldNode> used = new HashSet<>();

  /** The methods between {@code find} and the one that is being read. */
  private final Set<MethodNode> callers = new HashSet<>();

  private final Map<String, PortableCode.Flaw> flaws = new LinkedHashMap<>();

  /** Takes binary names. */
  public Extract(String ruleClass, Function<String, Optional<byte[]>> classFiles) {
    this.ruleClass = ruleClass.replace('.', '/');
    this.classFiles = classFiles;
    Optional<ClassNode> rule = load(this.ruleClass);
    Optional<MethodNode> find = rule.flatMap(type -> method(type, ENTRY, "()V"));
    if (find.isPresent()) {
      follow(rule.get(), find.get());
    } else {
      note(this.ruleClass, 0, "A portable rule needs the method: public static void find()");
    }
  }

  public List<PortableCode.Flaw> flaws() {
    return List.copyOf(flaws.values());
  }

  /**
   * Returns the memory that its arrays take. They are all made by initialisers, of constant length.
   */
  public long arrayBytes() {
    long bytes = 0;
    for (MethodNode method : reached) {
      for (AbstractInsnNode at : method.instructions) {
        if (at.getOpcode() == NEWARRAY) {
          bytes += (((IntInsnNode) at).operand == T_CHAR ? 2L : 1L) * constant(at.getPrevious());
        }
      }
    }
    return bytes;
  }

  private static int constant(AbstractInsnNode push) {
    if (push instanceof LdcInsnNode load) {
      return (Integer) load.cst;
    }
    return push instanceof IntInsnNode small ? small.operand : push.getOpcode() - ICONST_0;
  }

  /** Throws the first flaw as the rule's fault. */
  public Extract checked() {
    for (PortableCode.Flaw flaw : flaws.values()) {
      String line = flaw.line() == 0 ? "" : ", line " + flaw.line();
      throw new FaultException(
          "is not portable: " + flaw.className() + line + ": " + flaw.message());
    }
    return this;
  }

  /**
   * Gives the classes away, the rule's own first, without what it cannot reach. Their names get a
   * prefix in place of their package, so that two rules share no class.
   */
  public List<ClassNode> relocate(String prefix) {
    Map<String, String> names = new HashMap<>();
    for (String name : classes.keySet()) {
      String relocated = prefix + name.replaceFirst(".*/", "").replace('$', '_');
      names.put(name, names.containsValue(relocated) ? relocated + names.size() : relocated);
    }
    List<ClassNode> relocated = new ArrayList<>();
    classes.forEach(
        (name, type) -> {
          ClassNode bare = new ClassNode();
          bare.visit(V17, ACC_PUBLIC, names.get(name), null, "java/lang/Object", null);
          bare.sourceFile = type.sourceFile;
          type.fields.stream().filter(used::contains).forEach(bare.fields::add);
          type.methods.stream().filter(reached::contains).forEach(bare.methods::add);
          bare.fields.forEach(field -> field.access = open(field.access));
          bare.methods.forEach(method -> method.access = open(method.access));
          redirect(bare, names);
          relocated.add(bare);
        });
    return relocated;
  }

  private static int open(int access) {
    return access & ~(ACC_PRIVATE | ACC_PROTECTED) | ACC_PUBLIC;
  }

  /** Makes a class use other classes in place of some. */
  static void redirect(ClassNode type, Map<String, String> names) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode at : method.instructions) {
        if (at instanceof MethodInsnNode call) {
          call.owner = names.getOrDefault(call.owner, call.owner);
          // A helper that was an interface is now a class.
          call.itf = false;
        } else if (at instanceof FieldInsnNode access) {
          access.owner = names.getOrDefault(access.owner, access.owner);
        }
      }
    }
  }

  private Optional<ClassNode> load(String name) {
    if (!classes.containsKey(name) && !name.startsWith("java/")) {
      classFiles.apply(name.replace('/', '.')).ifPresent(bytes -> add(name, bytes));
    }
    return Optional.ofNullable(classes.get(name));
  }

  private void add(String name, byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    classes.put(name, type);
    method(type, "<clinit>", "()V").ifPresent(initialiser -> follow(type, initialiser));
  }

  private static Optional<MethodNode> method(ClassNode type, String name, String descriptor) {
    return type.methods.stream()
        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
        .filter(method -> (method.access & ACC_STATIC) != 0)
        .findFirst();
  }

  private void follow(ClassNode type, MethodNode method) {
    if (!reached.add(method)) {
      return;
    }
    callers.add(method);
    int line = 0;
    for (AbstractInsnNode at : method.instructions) {
      if (at instanceof LineNumberNode number) {
        line = number.line;
      } else if (at.getOpcode() >= 0) {
        String objection = Subset.objectionTo(at, method);
        note(type.name, line, objection.isEmpty() ? followUse(at) : objection);
      }
    }
    callers.remove(method);
  }

  /** Goes on into what an instruction names, and returns what is wrong with that. */
  private String followUse(AbstractInsnNode at) {
    if (at instanceof MethodInsnNode call && !API.contains(call.owner)) {
      Optional<ClassNode> owner = load(call.owner);
      Optional<MethodNode> callee = owner.flatMap(type -> method(type, call.name, call.desc));
      if (callee.isEmpty()) {
        return Subset.foreign(call.owner, call.name, owner.isPresent());
      }
      if (callers.contains(callee.get())) {
        return Subset.RECURSION;
      }
      String objection = Subset.objectionTo(callee.get());
      if (objection.isEmpty()) {
        follow(owner.get(), callee.get());
      }
      return objection;
    }
    if (at instanceof FieldInsnNode access) {
      Optional<ClassNode> owner = load(access.owner);
      Optional<FieldNode> field =
          owner.stream()
              .flatMap(type -> type.fields.stream())
              .filter(declared -> declared.name.equals(access.name))
              .findFirst();
      field.ifPresent(used::add);
      return field.isEmpty()
          ? Subset.foreign(access.owner, access.name, owner.isPresent())
          : Subset.objectionTo(field.get(), access);
    }
    return "";
  }

  private void note(String type, int line, String message) {
    if (!message.isEmpty()) {
      flaws.putIfAbsent(
          type + ":" + line, new PortableCode.Flaw(type.replace('/', '.'), line, message));
    }
  }
}
