package org.nonet.export.zx81.internal.translate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.z80.Assembler;
import org.nonet.export.zx81.internal.z80.Contract;
import org.nonet.export.zx81.internal.z80.Instruction;
import org.nonet.export.zx81.internal.z80.Optimizer;
import org.nonet.export.zx81.internal.z80.Routines;

/** Lays out the data of a program, has its methods written, and assembles the whole. */
final class Linker {
  private static final String VARIABLES = "variables";

  private final List<Method> methods;
  private final Statics statics;
  private final String main;
  private final List<Table> tables = new ArrayList<>();
  private final Routines routines = new Routines();
  private final Map<String, Integer> sizes = new LinkedHashMap<>();
  private final MemoryMap memory;

  /** Takes each method after those it calls, and so the main one last. */
  Linker(List<Method> methods, Statics statics) {
    this.methods = methods;
    this.statics = statics;
    main = methods.get(methods.size() - 1).label();
    collectData();
    memory = new MemoryMap(tables.stream().filter(Table::isBlank).toList());
  }

  /** The methods that are hurried, by their labels, are not made slower to save memory. */
  Program link(Predicate<String> hurried) {
    List<Instruction> data = new ArrayList<>();
    List<Table> filled =
        tables.stream()
            .filter(table -> !table.isBlank() && !table.isText)
            .sorted(Comparator.comparing(Table::size))
            .toList();
    int address = PFile.CODE + Assembler.size(start());
    for (Table table : filled) {
      memory.note(table, address + Assembler.size(data));
      data.addAll(table.lines());
    }
    placeFields(data);
    Map<String, List<Instruction>> texts = new LinkedHashMap<>();
    tables.stream()
        .filter(table -> table.isText)
        .forEach(text -> texts.put(text.label, text.lines()));
    // A text that a field starts with has a use outside the code.
    Optimizer.labelsIn(data).stream()
        .filter(texts::containsKey)
        .forEach(label -> data.addAll(texts.remove(label)));
    writeMethods();
    routines.shrink(label -> hurried.test(label) || label.startsWith("z80."), texts);
    texts.values().forEach(data::addAll);

    List<Instruction> lines = new ArrayList<>(start());
    lines.addAll(data);
    int firstInstruction = PFile.CODE + Assembler.size(lines);
    lines.addAll(routines.lines());
    Map<String, Integer> constants = new LinkedHashMap<>(Library.ROM);
    constants.put(VARIABLES, memory.floor());
    constants.put(Intrinsics.DISPLAY, 0);
    constants.putAll(memory.addresses);
    int end = PFile.CODE + new Assembler(PFile.CODE, lines, constants).bytes().length;
    constants.put(Intrinsics.DISPLAY, end + PFile.BEFORE_DISPLAY);
    Assembler assembler = new Assembler(PFile.CODE, lines, constants);
    measure(assembler.labels(), end);
    return new Program(
        assembler.bytes(),
        firstInstruction,
        PFile.RAM_END - memory.floor(),
        2 + routines.stackBytes(main),
        sizes,
        assembler.labels(),
        assembler.listing(sizes.keySet()));
  }

  /** Takes over the memory from BASIC, which only a reset can return to. */
  private List<Instruction> start() {
    return Instruction.parse(
        """
        ld sp,%1$s | ld hl,%1$s | ld de,%1$s+1 | ld bc,%2$s | ld (hl),0 | ldir
        ld hl,%4$s | ld b,%5$s | clear: | ld (hl),c | inc hl | djnz clear | call %3$s | rst 0"""
            .formatted(
                VARIABLES,
                PFile.RAM_END - memory.floor() - 1,
                main,
                MemoryMap.SPARE,
                MemoryMap.SPARE_BYTES));
  }

  /** Finds the arrays and strings in use, the most used first. */
  private void collectData() {
    Map<String, Integer> uses = new HashMap<>();
    for (Method method : methods) {
      for (String label : statics.labelsIn(method).toList()) {
        if (uses.merge(label, 1, Integer::sum) == 1) {
          try {
            statics.table(label).ifPresent(tables::add);
          } catch (OutsideSubset e) {
            throw e.in(method.label());
          }
        }
      }
    }
    tables.sort(Comparator.comparing(table -> -uses.get(table.label)));
    tables.forEach(table -> sizes.put(table.label, table.size()));
  }

  private void placeFields(List<Instruction> data) {
    for (Expr node :
        methods.stream()
            .flatMap(Method::nodes)
            .filter(Variable.class::isInstance)
            .distinct()
            .toList()) {
      if (node instanceof Variable field && field.isField) {
        Expr value = statics.initialValue(field);
        if (value.equals(Folding.ZERO)) {
          memory.place(field.label, field.size());
        } else {
          data.addAll(
              Instruction.parse(
                  field.label + (field.wide ? ":|dw " : ":|db ") + Emitter.word(value)));
        }
      }
    }
  }

  /** A method's variables lie above those of all that it calls, so the rest can share theirs. */
  private void writeMethods() {
    Map<String, Contract> contracts = Library.contracts();
    Map<String, Integer> frameEnds = new HashMap<>();
    Map<String, Integer> offsets = new LinkedHashMap<>();
    for (Method method : methods) {
      List<Variable> locals = method.locals();
      List<Instruction> code =
          Kernels.bodyOf(method.label(), memory)
              .orElseGet(
                  () ->
                      Optimizer.finish(
                          MethodWriter.write(method, memory),
                          locals.stream().map(Variable::operand).toList(),
                          method.signature().result(),
                          contracts));
      contracts.put(method.label(), Contract.of(method.signature().registers(), code, contracts));
      Library.link(code, routines);
      routines.add(method.label(), code);
      Set<String> named = Optimizer.labelsIn(code);
      int end = named.stream().mapToInt(label -> frameEnds.getOrDefault(label, 0)).max().orElse(0);
      for (Variable local : locals) {
        if (named.contains(local.label)) {
          offsets.put(local.label, end);
          end += local.size();
        }
      }
      frameEnds.put(method.label(), end);
    }
    int base = memory.place("locals", frameEnds.get(main));
    offsets.forEach((label, offset) -> memory.addresses.put(label, base + offset));
  }

  private void measure(Map<String, Integer> labels, int codeEnd) {
    int end = codeEnd;
    for (String label :
        routines.labels().stream()
            .sorted(Comparator.comparing(routine -> -labels.get(routine)))
            .toList()) {
      sizes.put(label, end - labels.get(label));
      end = labels.get(label);
    }
  }
}
