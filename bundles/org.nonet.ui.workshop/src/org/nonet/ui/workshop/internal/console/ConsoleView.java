package org.nonet.ui.workshop.internal.console;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.LineStyleEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.progress.IWorkbenchSiteProgressService;
import org.nonet.core.draw.Ink;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.board.Palette;
import org.nonet.ui.workshop.internal.Workshop;
import org.nonet.ui.workshop.internal.editor.Sources;
import org.nonet.workshop.internal.Library;
import org.nonet.workshop.internal.SourceLink;
import org.nonet.workshop.internal.guard.RuleOutput;

/** Shows the latest of what workspace rules print. A line of a stack trace leads to its source. */
public final class ConsoleView extends ViewPart {
  private static final String ID = "org.nonet.ui.workshop.console";
  private static final int PAUSE_MILLIS = 200;

  /** A Console that the user has closed stays closed until the rules are compiled again. */
  private static volatile boolean mayOpen = true;

  private static final AtomicBoolean IS_STALE = new AtomicBoolean();

  private StyledText text;
  private Background finding;

  /** From now on the rules' text comes here, a few times a second however fast they print. */
  public static void collect() {
    Display display = PlatformUI.getWorkbench().getDisplay();
    RuleOutput.collect(
        () -> {
          if (!display.isDisposed()) {
            display.asyncExec(() -> display.timerExec(PAUSE_MILLIS, ConsoleView::deliver));
          }
        });
  }

  /** Drops the old rules' text, and lets the next open the view even if the user has closed it. */
  public static void rulesChanged() {
    RuleOutput.take();
    IS_STALE.set(true);
    mayOpen = true;
    Display display = PlatformUI.getWorkbench().getDisplay();
    if (!display.isDisposed()) {
      display.asyncExec(ConsoleView::deliver);
    }
  }

  /** A view that is open already stays where it is, since it may be behind the step log. */
  private static void deliver() {
    boolean isStale = IS_STALE.getAndSet(false);
    String printed = RuleOutput.take();
    IWorkbenchWindow[] windows = PlatformUI.getWorkbench().getWorkbenchWindows();
    IWorkbenchPage page = windows.length == 0 ? null : windows[0].getActivePage();
    if (page == null || PlatformUI.getWorkbench().isClosing()) {
      return;
    }
    try {
      IViewReference open = page.findViewReference(ID);
      if (isStale && open != null && open.getView(false) instanceof ConsoleView console) {
        console.text.setText("");
      }
      if (printed.isEmpty() || open == null && !mayOpen) {
        return;
      }
      mayOpen = false;
      int mode = open == null ? IWorkbenchPage.VIEW_VISIBLE : IWorkbenchPage.VIEW_CREATE;
      if (page.showView(ID, null, mode) instanceof ConsoleView console) {
        console.append(printed);
      }
    } catch (PartInitException e) {
      ILog.of(ConsoleView.class).log(e.getStatus());
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    text.setMargins(6, 4, 6, 4);
    Widgets.setSpokenName(text, "What rules print");
    text.addLineStyleListener(this::underline);
    text.addListener(SWT.MouseMove, this::pointAt);
    text.addListener(
        SWT.MouseUp,
        event -> {
          if (event.button == 1 && text.getSelectionCount() == 0) {
            linkUnder(event).ifPresent(this::open);
          }
        });
    text.addListener(
        SWT.KeyDown,
        event -> {
          if (event.character == SWT.CR) {
            SourceLink.in(text.getLine(text.getLineAtOffset(text.getCaretOffset())))
                .ifPresent(this::open);
          }
        });
    finding = new Background(text, this::say).quietly();
    Action clear = Widgets.action("Clear Console", () -> text.setText(""));
    clear.setImageDescriptor(
        PlatformUI.getWorkbench()
            .getSharedImages()
            .getImageDescriptor(ISharedImages.IMG_ETOOL_CLEAR));
    getViewSite().getActionBars().getToolBarManager().add(clear);
  }

  /** The view follows the text's end, unless the user has scrolled away from it. */
  private void append(String printed) {
    boolean follows = text.getLinePixel(text.getLineCount() - 1) <= text.getClientArea().height;
    text.append(printed);
    int surplus = text.getCharCount() - RuleOutput.CAPACITY;
    if (surplus > 0) {
      text.replaceTextRange(0, text.getOffsetAtLine(text.getLineAtOffset(surplus) + 1), "");
    }
    if (follows) {
      text.setTopIndex(text.getLineCount() - 1);
    }
    getSite().getService(IWorkbenchSiteProgressService.class).warnOfContentChange();
  }

  private void underline(LineStyleEvent line) {
    SourceLink.in(line.lineText)
        .ifPresent(
            link -> {
              StyleRange style = new StyleRange();
              style.start = line.lineOffset + link.start();
              style.length = link.end() - link.start();
              style.foreground = Palette.of(text).get(Ink.PLACED);
              style.underline = true;
              line.styles = new StyleRange[] {style};
            });
  }

  private void pointAt(Event event) {
    boolean isOnLink = linkUnder(event).isPresent();
    text.setCursor(isOnLink ? text.getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
  }

  private Optional<SourceLink> linkUnder(Event pointer) {
    int offset = text.getOffsetAtPoint(new Point(pointer.x, pointer.y));
    int line = text.getLineAtOffset(Math.max(0, offset));
    int column = offset - text.getOffsetAtLine(line);
    return SourceLink.in(text.getLine(line))
        .filter(link -> link.start() <= column && column <= link.end());
  }

  private void open(SourceLink link) {
    IWorkbenchPage page = getSite().getPage();
    Runnable missing = () -> say("The source of " + link.type() + " is not at hand.");
    say(null);
    for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      if (project.getName().equals(link.project())) {
        Workshop.get()
            .report(project)
            .flatMap(report -> link.fileAmong(report.build().sources()))
            .flatMap(file -> Sources.open(page, project.getFile(file.path())))
            .ifPresentOrElse(editor -> Sources.showLine(editor, link.line()), missing);
        return;
      }
    }
    finding.start(
        "Looking for the source",
        monitor -> Library.sourceOf(link.type()),
        source ->
            source
                .flatMap(file -> Sources.open(page, file))
                .ifPresentOrElse(editor -> Sources.showLine(editor, link.line()), missing));
  }

  private void say(String message) {
    getViewSite().getActionBars().getStatusLineManager().setMessage(message);
  }

  @Override
  public void setFocus() {
    text.setFocus();
  }
}
