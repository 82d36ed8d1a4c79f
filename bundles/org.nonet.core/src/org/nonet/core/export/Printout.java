package org.nonet.core.export;

import java.io.IOException;
import java.util.List;
import org.nonet.core.draw.Element;

/** Pages for a printer, whose paper is chosen after they have been made. */
public interface Printout {
  /** Returns the name of the printer's job. */
  String title();

  /** Returns the number of pages. */
  int pageCount();

  /**
   * Returns a page, counting from 1, on paper of this size. Lengths are in points, letters are
   * shapes, and inks are printed as {@linkplain org.nonet.core.draw.Ink#grey greys}.
   */
  List<Element.Path> page(int number, double width, double height) throws IOException;
}
