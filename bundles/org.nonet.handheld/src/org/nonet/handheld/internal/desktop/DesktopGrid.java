package org.nonet.handheld.internal.desktop;

import org.nonet.core.model.Digits;
import org.nonet.core.model.House;
import org.nonet.handheld.portable.Grid;

/** Stands in for each method of {@link Grid} on the desktop. */
public final class DesktopGrid {
  private DesktopGrid() {}

  public static int size() {
    return DesktopRun.current().layout.size();
  }

  public static int cellCount() {
    return DesktopRun.current().candidates.length;
  }

  public static int houseCount() {
    return DesktopRun.current().layout.houses().size();
  }

  public static int allDigits() {
    return Digits.all(size());
  }

  public static int lastKind() {
    return kind(houseCount() - 1);
  }

  public static int kind(int house) {
    return DesktopRun.current().house(house).kind().ordinal();
  }

  public static int house(int cell, int kind) {
    DesktopRun run = DesktopRun.current();
    run.within("kind of house", kind, Grid.ROW, lastKind());
    for (House house : run.layout.housesOf(run.cell(cell))) {
      if (house.kind().ordinal() == kind) {
        return house.index();
      }
    }
    return Grid.NONE;
  }

  public static int cell(int house, int index) {
    DesktopRun run = DesktopRun.current();
    int[] cells = run.cellsOf(house);
    return cells[run.within("index", index, 0, cells.length - 1)];
  }

  public static boolean sees(int cell, int other) {
    DesktopRun run = DesktopRun.current();
    return run.position.puzzle().peers(run.cell(cell)).contains(run.cell(other));
  }

  public static int candidates(int cell) {
    DesktopRun run = DesktopRun.current();
    return run.candidates[run.cell(cell)];
  }

  public static int places(int house, int digits) {
    DesktopRun run = DesktopRun.current();
    int[] cells = run.cellsOf(house);
    int places = 0;
    for (int index = 0; index < cells.length; index++) {
      places |= (run.candidates[cells[index]] & digits) == 0 ? 0 : 1 << index;
    }
    return places;
  }

  public static int firstCell(int house, int places) {
    if (places == 0) {
      throw new MisuseException("asks for the first of no places");
    }
    return cell(house, Integer.numberOfTrailingZeros(places));
  }

  public static int digitsWithOnePlace(int house) {
    return digitsIn(house, false);
  }

  public static int digitsWithSeveralPlaces(int house) {
    return digitsIn(house, true);
  }

  private static int digitsIn(int house, boolean several) {
    DesktopRun run = DesktopRun.current();
    int once = 0;
    int twice = 0;
    for (int cell : run.cellsOf(house)) {
      twice |= once & run.candidates[cell];
      once |= run.candidates[cell];
    }
    return several ? twice : once ^ twice;
  }
}
