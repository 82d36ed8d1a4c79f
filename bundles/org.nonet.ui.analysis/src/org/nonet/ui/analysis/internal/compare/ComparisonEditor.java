package org.nonet.ui.analysis.internal.compare;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableEditor;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.FileEditorInput;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Installed;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.editor.FileWatch;
import org.nonet.ui.internal.editor.ReadOnlyEditor;
import org.nonet.ui.internal.editor.Zoom;

/** What both comparisons share: two choices, a line of findings, and saving as a web page. */
abstract class ComparisonEditor extends ReadOnlyEditor implements Zoom.Wide, IPersistableEditor {
  private final Map<Side, ChoiceBar> bars = new EnumMap<>(Side.class);
  private final Map<Side, Subject> subjects = new EnumMap<>(Side.class);
  private Both<Choice> firstChoices;
  private MoreLefts more = MoreLefts.NONE;
  private Label findings;
  private Button save;
  private Optional<Saving.Writer> page = Optional.empty();
  private Background work;

  abstract void createContents(Composite parent);

  /** Compares anew, after a change of a choice or a file. */
  abstract void compare();

  /** Is told that a rule or a profile has changed, whether or not this comparison uses it. */
  void rulesChanged() {
    compare();
  }

  /** Takes away what is shown. */
  abstract void clear();

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    IEditorInput known =
        input instanceof IFileEditorInput file ? ComparisonInput.of(file.getFile()) : input;
    if (!(known instanceof ComparisonInput comparison)) {
      throw new PartInitException("Open this file with File > Open File.");
    }
    take(comparison);
    super.init(site, input);
  }

  private void take(ComparisonInput comparison) {
    for (Side side : Side.values()) {
      subjects.put(side, comparison.subjects().get(side));
    }
    firstChoices = comparison.choices();
    more = comparison.more();
  }

  /** The choices may have been changed, and the files moved, since the input was made. */
  @Override
  public void saveState(IMemento memento) {
    new ComparisonInput(
            subjects(), bars.isEmpty() ? firstChoices : bars().map(ChoiceBar::choice), more)
        .saveState(memento);
  }

  @Override
  public void restoreState(IMemento memento) {
    if (memento.getChildren().length > 0) {
      take(ComparisonInput.read(memento));
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    Composite root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(8, 6).applyTo(root);
    work = new Background(root, this::fail);
    createContents(root);
    Installed.onChange(
        root,
        () -> {
          bars.values().forEach(ChoiceBar::listProfiles);
          rulesChanged();
        });
    Stream.of(Side.values()).forEach(side -> watch(root, side));
    Zoom.whileOnTop(this, root);
    compare();
  }

  private void watch(Control owner, Side side) {
    if (file(side).isPresent()) {
      FileWatch.start(
          owner,
          () -> file(side).orElseThrow(),
          this::compare,
          target -> follow(side, target),
          this::close);
    }
  }

  private void follow(Side side, IFile moved) {
    subjects.put(side, new Subject.OfFile(moved));
    if (getEditorInput() instanceof IFileEditorInput) {
      setInputWithNotify(new FileEditorInput(moved));
      setPartName(moved.getName());
    }
    compare();
  }

  private void close() {
    getSite().getPage().closeEditor(this, false);
  }

  private Optional<IFile> file(Side side) {
    return subjects.get(side) instanceof Subject.OfFile subject
        ? Optional.of(subject.file())
        : Optional.empty();
  }

  final ChoiceBar createChoiceBar(Composite parent, Side side) {
    ChoiceBar bar =
        new ChoiceBar(parent, side, subjects.get(side), firstChoices.get(side), this::compare);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
    bars.put(side, bar);
    return bar;
  }

  /** Adds the findings and the button that saves, which take two columns. */
  final void createFindings(Composite parent) {
    findings = new Label(parent, SWT.WRAP);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(0, SWT.DEFAULT)
        .indent(6, 0)
        .applyTo(findings);
    save = Widgets.button(parent, "Save as HTML…", this::doSaveAs);
    save.setEnabled(false);
  }

  /** Returns a strip of controls that is as wide as its parent. */
  static Composite strip(Composite parent, int columns) {
    return Widgets.stretch(Widgets.panel(parent, columns));
  }

  /** Returns a folder of tabs that takes the rest of its parent. */
  static CTabFolder tabs(Composite parent) {
    CTabFolder tabs = Widgets.fillRest(new CTabFolder(parent, SWT.BORDER));
    tabs.marginWidth = 4;
    tabs.marginHeight = 4;
    return tabs;
  }

  static CTabItem tab(CTabFolder tabs, String text, Control content) {
    CTabItem tab = new CTabItem(tabs, SWT.NONE);
    tab.setText(text);
    tab.setControl(content);
    return tab;
  }

  final MoreLefts more() {
    return more;
  }

  /** Compares anew with other left sides. */
  final void setMore(MoreLefts next) {
    more = next;
    compare();
  }

  final Background work() {
    return work;
  }

  final Both<Subject> subjects() {
    return Both.of(subjects::get);
  }

  final Both<ChoiceBar> bars() {
    return Both.of(bars::get);
  }

  /** Shows some sentences, and offers a page to save, or none. */
  final void report(List<String> sentences, Optional<Saving.Writer> writer) {
    Widgets.setPlainText(findings, String.join(" ", sentences));
    findings.requestLayout();
    page = writer;
    save.setEnabled(writer.isPresent());
  }

  private void fail(String cause) {
    clear();
    report(List.of("Not compared. " + cause), Optional.empty());
  }

  @Override
  public boolean isSaveAsAllowed() {
    return true;
  }

  @Override
  public void doSaveAs() {
    IActionBars status = getEditorSite().getActionBars();
    IFile beside = subjects.get(Side.LEFT).file();
    page.ifPresent(
        writer ->
            Saving.saveAs(getSite().getShell(), status, beside, getPartName(), "html", writer));
  }
}
