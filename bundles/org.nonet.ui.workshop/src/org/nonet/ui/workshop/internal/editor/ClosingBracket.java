package org.nonet.ui.workshop.internal.editor;

import org.eclipse.jface.text.link.ILinkedModeListener;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI.ExitFlags;
import org.eclipse.jface.text.link.LinkedModeUI.IExitPolicy;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.swt.events.VerifyEvent;

/** Lets a bracket that is typed after a call's last argument step over the one that is there. */
record ClosingBracket(LinkedPosition lastArgument) implements IExitPolicy {
  private static final String LITERAL = "\"(\\\\.|[^\"\\\\])*+\"|'(\\\\.|[^'\\\\])*+'";

  @Override
  public ExitFlags doExit(LinkedModeModel model, VerifyEvent key, int offset, int length) {
    int start = lastArgument.getOffset();
    int end = start + lastArgument.getLength();
    return key.character == ')'
            && offset + length == end
            && isWhole(lastArgument.getDocument().get().substring(start, end))
        ? new ExitFlags(ILinkedModeListener.UPDATE_CARET, false)
        : null;
  }

  /** Tells whether an argument leaves no bracket or quotation open. */
  private static boolean isWhole(String argument) {
    String code = argument.replaceAll(LITERAL, "");
    return !code.contains("\"")
        && !code.contains("'")
        && code.replace("(", "").length() == code.replace(")", "").length();
  }
}
