package org.nonet.ui.internal.views;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.nonet.ui.internal.Widgets;

/** The words above a list of steps, across a grid of two columns. */
final class SummaryLine {
  private final Label label;

  SummaryLine(Composite parent) {
    label = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).span(2, 1).applyTo(label);
  }

  /** Asks for a layout only if the text needs another height, since it changes with every edit. */
  void say(String text) {
    sayInPassing(text);
    if (label.computeSize(label.getSize().x, SWT.DEFAULT).y != label.getSize().y) {
      label.requestLayout();
    }
  }

  /** Shows a few words that will soon be replaced, and keeps the height. */
  void sayInPassing(String text) {
    Widgets.setPlainText(label, text);
  }
}
