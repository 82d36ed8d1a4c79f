package org.nonet.handheld.internal.desktop;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.nonet.core.extension.FaultException;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.core.rule.Rule;
import org.nonet.core.rule.RuleContext;
import org.nonet.handheld.portable.Grid;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Runs a portable rule on a {@link Position}. It loads a copy of the code for one thread, with
 * checks in it, and with {@link DesktopGrid} and {@link DesktopDeduction} in place of the
 * machines'.
 */
public final class DesktopRule implements Rule {
  private static final String PREFIX = "portable_";
  private static final Map<String, String> DESKTOP_API =
      Map.of(
          Extract.GRID, Type.getInternalName(DesktopGrid.class),
          Extract.DEDUCTION, Type.getInternalName(DesktopDeduction.class));

  private final Method find;

  /** Throws a {@link FaultException} if the code is outside the subset. */
  public DesktopRule(Extract code) {
    List<ClassNode> classes = code.checked().relocate(PREFIX);
    for (ClassNode type : classes) {
      Extract.redirect(type, DESKTOP_API);
      type.methods.forEach(DesktopRule::countTurns);
    }
    RangeCheck.insert(classes);
    try {
      find = new NodeLoader(classes).loadClass(classes.get(0).name).getMethod(Extract.ENTRY);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Every loop passes a label that is jumped to, which the class file marks with a frame. */
  private static void countTurns(MethodNode method) {
    for (AbstractInsnNode at : method.instructions.toArray()) {
      if (at.getType() == AbstractInsnNode.FRAME) {
        method.instructions.insert(at, turn());
      } else if (at.getOpcode() == Opcodes.INVOKESTATIC) {
        method.instructions.insertBefore(at, turn());
      }
    }
  }

  private static MethodInsnNode turn() {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, Type.getInternalName(DesktopRun.class), "turn", "()V");
  }

  @Override
  public void find(Position position, RuleContext context) {
    Layout layout = position.layout();
    if (layout.size() > Grid.MAX_SIZE || layout.houses().size() >= Grid.NONE) {
      return;
    }
    DesktopRun.begin(position, context);
    try {
      find.invoke(null);
      // A machine takes what a rule has concluded, even if it returns without offering that.
      DesktopDeduction.offer();
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw fault(Objects.requireNonNull(e.getCause()));
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    } finally {
      DesktopRun.end();
    }
  }

  private static RuntimeException fault(Throwable thrown) {
    if (thrown instanceof ExceptionInInitializerError) {
      return fault(Objects.requireNonNull(thrown.getCause()));
    }
    if (thrown instanceof OperationCanceledException cancelled) {
      return cancelled;
    }
    String place =
        Stream.of(thrown.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith(PREFIX) && frame.getLineNumber() > 0)
            .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
            .findFirst()
            .orElse("");
    if (thrown instanceof ArrayIndexOutOfBoundsException) {
      return new FaultException(
          "reaches past the end of an array or a set: " + thrown.getMessage() + place);
    }
    return new FaultException(
        (thrown instanceof MisuseException ? thrown.getMessage() : "threw " + thrown) + place);
  }
}
