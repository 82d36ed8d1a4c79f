package org.nonet.ui.internal.board;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.nonet.core.model.Candidate;
import org.nonet.core.model.CellSet;
import org.nonet.core.model.Digits;
import org.nonet.core.model.House;
import org.nonet.core.model.Layout;
import org.nonet.core.model.Position;
import org.nonet.ui.internal.board.Palette.Ink;
import org.nonet.ui.internal.board.Scene.Emphasis;

/** Draws one scene, from the paper up. It skips the digits that lie outside the damaged area. */
final class BoardPainter {
  /** GTK lays a text out anew unless it is the very string that it drew last. */
  private static final List<String> SYMBOLS =
      IntStream.rangeClosed(1, Layout.MAX_SIZE)
          .mapToObj(digit -> String.valueOf(Digits.symbol(digit)))
          .toList();

  private final Brush brush;
  private final GC gc;
  private final Geometry geometry;
  private final Lettering lettering;
  private final Scene scene;
  private final Layout layout;
  private final Rectangle damaged;
  private final CellSet exposed;
  private final SolvePainter solve;
  private final SetterPainter setter;

  BoardPainter(Brush brush, Lettering lettering, Scene scene, Rectangle damaged) {
    this.brush = brush;
    this.gc = brush.gc();
    this.geometry = brush.geometry();
    this.lettering = lettering;
    this.scene = scene;
    this.layout = scene.position().layout();
    this.damaged = damaged;
    this.exposed = layout.cells().filter(cell -> geometry.reach(cell).intersects(damaged));
    this.solve = new SolvePainter(brush, scene);
    this.setter = new SetterPainter(brush, lettering, scene);
  }

  void paint() {
    gc.setAntialias(SWT.ON);
    Optional<StepPainter> step = scene.figure().map(shown -> new StepPainter(brush, shown));
    gc.setBackground(brush.palette().get(Ink.PAPER));
    gc.fillRectangle(geometry.board());
    paintFurtherHouses();
    setter.paintTints();
    paintTints();
    solve.paintTints();
    step.ifPresent(StepPainter::paintTints);
    paintGrid();
    step.ifPresent(StepPainter::paintOutlines);
    paintFrames();
    solve.paintSigns();
    setter.paintSigns();
    Map<Candidate, Badge> badges = setter.badges();
    badges.putAll(scene.figure().map(StepPainter::badges).orElseGet(solve::badges));
    scene.figure().ifPresent(shown -> new LinkPainter(brush, shown).paint(badges.keySet()));
    paintDigits();
    for (Candidate at : scene.underlined()) {
      Badge.UNDERLINE.paint(gc, brush.palette(), geometry.mark(at.cell(), at.digit()));
    }
    paintMarks(badges);
    paintLabels();
  }

  private void paintFurtherHouses() {
    List<House> regions = layout.houses(House.Kind.REGION);
    // Regions that cover the grid would shade all of it alike.
    boolean shaded = regions.size() < layout.size();
    for (House region : regions) {
      if (shaded) {
        brush.tint(region.cells(), Ink.REGION, 34);
      }
      brush.pen(Ink.REGION, 1, true);
      brush.outline(region.cells(), 3);
    }
    for (House diagonal : layout.houses(House.Kind.DIAGONAL)) {
      int[] cells = diagonal.cells().toArray();
      Point from = Geometry.centre(geometry.cell(cells[0]));
      Point to = Geometry.centre(geometry.cell(cells[cells.length - 1]));
      brush.tint(diagonal.cells(), Ink.REGION, 26);
      brush.pen(Ink.REGION, 2, false);
      gc.setAlpha(70);
      gc.drawLine(from.x, from.y, to.x, to.y);
      gc.setAlpha(Brush.OPAQUE);
    }
  }

  private void paintTints() {
    brush.tint(scene.cells(Emphasis.PEER), Ink.PEER, 34);
    brush.tint(scene.cells(Emphasis.DIFFERENT), Ink.SPOTLIGHT, 40);
    brush.tint(scene.cells(Emphasis.SPOTLIGHT), Ink.SPOTLIGHT, 66);
    brush.tint(scene.cells(Emphasis.PAIR), Ink.EXTRA, 40);
    brush.tint(scene.cells(Emphasis.SELECTED), Ink.SELECTION, 56);
    brush.tint(scene.cells(Emphasis.MISTAKE).or(scene.cells(Emphasis.CLASH)), Ink.ERROR, 44);
  }

