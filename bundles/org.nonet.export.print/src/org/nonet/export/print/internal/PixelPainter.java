package org.nonet.export.print.internal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import org.nonet.export.print.internal.Drawing.Figure;
import org.nonet.export.print.internal.Drawing.Lettering;
import org.nonet.export.print.internal.Drawing.Nest;
import org.nonet.export.print.internal.Drawing.Pen;

/** Paints a drawing on an image. Letters are filled as shapes, so no system font is needed. */
record PixelPainter(Graphics2D graphics, Typeface typeface) implements Drawing.Painter {
  @Override
  public void paint(Figure figure) {
    if (figure.fill().isPresent()) {
      graphics.setColor(new Color(figure.fill().getAsInt()));
      graphics.fill(figure.shape());
    }
    if (figure.pen().isPresent()) {
      Pen pen = figure.pen().get();
      float width = (float) pen.width();
      float[] dash = {(float) pen.dash()};
      graphics.setColor(new Color(pen.colour()));
      graphics.setStroke(
          pen.dash() == 0
              ? new BasicStroke(width)
              : new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 4, dash, 0));
      graphics.draw(figure.shape());
    }
  }

  @Override
  public void paint(Lettering lettering) throws IOException {
    typeface.outlines(lettering).forEach(this::paint);
  }

  @Override
  public void paint(Nest nest) throws IOException {
    AffineTransform outer = graphics.getTransform();
    graphics.translate(nest.x(), nest.y());
    graphics.scale(nest.scale(), nest.scale());
    nest.paintParts(this);
    graphics.setTransform(outer);
  }
}
