package org.nonet.export.zx81.internal.translate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypeReference;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableAnnotationNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The variables of a method. The JVM reuses its slots, so a variable here is a web: the stores to a
 * slot, and the loads that they can reach.
 */
final class Locals implements Opcodes {
  final List<Variable> parameters = new ArrayList<>();

  private final MethodNode method;
  private final InsnList code;
  private final String label;

  /** Links each instruction, and after them each parameter, towards the first of its web. */
  private final int[] parents;

  private final Map<Integer, Variable> webs = new HashMap<>();
  private int count;

  Locals(MethodNode method, String label) {
    this.method = method;
    this.label = label;
    code = method.instructions;
    Type[] types = Type.getArgumentTypes(method.desc);
    parents = IntStream.range(0, code.size() + types.length).toArray();
    // No load says how wide these stores are, but an assignment's value may be used all the same.
    Set<AbstractInsnNode> unread = new HashSet<>();
    for (int slot = 0; slot < types.length; slot++) {
      spread(code.size() + slot, slot, code.getFirst());
    }
    for (AbstractInsnNode at : code) {
      if (isStore(at) && !spread(code.indexOf(at), slot(at), at.getNext())) {
        unread.add(at);
      }
    }
    for (int slot = 0; slot < types.length; slot++) {
      Variable parameter = web(code.size() + slot);
      parameter.wide =
          Classes.isWide(
              types[slot],
              method.invisibleTypeAnnotations,
              TypeReference.newFormalParameterReference(slot));
      parameters.add(parameter);
    }
    for (AbstractInsnNode at : code) {
      if (slot(at) >= 0) {
        at(at).wide |=
            slot(at) < types.length
                ? parameters.get(slot(at)).wide
                : at.getOpcode() == ASTORE || unread.contains(at) || isMarked(at);
      }
    }
  }

  /** Returns the variable that an instruction loads, stores or counts. */
  Variable at(AbstractInsnNode instruction) {
    return web(code.indexOf(instruction));
  }

  Variable fresh(boolean wide) {
    return new Variable(label + ".v" + count++, wide, false);
  }

  /** Returns where an instruction can jump to. For a switch, the default comes last. */
  static List<LabelNode> targets(AbstractInsnNode at) {
    if (at instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
    }
    if (at instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
    }
    return at instanceof JumpInsnNode jump ? List.of(jump.label) : List.of();
  }

  /** Joins a store with the loads that it can reach, and tells whether there is any. */
  private boolean spread(int store, int slot, AbstractInsnNode start) {
    boolean isRead = false;
    Set<AbstractInsnNode> seen = new HashSet<>();
    Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      AbstractInsnNode at = open.pop();
      if (!seen.add(at) || slot(at) == slot && isStore(at)) {
        continue;
      }
      if (slot(at) == slot) {
        parents[root(code.indexOf(at))] = root(store);
        isRead = true;
      }
      open.addAll(targets(at));
      // From GOTO to RETURN, all opcodes leave the straight path.
      if ((at.getOpcode() < GOTO || at.getOpcode() > RETURN) && at != code.getLast()) {
        open.push(at.getNext());
      }
    }
    return isRead;
  }

  private boolean isMarked(AbstractInsnNode at) {
    if (method.invisibleLocalVariableAnnotations == null || isStore(at)) {
      return false;
    }
    int here = code.indexOf(at);
    for (LocalVariableAnnotationNode mark : method.invisibleLocalVariableAnnotations) {
      for (int i = 0; i < mark.index.size() && Classes.saysWide(mark); i++) {
        if (mark.index.get(i) == slot(at)
            && code.indexOf(mark.start.get(i)) <= here
            && here < code.indexOf(mark.end.get(i))) {
          return true;
        }
      }
    }
    return false;
  }

  private Variable web(int member) {
    return webs.computeIfAbsent(root(member), root -> fresh(false));
  }

  private int root(int member) {
    return parents[member] == member ? member : root(parents[member]);
  }

  private static boolean isStore(AbstractInsnNode at) {
    return at.getOpcode() == ISTORE || at.getOpcode() == ASTORE;
  }

  private static int slot(AbstractInsnNode at) {
    if (at instanceof IincInsnNode step) {
      return step.var;
    }
    return at instanceof VarInsnNode access ? access.var : -1;
  }
}
