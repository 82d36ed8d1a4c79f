package org.nonet.core.draw;

import java.awt.BasicStroke;
import java.util.Objects;

/**
 * How a shape is filled or outlined, such as {@code Style.line(Ink.BASE, 0.05).dashed(3)}.
 *
 * @param opacity from 0 to 1
 * @param width of the line; 0 fills the shape instead
 * @param dash the length of a dash in line widths; 0 for a solid line
 * @param round whether the line's ends and corners are round
 * @param name the shape's class in SVG, or empty
 */
public record Style(
    Ink ink, double opacity, double width, double dash, boolean round, String name) {
  private static final double GAP = 1.5;

  /**
   * Throws {@link IllegalArgumentException} for an opacity outside 0 to 1, or a negative length.
   */
  public Style {
    Objects.requireNonNull(ink);
    if (!(opacity >= 0 && opacity <= 1 && width >= 0 && dash >= 0)) {
      throw new IllegalArgumentException("opacity must be from 0 to 1, and no length negative");
    }
  }

  /** Returns the style that fills a shape with an ink. */
  public static Style fill(Ink ink) {
    return line(ink, 0);
  }

  /** Returns the style that draws a shape's outline, unbroken. */
  public static Style line(Ink ink, double width) {
    return new Style(ink, 1, width, 0, false, "");
  }

  /** Returns this style with an opacity from 0 to 1. */
  public Style withOpacity(double share) {
    return new Style(ink, share, width, dash, round, name);
  }

  /** Takes the length of a dash in line widths. 1 gives dots. */
  public Style dashed(double length) {
    return new Style(ink, opacity, width, length, round, name);
  }

  /** Returns this style with round ends and corners. */
  public Style rounded() {
    return new Style(ink, opacity, width, dash, true, name);
  }

  /** Returns this style with a class, by which a style sheet can find it in an SVG. */
  public Style named(String svgClass) {
    return new Style(ink, opacity, width, dash, round, svgClass);
  }

  /** Tells whether it fills a shape rather than draws its outline. */
  public boolean isFill() {
    return width == 0;
  }

  /** Returns the lengths of a dash and a gap, or none for a solid line. */
  public float[] dashes() {
    return dash == 0 ? new float[0] : new float[] {(float) (dash * width), (float) (GAP * width)};
  }

  /**
   * Returns how a line ends, as PDF and {@code BasicStroke} number it: 0 cut, 1 round, 2 square.
   */
  public int cap() {
    return round ? 1 : dash == 0 ? 2 : 0;
  }

  /** Returns the line for Java 2D, which can also turn it into a shape to fill. */
  public BasicStroke stroke() {
    int join = round ? BasicStroke.JOIN_ROUND : BasicStroke.JOIN_MITER;
    return new BasicStroke((float) width, cap(), join, 4, dash == 0 ? null : dashes(), 0);
  }
}
