package org.nonet.analysis.internal.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nonet.core.draw.Drawing;
import org.nonet.core.draw.Element;
import org.nonet.core.draw.Ink;
import org.nonet.core.draw.Svg;

/** Builds a page that needs no other file. Every text and attribute value is escaped. */
final class Html {
  private final StringBuilder out = new StringBuilder("<!DOCTYPE html>\n");

  Html(String title) throws IOException {
    open("html", "lang", "en").open("head").open("meta", "charset", "utf-8");
    open("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
    element("title", title).embed("style", "page.css");
    element(
            "style",
            inks(Ink::light) + "@media (prefers-color-scheme: dark) {" + inks(Ink::dark) + "}")
        .close("head");
    open("body").element("h1", title);
  }

  /** Makes a CSS variable of each ink. */
  private static String inks(ToIntFunction<Ink> theme) {
    return Stream.of(Ink.values())
        .map(ink -> "--%s:#%06x;".formatted(ink.id(), theme.applyAsInt(ink)))
        .collect(Collectors.joining("", ":root{", "}"));
  }

  /** Takes the attributes as pairs of name and value. */
  Html open(String tag, Object... attributes) {
    out.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      out.append(' ').append(attributes[i]).append("=\"");
      text(attributes[i + 1].toString()).out.append('"');
    }
    out.append('>');
    return this;
  }

  Html close(String tag) {
    out.append("</").append(tag).append(tag.equals("td") ? ">" : ">\n");
    return this;
  }

  Html element(String tag, String text, Object... attributes) {
    return open(tag, attributes).text(text).close(tag);
  }

  private Html text(String text) {
    out.append(Svg.escape(text));
    return this;
  }

  /** Copies one of this package's own files into the page. */
  Html embed(String tag, String resource) throws IOException {
    try (InputStream in = Html.class.getResourceAsStream(resource)) {
      open(tag)
          .out
          .append(new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8));
    }
    return close(tag);
  }

  Html table(ReportTable sheet, String style) {
    return table(sheet, style, row -> List.of());
  }

  Html table(ReportTable sheet, String style, IntFunction<List<Object>> rowAttributes) {
    openTable(sheet, style);
    for (int row = 0; row < sheet.rows().size(); row++) {
      row(sheet, row, rowAttributes.apply(row));
    }
    return closeTable();
  }

  /** Writes a table whose first cells lead to the given addresses, unless those are empty. */
  Html linkedTable(ReportTable sheet, IntFunction<String> address) {
    openTable(sheet, "overview");
    for (int row = 0; row < sheet.rows().size(); row++) {
      List<String> texts = sheet.rows().get(row);
      String link = address.apply(row);
      open("tr").open("td");
      (link.isEmpty() ? open("a") : open("a", "href", link)).text(texts.get(0)).out.append("</a>");
      close("td").cells("td", sheet, texts, 1).close("tr");
    }
    return closeTable();
  }

  Html openTable(ReportTable sheet, String style) {
    open("table", "class", style).open("thead").open("tr").cells("th", sheet, sheet.headings(), 0);
    return close("tr").close("thead").open("tbody");
  }

  Html row(ReportTable sheet, int row, List<Object> attributes) {
    return open("tr", attributes.toArray())
        .cells("td", sheet, sheet.rows().get(row), 0)
        .close("tr");
  }

  Html closeTable() {
    return close("tbody").close("table");
  }

  private Html cells(String tag, ReportTable sheet, List<String> texts, int first) {
    for (int i = first; i < texts.size(); i++) {
      if (sheet.columns().get(i).numeric()) {
        element(tag, texts.get(i), "class", "number");
      } else {
        element(tag, texts.get(i));
      }
    }
    return this;
  }

  Html chart(Chart chart, String description, int width, int height) {
    open("svg", "viewBox", "0 0 " + width + " " + height, "role", "img", "aria-label", description);
    Drawing drawing = new Drawing();
    chart.draw(drawing, width, height);
    return svg(drawing.elements()).close("svg");
  }

  /** Writes elements inside an {@code svg} tag, in the inks of the reader's theme. */
  Html svg(List<Element> elements) {
    out.append(Svg.of(elements, ink -> "var(--" + ink.id() + ")"));
    return this;
  }

  byte[] finish() {
    return close("body").close("html").out.toString().getBytes(StandardCharsets.UTF_8);
  }
}
