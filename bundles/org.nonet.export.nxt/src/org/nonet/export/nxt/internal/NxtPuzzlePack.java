package org.nonet.export.nxt.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nonet.core.export.ExportContext;
import org.nonet.core.export.ExportException;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Layouts;
import org.nonet.core.model.Position;
import org.nonet.core.model.Puzzle;
import org.nonet.handheld.NxtProgram;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * The user's puzzles as the game reads them.
 *
 * @param entries for each puzzle the digits of its givens, 0 for none, then those of its solution
 */
record NxtPuzzlePack(List<String> entries) {
  static final List<Layout> LAYOUTS = List.of(Layouts.classic(), Layouts.plain(6).orElseThrow());

  /** Takes the puzzles as they were set, without a player's digits. */
  static NxtPuzzlePack of(ExportContext context) throws ExportException {
    List<Puzzle> puzzles = context.puzzles().stream().map(Position::puzzle).toList();
    for (int index = 0; index < puzzles.size(); index++) {
      check(puzzles.get(index), index + 1);
    }
    List<Position> solutions = context.solutions(context.monitor());
    List<String> entries = new ArrayList<>();
    for (int index = 0; index < puzzles.size(); index++) {
      entries.add(puzzles.get(index).line().replace('.', '0') + solutions.get(index).line());
    }
    return new NxtPuzzlePack(entries);
  }

  private static void check(Puzzle puzzle, int number) throws ExportException {
    String name =
        "puzzle " + number + (puzzle.title().isBlank() ? "" : " (" + puzzle.title() + ")");
    if (!LAYOUTS.contains(puzzle.layout())) {
      throw new ExportException(
          "%s has the layout '%s', and the brick shows only plain 9x9 and 6x6"
              .formatted(name, puzzle.layout().id()));
    }
    if (puzzle.hasStartingCandidates()) {
      throw new ExportException(name + " has starting candidates, which the brick cannot show");
    }
  }

  NxtPuzzlePack first(int count) {
    return new NxtPuzzlePack(entries.subList(0, count));
  }

  /**
   * Makes the class that takes the place of {@link NxtProgram#PUZZLES}, whose methods have no
   * bodies.
   */
  ClassNode asClass() {
    ClassNode pack = new ClassNode();
    pack.name = Type.getInternalName(NxtProgram.PUZZLES);
    pack.superName = Type.getInternalName(Object.class);
    MethodVisitor count = pack.visitMethod(Opcodes.ACC_STATIC, "count", "()I", null, null);
    count.visitLdcInsn(entries.size());
    count.visitInsn(Opcodes.IRETURN);
    count.visitMaxs(1, 0);
    writeLookup(
        pack.visitMethod(Opcodes.ACC_STATIC, "puzzle", "(I)Ljava/lang/String;", null, null));
    return pack;
  }

  private void writeLookup(MethodVisitor method) {
    Label[] cases = Stream.generate(Label::new).limit(entries.size()).toArray(Label[]::new);
    Label none = new Label();
    if (cases.length > 0) {
      method.visitVarInsn(Opcodes.ILOAD, 0);
      method.visitTableSwitchInsn(0, cases.length - 1, none, cases);
    }
    for (int index = 0; index < cases.length; index++) {
      method.visitLabel(cases[index]);
      method.visitLdcInsn(entries.get(index));
      method.visitInsn(Opcodes.ARETURN);
    }
    method.visitLabel(none);
    method.visitInsn(Opcodes.ACONST_NULL);
    method.visitInsn(Opcodes.ARETURN);
    method.visitMaxs(1, 1);
  }
}
