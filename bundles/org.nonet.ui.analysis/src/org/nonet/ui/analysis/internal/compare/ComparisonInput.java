package org.nonet.ui.analysis.internal.compare;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.ui.internal.Profiles;
import org.nonet.ui.internal.editor.FilelessInput;

/** What a comparison opens with. */
record ComparisonInput(Both<Subject> subjects, Both<Choice> choices, MoreLefts more)
    implements FilelessInput {
  ComparisonInput(Both<Subject> subjects, Both<Choice> choices) {
    this(subjects, choices, MoreLefts.NONE);
  }

  /** Brings a tab back at the next start. */
  public static final class Factory implements IElementFactory {
    @Override
    public IAdaptable createElement(IMemento memento) {
      return read(memento);
    }
  }

  static ComparisonInput read(IMemento memento) {
    Both<IMemento> sides = Both.of(side -> memento.getChild(side.word()));
    return new ComparisonInput(
        sides.map(Subject::read), sides.map(Choice::read), MoreLefts.read(sides.left()));
  }

  @Override
  public void saveState(IMemento memento) {
    for (Side side : Side.values()) {
      IMemento child = memento.createChild(side.word());
      subjects.get(side).saveState(child);
      choices.get(side).saveState(child);
    }
    more.saveState(memento.getChild(Side.LEFT.word()));
  }

  @Override
  public String getFactoryId() {
    return "org.nonet.ui.compare.input";
  }

  static ComparisonInput of(Subject subject, Both<Choice> choices) {
    return new ComparisonInput(new Both<>(subject, subject), choices);
  }

  /** Holds a saved trace against what its profile does today, and puzzles under two profiles. */
  static ComparisonInput of(IFile file) {
    Subject subject = new Subject.OfFile(file);
    Both<Choice> thenAndNow = new Both<>(Choice.AS_SAVED, Choice.TRACED_AGAIN).map(Choice::of);
    return of(subject, subject.isTrace() ? thenAndNow : Choice.against(Profiles.last()));
  }

  static ComparisonInput of(Both<IFile> files) {
    Both<Subject> subjects = files.map(Subject.OfFile::new);
    return new ComparisonInput(
        subjects,
        subjects.map(subject -> Choice.of(subject.isTrace() ? Choice.AS_SAVED : Profiles.last())));
  }

  /** Always opens a new editor: the choices in an open one may have been changed since. */
  void open(IWorkbenchPage page, String editorId) {
    try {
      page.openEditor(this, editorId, true, IWorkbenchPage.MATCH_NONE);
    } catch (PartInitException e) {
      MessageDialog.openError(
          page.getWorkbenchWindow().getShell(), "The comparison cannot be opened", e.getMessage());
    }
  }

  @Override
  public String getName() {
    boolean one = subjects.left().equals(subjects.right());
    return subjects.left().name() + (one ? " compared" : " against " + subjects.right().name());
  }

  @Override
  public String getToolTipText() {
    return getName();
  }
}
