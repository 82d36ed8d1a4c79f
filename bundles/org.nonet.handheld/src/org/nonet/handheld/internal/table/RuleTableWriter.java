package org.nonet.handheld.internal.table;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nonet.core.rule.Level;
import org.nonet.handheld.internal.desktop.Extract;
import org.nonet.handheld.internal.desktop.NodeLoader;
import org.nonet.handheld.internal.logic.RuleTable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Writes the class that takes the place of {@link RuleTable}, which describes each field. */
public final class RuleTableWriter implements Opcodes {
  private static final String NAME = Type.getInternalName(RuleTable.class);

  /** Few puzzles need these, and they are slow. */
  private static final Set<String> RARE =
      Set.of(
          "hidden-pair",
          "naked-triple",
          "hidden-triple",
          "naked-quad",
          "hidden-quad",
          "swordfish",
          "jellyfish");

  private static final Set<String> SINGLES =
      Set.of(BuiltInRules.FULL_HOUSE, BuiltInRules.NAKED_SINGLE, BuiltInRules.HIDDEN_SINGLE);

  private final List<GameRule> rules;
  private final Map<String, byte[]> classes = new TreeMap<>();
  private final ClassWriter table = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final MethodVisitor initialiser;

  private RuleTableWriter(List<GameRule> rules) {
    this.rules = rules;
    table.visit(V17, ACC_PUBLIC, NAME, null, "java/lang/Object", null);
    initialiser = method("<clinit>", "()V");
  }

  /**
   * Returns the table and the classes of the user's rules, by names such as {@code org/nonet/Game}.
   *
   * @param lowest the level of a puzzle that needs no rule
   */
  public static Map<String, byte[]> write(List<GameRule> rules, Level lowest, boolean isProfile) {
    RuleTableWriter writer = new RuleTableWriter(rules);
    writer.writeFields(lowest, isProfile);
    writer.writeRun();
    writer.writeName();
    writer.classes.put(NAME, writer.table.toByteArray());
    return writer.classes;
  }

  private void writeFields(Level lowest, boolean isProfile) {
    List<Double> weights = rules.stream().map(GameRule::weight).distinct().sorted().toList();
    number("count", rules.size());
    flag("isProfile", isProfile);
    bytes(
        "ranks",
        IntStream.concat(
            IntStream.of(0), rules.stream().mapToInt(rule -> weights.indexOf(rule.weight()) + 1)));
    bytes(
        "levels",
        Stream.concat(Stream.of(lowest), rules.stream().map(GameRule::level))
            .mapToInt(Level::ordinal));
    bytes(
        "rare",
        IntStream.concat(IntStream.of(0), rules.stream().mapToInt(rule -> isRare(rule) ? 1 : 0)));
    bytes("reaches", Stream.of(Level.values()).mapToInt(this::reach));
    int quick = leading(rule -> SINGLES.contains(rule.id()) || !solves(rule));
    number("quickRules", quick);
    boolean singlesLead = hasSinglesWithin(quick) && outweighSingles(quick);
    number("exactReach", singlesLead ? leading(rule -> !isRare(rule)) : 0);
    number("nakedSingle", numberOf(BuiltInRules.NAKED_SINGLE));
    number("hiddenSingle", numberOf(BuiltInRules.HIDDEN_SINGLE));
    number("pencilCheck", numberOf(BuiltInRules.PENCIL_CHECK));
    int guess = numberOf(BuiltInRules.GUESS);
    number("guess", guess);
    flag(
        "guessIsHardest",
        guess != 0 && rules.stream().allMatch(rule -> isNoHarder(rule, rules.get(guess - 1))));
    flag(
        "singlesAreEasy",
        hasSinglesWithin(leading(rule -> rule.level() == Level.EASY || !solves(rule))));
    initialiser.visitInsn(RETURN);
    initialiser.visitMaxs(0, 0);
  }

  private static boolean solves(GameRule rule) {
    return !rule.id().equals(BuiltInRules.PENCIL_CHECK);
  }

  private static boolean isNoHarder(GameRule rule, GameRule other) {
    return rule.weight() <= other.weight() && rule.level().compareTo(other.level()) <= 0;
  }

  private boolean hasSinglesWithin(int count) {
    return Stream.of(BuiltInRules.NAKED_SINGLE, BuiltInRules.HIDDEN_SINGLE)
        .map(this::numberOf)
        .allMatch(number -> number != 0 && number <= count);
  }

  private boolean outweighSingles(int quick) {
    List<GameRule> singles = rules.stream().limit(quick).filter(RuleTableWriter::solves).toList();
    double heaviest = singles.stream().mapToDouble(GameRule::weight).max().orElse(0);
    return singles.stream().allMatch(rule -> rule.level() == Level.EASY)
        && rules.stream().skip(quick).allMatch(rule -> !solves(rule) || rule.weight() > heaviest);
  }

