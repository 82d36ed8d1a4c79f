package org.nonet.ui.internal.board;

import java.util.EnumMap;
import java.util.Map;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/** The board's colours for one theme. No meaning rests on a colour alone. */
public final class Palette {
  /** What a colour is for. Its id is stored in preferences, and must never change. */
  public enum Ink {
    PAPER("paper", "Paper"),
    CELL_LINE("cell-line", "Lines between cells"),
    BOX_LINE("box-line", "Lines between boxes"),
    LABEL("label", "Row and column numbers"),
    GIVEN("given", "Givens"),
    PLACED("placed", "Placed digits"),
    MARK("mark", "Marks and candidates"),
    REGION("region", "Extra regions and diagonals"),
    PEER("peer", "Peers of the pointer's cell"),
    SELECTION("selection", "Cursor and selection"),
    SPOTLIGHT("highlight", "Hinted and highlighted cells"),
    ERROR("error", "Clashes, errors and removals"),
    PLACEMENT("step-placement", "Step: digit to place"),
    BASE("step-base", "Step: where it starts, and on"),
    COVER("step-cover", "Step: what carries it, and off"),
    EXTRA("step-extra", "Step: exceptions and links"),
    FOURTH("step-fourth", "Step: fourth set or branch"),
    FIFTH("step-fifth", "Step: fifth set or branch"),
    SIXTH("step-sixth", "Step: sixth set or branch"),
    GUESS("guess", "Coordinator: guesses"),
    CONFLICT("conflict", "Coordinator: conflicting cells"),
    ON_CONFLICT("conflict-digit", "Coordinator: digits in conflict");

    private final String id;
    private final String label;

    Ink(String id, String label) {
      this.id = id;
      this.label = label;
    }

    String id() {
      return id;
    }

    public String label() {
      return label;
    }
  }

  private final Map<Ink, Color> colours = new EnumMap<>(Ink.class);

  public Palette(ColourChoice choice, Theme theme) {
    for (Ink ink : Ink.values()) {
      int rgb = choice.rgb(theme, ink);
      colours.put(ink, new Color(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff));
    }
  }

  /** Returns the user's colours for a control's theme. It is the same object until they change. */
  public static Palette of(Control control) {
    return ChosenColours.palette(themeOf(control));
  }

  /** Goes by the control's background, which both the workbench's and the desktop's theme set. */
  public static Theme themeOf(Control control) {
    return control.getBackground().getRGB().getHSB()[2] < 0.5 ? Theme.DARK : Theme.LIGHT;
  }

  public Color get(Ink ink) {
    return colours.get(ink);
  }
}