  private void paintGrid() {
    Rectangle board = geometry.board();
    gc.setBackground(brush.palette().get(Ink.CELL_LINE));
    for (int line = 1; line < layout.size(); line++) {
      gc.fillRectangle(board.x + line * geometry.cellSize(), board.y, 1, board.height);
      gc.fillRectangle(board.x, board.y + line * geometry.cellSize(), board.width, 1);
    }
    brush.pen(Ink.BOX_LINE, geometry.cellSize() > 90 ? 4 : 2, false);
    gc.setLineCap(SWT.CAP_SQUARE);
    gc.drawRectangle(board);
    setter.boxes().stream().filter(exposed::intersects).forEach(box -> brush.outline(box, 0));
    gc.setLineCap(SWT.CAP_FLAT);
  }

  private void paintFrames() {
    brush.pen(Ink.EXTRA, 1, false);
    scene.cells(Emphasis.PAIR).forEach(cell -> brush.outline(CellSet.of(cell), 2));
    brush.pen(Ink.ERROR, 2, true);
    scene.cells(Emphasis.MISTAKE).forEach(cell -> brush.outline(CellSet.of(cell), 4));
    gc.setBackground(brush.palette().get(Ink.ERROR));
    for (int cell : scene.cells(Emphasis.CLASH)) {
      Rectangle box = geometry.cell(cell);
      int right = box.x + box.width;
      int leg = box.width / 4;
      gc.fillPolygon(new int[] {right - leg, box.y, right, box.y, right, box.y + leg});
    }
    if (scene.cursor() >= 0) {
      brush.pen(Ink.SELECTION, 2, false);
      Rectangle box = geometry.cell(scene.cursor());
      gc.drawRectangle(box.x + 1, box.y + 1, box.width - 1, box.height - 1);
    }
  }

  private void paintDigits() {
    Position position = scene.position();
    CellSet clashes = scene.cells(Emphasis.CLASH);
    int height = geometry.cellSize() * 3 / 5;
    Comparator<Integer> alikeTogether =
        Comparator.comparing(position.puzzle()::isGiven).thenComparing(position::digit);
    for (int cell :
        exposed.minus(position.openCells()).stream().boxed().sorted(alikeTogether).toList()) {
      boolean given = position.puzzle().isGiven(cell);
      Ink ink = solve.ink(cell).orElse(given ? Ink.GIVEN : Ink.PLACED);
      gc.setForeground(brush.palette().get(clashes.contains(cell) ? Ink.ERROR : ink));
      lettering.draw(gc, symbol(position.digit(cell)), geometry.cell(cell), height, given);
    }
  }

  private void paintMarks(Map<Candidate, Badge> badges) {
    badges.forEach(
        (at, badge) -> badge.paint(gc, brush.palette(), geometry.mark(at.cell(), at.digit())));
    IntUnaryOperator faint = scene.signs().faint();
    paintPlainMarks(faint, Ink.CELL_LINE, badges.keySet());
    paintPlainMarks(
        cell -> scene.marks().applyAsInt(cell) & ~faint.applyAsInt(cell),
        Ink.MARK,
        badges.keySet());
    useInk(Ink.GIVEN);
    badges.keySet().forEach(at -> paintMark(at.cell(), at.digit(), true));
  }

  private void paintPlainMarks(IntUnaryOperator marks, Ink ink, Set<Candidate> badged) {
    useInk(ink);
    int[] cells = exposed.and(scene.position().openCells()).toArray();
    int[] masks = IntStream.of(cells).map(marks).toArray();
    for (int digit = 1; digit <= layout.size(); digit++) {
      for (int i = 0; i < cells.length; i++) {
        if (Digits.contains(masks[i], digit) && !badged.contains(new Candidate(cells[i], digit))) {
          paintMark(cells[i], digit, false);
        }
      }
    }
  }

  private void useInk(Ink ink) {
    gc.setForeground(brush.palette().get(ink));
    gc.setBackground(brush.palette().get(ink));
  }

  private void paintMark(int cell, int digit, boolean bold) {
    Rectangle square = geometry.mark(cell, digit);
    if (square.width < Geometry.SMALLEST_LEGIBLE_MARK) {
      Point centre = Geometry.centre(square);
      gc.fillRectangle(centre.x, centre.y, 1, 1);
    } else {
      // Small squares need all their room to be legible.
      int height = Math.max(Math.min(square.width, 11), square.width * 4 / 5);
      lettering.draw(gc, symbol(digit), square, height, bold);
    }
  }

  private void paintLabels() {
    useInk(Ink.LABEL);
    int height = Math.min(11, geometry.cellSize() * 3 / 5);
    for (int line = 0; line < layout.size(); line++) {
      String number = String.valueOf(line + 1);
      for (Rectangle label : List.of(geometry.rowLabel(line), geometry.columnLabel(line))) {
        if (label.intersects(damaged)) {
          lettering.draw(gc, number, label, height, false);
        }
      }
    }
  }

  private static String symbol(int digit) {
    return SYMBOLS.get(digit - 1);
  }
}
