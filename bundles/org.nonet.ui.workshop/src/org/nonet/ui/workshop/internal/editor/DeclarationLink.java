package org.nonet.ui.workshop.internal.editor;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.nonet.workshop.internal.JavaNames;

/** A name that was clicked with Ctrl. What it stands for is looked up only then. */
record DeclarationLink(JavaEditor editor, IRegion getHyperlinkRegion) implements IHyperlink {
  /** Returns null where there is no name, as the platform expects. */
  static IHyperlink[] at(JavaEditor editor, String text, int offset) {
    int start = JavaNames.wordStart(text, offset);
    int end = JavaNames.wordEnd(text, offset);
    return start == end || JavaNames.isKeyword(text.substring(start, end))
        ? null
        : new IHyperlink[] {new DeclarationLink(editor, new Region(start, end - start))};
  }

  @Override
  public void open() {
    editor.openDeclaration(getHyperlinkRegion.getOffset());
  }

  @Override
  public String getHyperlinkText() {
    return "Open Declaration";
  }

  @Override
  public String getTypeLabel() {
    return null;
  }
}
