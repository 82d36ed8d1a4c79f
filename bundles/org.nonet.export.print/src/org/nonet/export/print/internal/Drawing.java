package org.nonet.export.print.internal;

import java.awt.Shape;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is to be seen, whatever the kind of file. Y grows downwards, colours are opaque RGB, and
 * later parts cover earlier ones. The names become classes in SVG.
 */
public interface Drawing {
  /** Hands this part to the painter's method for its kind. */
  void paintWith(Painter painter) throws IOException;

  /** Writes drawings in one kind of file. */
  interface Painter {
    void paint(Figure figure) throws IOException;

    void paint(Lettering lettering) throws IOException;

    void paint(Nest nest) throws IOException;
  }

  /** A line's look. A dash of 0 makes it solid; otherwise dashes and gaps are that long. */
  record Pen(int colour, double width, double dash) {
    Pen(int colour, double width) {
      this(colour, width, 0);
    }
  }

  /** A shape that is filled, outlined, or both. */
  record Figure(String name, Shape shape, OptionalInt fill, Optional<Pen> pen) implements Drawing {
    static Figure filled(String name, Shape shape, int colour) {
      return new Figure(name, shape, OptionalInt.of(colour), Optional.empty());
    }

    static Figure stroked(String name, Shape shape, Pen pen) {
      return new Figure(name, shape, OptionalInt.empty(), Optional.of(pen));
    }

    @Override
    public void paintWith(Painter painter) throws IOException {
      painter.paint(this);
    }
  }

  /** The point of a line of text that lies at its x. */
  enum Anchor {
    START,
    MIDDLE,
    END;

    double left(double x, double width) {
      return x - width * ordinal() / 2;
    }
  }

  /** A text's look. */
  record Style(int colour, double size, boolean bold, Anchor anchor) {
    Style sized(double other) {
      return new Style(colour, other, bold, anchor);
    }
  }

  /** One line of text, on the baseline y. */
  record Run(String text, double x, double y) {}

  /** Texts in one style. */
  record Lettering(String name, Style style, List<Run> runs) implements Drawing {
    Lettering(String name, Style style, String text, double x, double y) {
      this(name, style, List.of(new Run(text, x, y)));
    }

    @Override
    public void paintWith(Painter painter) throws IOException {
      painter.paint(this);
    }
  }

  /** Parts with an origin and a scale of their own. */
  record Nest(String name, double x, double y, double scale, List<Drawing> parts)
      implements Drawing {
    @Override
    public void paintWith(Painter painter) throws IOException {
      painter.paint(this);
    }

    void paintParts(Painter painter) throws IOException {
      for (Drawing part : parts) {
        part.paintWith(painter);
      }
    }
  }
}
