package org.nonet.export.zx81.internal.machine;

import java.util.List;
import java.util.Map;

/** The 40 keys as they lie, by their legends. */
public final class Keyboard {
  /** The one legend that is no {@link Key}. */
  public static final String SHIFT = "SHIFT";

  /** Ten to a row. */
  public static final List<String> LEGENDS =
      List.of(
          ("1 2 3 4 5 6 7 8 9 0 Q W E R T Y U I O P A S D F G H J K L ENTER "
                  + "SHIFT Z X C V B N M . SPACE")
              .split(" "));

  /** What four keys mean with SHIFT. */
  public static final Map<String, String> ARROWS = Map.of("5", "←", "6", "↓", "7", "↑", "8", "→");

  private static final Map<String, Character> NAMED = Map.of("ENTER", '\n', "SPACE", ' ');

  private Keyboard() {}

  /** Returns the key with a legend other than SHIFT. */
  public static Key key(String legend) {
    return Key.of(NAMED.getOrDefault(legend, legend.charAt(0))).orElseThrow();
  }
}
