package org.nonet.core.model;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.nonet.core.internal.model.Ranges;

/**
 * What a setter hands over: a layout, givens, and perhaps starting candidates, further constraints
 * and a title. It may have any number of solutions, and its givens may clash.
 */
public final class Puzzle {
  private static final int[] UNRESTRICTED = {};

  private final Layout layout;
  private final int[] givens;
  private final int[] startingCandidates;
  private final List<Constraint> constraints;
  private final Peers peers;
  private final String title;

  private Puzzle(
      Layout layout,
      int[] givens,
      int[] startingCandidates,
      List<Constraint> constraints,
      Peers peers,
      String title) {
    this.layout = layout;
    this.givens = givens;
    this.startingCandidates = startingCandidates;
    this.constraints = constraints;
    this.peers = peers;
    this.title = title;
  }

  /** Returns the puzzle without a given. */
  public static Puzzle empty(Layout layout) {
    return of(layout, new int[layout.cellCount()]);
  }

  /** Makes a puzzle from the digit of each cell, 0 where there is no given. */
  public static Puzzle of(Layout layout, int[] givens) {
    int[] copy = CellValues.copyOfDigits(layout, givens);
    return new Puzzle(layout, copy, UNRESTRICTED, List.of(), layout.peers(), "");
  }

  /** Returns its cells and houses. */
  public Layout layout() {
    return layout;
  }

  /** Returns the title, which may be empty. */
  public String title() {
    return title;
  }

  /** Returns a cell's given, or 0. */
  public int given(int cell) {
    return givens[Ranges.cell(layout, cell)];
  }

  /** Tells whether a cell has a given. */
  public boolean isGiven(int cell) {
    return given(cell) != 0;
  }

  /** Returns the cells that have a given. */
  public CellSet givenCells() {
    return layout.cells().filter(this::isGiven);
  }

  /** Tells whether the puzzle itself forbids some digit in some cell, as a sukaku does. */
  public boolean hasStartingCandidates() {
    return startingCandidates.length > 0;
  }

  /** Returns the {@linkplain Digits mask} of the digits that the puzzle lets a cell hold. */
  public int startingCandidates(int cell) {
    Ranges.cell(layout, cell);
    return hasStartingCandidates() ? startingCandidates[cell] : Digits.all(layout.size());
  }

  /** Returns what it demands beyond its houses. */
  public List<Constraint> constraints() {
    return constraints;
  }

  /** Returns the cells that must differ from this one, by a house or by a constraint. */
  public CellSet peers(int cell) {
    return peers.set(Ranges.cell(layout, cell));
  }

  /** Tells whether two cells must differ. No cell sees itself. */
  public boolean sees(int cell, int other) {
    return peers(cell).contains(Ranges.cell(layout, other));
  }

  /** Returns the cells that see every one of these. */
  public CellSet commonPeers(CellSet cells) {
    CellSet common = layout.cells();
    for (int cell = cells.first(); cell >= 0; cell = cells.next(cell)) {
      common = common.and(peers(cell));
    }
    return common;
  }

  /** Sets a given, or with 0 takes it away. */
  public Puzzle withGiven(int cell, int digit) {
    CellValues.requireDigitOrEmpty(layout, cell, digit);
    int[] changed = CellValues.with(givens, cell, digit);
    return new Puzzle(layout, changed, startingCandidates, constraints, peers, title);
  }

  /** Restricts each cell to a {@linkplain Digits mask} of digits. */
  public Puzzle withStartingCandidates(int[] masks) {
    int[] copy = CellValues.copyOfMasks(layout, masks);
    boolean restricts = false;
    for (int mask : copy) {
      restricts |= mask != Digits.all(layout.size());
    }
    return new Puzzle(layout, givens, restricts ? copy : UNRESTRICTED, constraints, peers, title);
  }

  /** Returns the same puzzle with these constraints in place of its own. */
  public Puzzle withConstraints(List<Constraint> all) {
    List<Constraint> copy = List.copyOf(all);
    return new Puzzle(layout, givens, startingCandidates, copy, Peers.of(layout, copy), title);
  }

  /** Returns the same puzzle with another title. */
  public Puzzle withTitle(String text) {
    return new Puzzle(layout, givens, startingCandidates, constraints, peers, text);
  }

  /** Returns the givens, one character a cell, with a dot for an empty one. */
  public String line() {
    return CellValues.line(givens);
  }

  int[] givens() {
    return givens;
  }

  int[] peerArray(int cell) {
    return peers.array(cell);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Puzzle other
        && layout.equals(other.layout)
        && Arrays.equals(givens, other.givens)
        && Arrays.equals(startingCandidates, other.startingCandidates)
        && constraints.equals(other.constraints)
        && title.equals(other.title);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(givens);
  }

  @Override
  public String toString() {
    return line();
  }
}
