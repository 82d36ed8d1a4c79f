package org.nonet.app.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.handlers.HandlerUtil;

/** Takes over the platform's About command, which macOS calls from its application menu. */
public final class AboutHandler extends AbstractHandler {
  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    new AboutBox(HandlerUtil.getActiveWorkbenchWindowChecked(event)).open();
    return null;
  }
}
