package org.nonet.workshop.internal.assist;

import java.util.Optional;
import org.nonet.workshop.internal.SourceFile;

/**
 * Where a name is declared, and what is said of it there.
 *
 * @param heading how it is declared, on one line
 * @param comment its Javadoc as written, or nothing
 * @param place empty if the source is not at hand
 */
public record Declaration(String heading, String comment, Optional<Place> place) {
  /** A name within a file of the project, or else of the library. */
  public record Place(SourceFile file, boolean isInProject, int offset, int length) {}

  /** Returns the heading and the comment, in the simple HTML that the platform's hovers show. */
  public String html() {
    return "<b>" + JavadocHtml.escape(heading) + "</b>" + JavadocHtml.of(comment);
  }
}
