package org.nonet.ui.workshop.internal.editor;

import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.swt.widgets.Shell;

/**
 * The Javadoc beside the list of completions. The platform breaks its lines first, and only then
 * narrows it to the room on the screen, so they are broken again.
 */
final class JavadocPane extends DefaultInformationControl {
  private String html = "";

  JavadocPane(Shell parent) {
    super(parent, false);
  }

  @Override
  public void setInformation(String content) {
    html = content;
    super.setInformation(content);
  }

  @Override
  public void setSize(int width, int height) {
    setSizeConstraints(width, height);
    super.setInformation(html);
    super.setSize(width, height);
  }
}
