package org.nonet.ui.workshop.internal.editor;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the commands of the Source menu. */
public final class SourceHandler extends AbstractHandler {
  private static final String PREFIX = "org.nonet.ui.workshop.";
  static final String OPEN_DECLARATION = PREFIX + "openDeclaration";

  @Override
  public void setEnabled(Object context) {
    setBaseEnabled(
        HandlerUtil.getVariable(context, ISources.ACTIVE_EDITOR_NAME) instanceof JavaEditor);
  }

  @Override
  public Object execute(ExecutionEvent event) {
    if (HandlerUtil.getActiveEditor(event) instanceof JavaEditor editor) {
      Point range = editor.selection();
      int start = range.x;
      int end = range.x + range.y;
      switch (event.getCommand().getId()) {
        case OPEN_DECLARATION -> editor.openDeclaration(start);
        case PREFIX + "toggleComment" -> editor.toggleComment();
        case PREFIX + "organiseImports" -> editor.rewrite(draft -> draft.organiseImports());
        case PREFIX + "format" -> editor.rewrite(draft -> draft.format(start, end));
        case PREFIX + "indent" -> editor.rewrite(draft -> draft.indent(start, end));
        default -> throw new IllegalArgumentException(event.getCommand().getId());
      }
    }
    return null;
  }
}
