package org.nonet.ui.internal.wizards;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the export wizard, without the platform's list of wizards before it. */
public final class ExportHandler extends AbstractHandler {
  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    Wizards.open(HandlerUtil.getActiveWorkbenchWindowChecked(event), new ExportWizard());
    return null;
  }
}
