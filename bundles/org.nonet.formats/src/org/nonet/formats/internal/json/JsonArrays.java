package org.nonet.formats.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.nonet.core.model.Layout;

/** Builds the lists that both JSON formats write. */
final class JsonArrays {
  private JsonArrays() {}

  /** Returns the value of each cell as a list of rows. */
  static JsonArray rows(Layout layout, IntFunction<JsonElement> valueOf) {
    JsonArray rows = new JsonArray();
    for (int row = 0; row < layout.size(); row++) {
      JsonArray cells = new JsonArray();
      for (int column = 0; column < layout.size(); column++) {
        cells.add(valueOf.apply(layout.cell(row, column)));
      }
      rows.add(cells);
    }
    return rows;
  }

  static JsonArray numbers(int... numbers) {
    JsonArray array = new JsonArray();
    Arrays.stream(numbers).forEach(array::add);
    return array;
  }
}