  private static boolean reasons(GameRule rule) {
    return solves(rule) && !rule.id().equals(BuiltInRules.GUESS);
  }

  private boolean isRare(GameRule rule) {
    return RARE.contains(rule.id())
        && rules.stream()
            .anyMatch(
                other ->
                    other.level() == rule.level() && reasons(other) && !RARE.contains(other.id()));
  }

  /** A level is sought up to its last rule that is not rare; with the guess only if it has none. */
  private int reach(Level level) {
    Predicate<GameRule> isOfLevel = rule -> rule.level() == level && solves(rule);
    int reach = last(isOfLevel.and(rule -> reasons(rule) && !isRare(rule)));
    return reach != 0 ? reach : last(isOfLevel);
  }

  private int leading(Predicate<GameRule> test) {
    return (int) rules.stream().takeWhile(test).count();
  }

  /** Returns the number of the last rule that passes, or 0. */
  private int last(Predicate<GameRule> test) {
    int number = rules.size();
    while (number != 0 && !test.test(rules.get(number - 1))) {
      number--;
    }
    return number;
  }

  private int numberOf(String id) {
    return last(rule -> rule.id().equals(id));
  }

  private void writeRun() {
    MethodVisitor run = method("run", "(I)V");
    for (int number = 1; number <= rules.size(); number++) {
      Label next = countDown(run);
      GameRule.Form form = rules.get(number - 1).form();
      if (form instanceof GameRule.BuiltIn own) {
        own.argument().ifPresent(argument -> run.visitIntInsn(BIPUSH, argument));
        String descriptor = own.argument().isPresent() ? "(I)V" : "()V";
        run.visitMethodInsn(
            INVOKESTATIC, Type.getInternalName(own.owner()), own.method(), descriptor, false);
      } else if (form instanceof GameRule.Added added) {
        List<ClassNode> code = added.code().get().relocate("Rule" + number + "_");
        code.forEach(type -> classes.put(type.name, NodeLoader.bytes(type)));
        run.visitMethodInsn(INVOKESTATIC, code.get(0).name, Extract.ENTRY, "()V", false);
      }
      run.visitInsn(RETURN);
      run.visitLabel(next);
    }
    run.visitInsn(RETURN);
    run.visitMaxs(0, 0);
  }

  private void writeName() {
    MethodVisitor name = method("name", "(I)Ljava/lang/String;");
    name.visitIincInsn(0, 1);
    List<String> names =
        Stream.concat(Stream.of("FULL GRID"), rules.stream().map(GameRule::name)).toList();
    for (String text : names.subList(0, rules.size())) {
      Label next = countDown(name);
      name.visitLdcInsn(text);
      name.visitInsn(ARETURN);
      name.visitLabel(next);
    }
    name.visitLdcInsn(names.get(rules.size()));
    name.visitInsn(ARETURN);
    name.visitMaxs(0, 0);
  }

  /** Takes 1 from the argument, and jumps to the label that it returns unless that leaves 0. */
  private static Label countDown(MethodVisitor method) {
    Label next = new Label();
    method.visitIincInsn(0, -1);
    method.visitVarInsn(ILOAD, 0);
    method.visitJumpInsn(IFNE, next);
    return next;
  }

  private MethodVisitor method(String name, String descriptor) {
    return table.visitMethod(ACC_PUBLIC | ACC_STATIC, name, descriptor, null, null);
  }

  private void number(String field, int value) {
    initialiser.visitIntInsn(BIPUSH, value);
    store(field, "I");
  }

  private void flag(String field, boolean value) {
    initialiser.visitInsn(value ? ICONST_1 : ICONST_0);
    store(field, "Z");
  }

  private void bytes(String field, IntStream stream) {
    int[] values = stream.toArray();
    initialiser.visitIntInsn(BIPUSH, values.length);
    initialiser.visitIntInsn(NEWARRAY, T_BYTE);
    for (int index = 0; index < values.length; index++) {
      initialiser.visitInsn(DUP);
      initialiser.visitIntInsn(BIPUSH, index);
      initialiser.visitIntInsn(BIPUSH, values[index]);
      initialiser.visitInsn(BASTORE);
    }
    store(field, "[B");
  }

  private void store(String field, String descriptor) {
    table.visitField(ACC_PUBLIC | ACC_STATIC | ACC_FINAL, field, descriptor, null, null);
    initialiser.visitFieldInsn(PUTSTATIC, NAME, field, descriptor);
  }
}
