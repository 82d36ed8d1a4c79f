package org.nonet.core.draw;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import org.nonet.core.rule.Role;

/** The sign on a candidate. Each has a shape of its own, besides its colour. */
public enum Badge {
  /** A square. */
  BASE(Ink.BASE),
  /** A diamond. */
  COVER(Ink.COVER),
  /** A dotted square. */
  EXTRA(Ink.EXTRA),
  /** A disc. */
  ON(Ink.BASE),
  /** A dotted disc. */
  OFF(Ink.COVER),
  /** A ring. */
  PLACEMENT(Ink.PLACEMENT),
  /** A stroke through the digit. */
  REMOVAL(Ink.ERROR),
  /** A line under the candidate. */
  UNDERLINE(Ink.EXTRA);

  private static final double FILL = 0.24;

  final Ink ink;

  Badge(Ink ink) {
    this.ink = ink;
  }

  static Badge of(Role role) {
    return switch (role) {
      case BASE -> BASE;
      case COVER -> COVER;
      case EXTRA -> EXTRA;
      case ON -> ON;
      case OFF -> OFF;
    };
  }

  /**
   * Draws it in any square, as for a legend.
   *
   * @param pixel the width of the thinnest line
   */
  public void draw(Drawing drawing, Rectangle2D at, double pixel) {
    Shape shape =
        switch (this) {
          case BASE, EXTRA, UNDERLINE -> at;
          case COVER ->
              AffineTransform.getRotateInstance(1, 1, at.getCenterX(), at.getCenterY())
                  .createTransformedShape(at);
          case ON, OFF, REMOVAL -> disc(at, 0);
          case PLACEMENT -> disc(at, pixel);
        };
    drawing.shape(Style.fill(ink).withOpacity(this == ON ? 2 * FILL : FILL), shape);
    boolean thick = ordinal() >= PLACEMENT.ordinal() || at.getWidth() > 21.5 * pixel;
    Style line = Style.line(ink, thick ? 2 * pixel : pixel).named(name().toLowerCase(Locale.ROOT));
    switch (this) {
      case REMOVAL ->
          drawing.line(line.withOpacity(0.67), at.getX(), at.getMaxY(), at.getMaxX(), at.getY());
      case UNDERLINE ->
          drawing.line(line, at.getX() + pixel, at.getMaxY(), at.getMaxX() - pixel, at.getMaxY());
      case EXTRA, OFF -> drawing.shape(line.dashed(1.5), shape);
      default -> drawing.shape(line, shape);
    }
  }

  private static Shape disc(Rectangle2D at, double beyond) {
    double side = at.getWidth() + 2 * beyond;
    return new Ellipse2D.Double(at.getX() - beyond, at.getY() - beyond, side, side);
  }
}
