package org.nonet.export.zx81.internal.translate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nonet.export.zx81.internal.tape.PFile;
import org.nonet.export.zx81.internal.translate.Expr.Symbol;

/**
 * Places the variables, from the top of the memory down. Small arrays are kept within a page of 256
 * bytes, where an index needs only 8-bit arithmetic, and single variables fill the gaps.
 */
final class MemoryMap {
  private static final int PAGE = 256;

  /**
   * The printer's buffer and the calculator's memory, for which the ROM has no use without BASIC.
   */
  static final int SPARE = 0x403C;

  static final int SPARE_BYTES = 63;

  private record Gap(int start, int size) {}

  /** The address of each variable and blank array. */
  final Map<String, Integer> addresses = new LinkedHashMap<>();

  private final Map<String, Integer> withinPage = new HashMap<>();
  private final List<Gap> gaps = new ArrayList<>();
  private int floor = PFile.RAM_END;

  /** Places blank arrays. Of those in a page, the one that is given first gets the best place. */
  MemoryMap(List<Table> arrays) {
    List<List<Table>> pages = new ArrayList<>();
    for (Table array :
        arrays.stream().sorted(Comparator.comparing(Table::size).reversed()).toList()) {
      if (array.size() > PAGE) {
        continue;
      }
      if (pages.stream().noneMatch(page -> size(page) + array.size() <= PAGE)) {
        pages.add(new ArrayList<>());
      }
      pages.stream()
          .filter(page -> size(page) + array.size() <= PAGE)
          .findFirst()
          .orElseThrow()
          .add(array);
    }
    for (List<Table> page : pages) {
      int used = size(page);
      int room = page == pages.get(pages.size() - 1) ? used : PAGE;
      floor -= room;
      gaps.add(new Gap(floor + used, room - used));
      int address = floor;
      for (Table array : arrays.stream().filter(page::contains).toList()) {
        addresses.put(array.label, address);
        note(array, address);
        address += array.size();
      }
    }
    gaps.add(new Gap(SPARE, SPARE_BYTES));
    // The code that clears the variables needs two bytes of them at least.
    floor = Math.min(floor, PFile.RAM_END - 2);
    arrays.stream()
        .filter(array -> array.size() > PAGE)
        .forEach(array -> place(array.label, array.size()));
  }

  /** Notes where an array lies. */
  void note(Table array, int address) {
    if (address % PAGE + array.size() <= PAGE) {
      withinPage.put(array.label, address);
    }
  }

  /** Finds room for some bytes, and returns their address. */
  int place(String label, int size) {
    Optional<Gap> gap = gaps.stream().filter(free -> free.size >= size).findFirst();
    if (gap.isPresent()) {
      gaps.set(gaps.indexOf(gap.get()), new Gap(gap.get().start + size, gap.get().size - size));
    } else {
      floor -= size;
    }
    addresses.put(label, gap.map(Gap::start).orElse(floor));
    return addresses.get(label);
  }

  boolean isWithinPage(Symbol array) {
    return withinPage.containsKey(array.label());
  }

  boolean startsPage(Symbol array) {
    return (withinPage.get(array.label()) + array.offset()) % PAGE == 0;
  }

  /** Returns the lowest address in use. */
  int floor() {
    return floor;
  }

  private static int size(List<Table> page) {
    return page.stream().mapToInt(Table::size).sum();
  }
}
