import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Draws an SVG file as a macOS icon. Takes the two files' names, and needs JSVG. */
final class Icns {
  private static final int HEADER_BYTES = 8;

  /** Icons in the Dock leave this part of their side free all round. */
  private static final float MARGIN = 0.08f;

  private record Picture(String type, int pixels) {}

  private static final List<Picture> PICTURES =
      List.of(
          new Picture("ic11", 32),
          new Picture("ic12", 64),
          new Picture("ic07", 128),
          new Picture("ic08", 256),
          new Picture("ic13", 256),
          new Picture("ic09", 512),
          new Picture("ic14", 512),
          new Picture("ic10", 1024));

  public static void main(String[] arguments) throws IOException {
    SVGDocument drawing = new SVGLoader().load(Path.of(arguments[0]).toUri().toURL());
    if (drawing == null) {
      throw new IOException("cannot read " + arguments[0]);
    }
    ByteArrayOutputStream pictures = new ByteArrayOutputStream();
    for (Picture picture : PICTURES) {
      writeChunk(picture.type(), png(drawing, picture.pixels()), pictures);
    }
    try (OutputStream out = Files.newOutputStream(Path.of(arguments[1]))) {
      writeChunk("icns", pictures.toByteArray(), out);
    }
  }

  private static byte[] png(SVGDocument drawing, int pixels) throws IOException {
    BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    float margin = pixels * MARGIN;
    float side = pixels - 2 * margin;
    drawing.render(null, graphics, new ViewBox(margin, margin, side, side));
    graphics.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  private static void writeChunk(String type, byte[] content, OutputStream out) throws IOException {
    DataOutputStream data = new DataOutputStream(out);
    data.writeBytes(type);
    data.writeInt(HEADER_BYTES + content.length);
    data.write(content);
  }
}
