package org.nonet.ui.coordinator.internal;

import org.nonet.core.model.Position;
import org.nonet.ui.internal.editor.PassingInput;

/** The position from which a solve starts, and the name of the file that it came from. */
record SolveInput(String source, Position start) implements PassingInput {
  @Override
  public String getName() {
    return "Coordinators: " + source;
  }

  @Override
  public String getToolTipText() {
    return "The coordinator solve of " + source;
  }
}
