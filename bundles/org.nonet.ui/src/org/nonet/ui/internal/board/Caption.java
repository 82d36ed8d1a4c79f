package org.nonet.ui.internal.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.nonet.core.draw.StepOverlay;
import org.nonet.core.rule.Step;
import org.nonet.core.toolkit.Words;
import org.nonet.play.internal.BranchPart;
import org.nonet.ui.internal.Widgets;

/**
 * The words under a board: a remark, or a step's sentence with a list of its branches. It grows for
 * a long text, and beyond that it scrolls.
 */
public final class Caption extends Composite {
  private final Combo branches;
  private final ScrolledComposite scroller;
  private final Label words;
  private final int leastHeight;
  private final int mostHeight;
  private int heightReached;
  private String said = "";
  private String sentence = "";
  private Optional<Step> step = Optional.empty();
  private List<BranchPart> cases = List.of();

  /** The listener hears when the user turns to another branch. */
  public Caption(Composite parent, int leastLines, int mostLines, Runnable onBranch) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(this);
    branches = new Combo(this, SWT.READ_ONLY);
    branches.setToolTipText("Look at one branch of the argument at a time");
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(branches);
    branches.addListener(
        SWT.Selection,
        event -> {
          showBranch();
          onBranch.run();
        });
    scroller = new ScrolledComposite(this, SWT.V_SCROLL);
    // An overlay bar would not show that there is more to read.
    scroller.setScrollbarsMode(SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(scroller);
    words = new Label(scroller, SWT.WRAP);
    words.setText("X");
    int lineHeight = words.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
    leastHeight = leastLines * lineHeight;
    mostHeight = mostLines * lineHeight;
    scroller.setContent(words);
    setBackgroundMode(SWT.INHERIT_FORCE);
    scroller.getVerticalBar().setIncrement(lineHeight);
    scroller.addListener(SWT.Resize, event -> wrap());
    Widgets.setShown(branches, false);
    setWords("");
  }

  public void say(String text) {
    if (step.isEmpty() && text.equals(said)) {
      return;
    }
    step = Optional.empty();
    cases = List.of();
    heightReached = 0;
    Widgets.setShown(branches, false);
    setWords(text);
  }

  /** Shows a step's sentence, unless that step is on show already. */
  public void explain(Step next) {
    if (!step.equals(Optional.of(next))) {
      explain(next, next.text());
    }
  }

  /** Shows a step whose sentence was made ahead, off the interface thread. */
  public void explain(Step next, String text) {
    sentence = text;
    heightReached = step.isPresent() ? getSize().y : 0;
    step = Optional.of(next);
    cases = BranchPart.of(next);
    long count = cases.stream().filter(one -> one.earlier().isEmpty()).count();
    String whole = "The whole step, with " + Words.count(count, "branch", "branches");
    branches.setItems(
        Stream.concat(Stream.of(whole), cases.stream().map(BranchPart::title))
            .toArray(String[]::new));
    branches.select(0);
    Widgets.setShown(branches, !cases.isEmpty());
    showBranch();
  }

  /** Returns what the board is to draw, if the words are about a step. */
  public Optional<StepOverlay> overlay() {
    return step.map(
        shown -> chosen().map(one -> one.overlay(shown)).orElseGet(() -> StepOverlay.of(shown)));
  }

  private Optional<BranchPart> chosen() {
    int index = branches.getSelectionIndex() - 1;
    return index < 0 ? Optional.empty() : Optional.of(cases.get(index));
  }

  private void showBranch() {
    setWords(chosen().map(BranchPart::text).orElse(sentence));
  }

  private void setWords(String text) {
    said = text;
    Widgets.setPlainText(words, text);
    wrap();
    scroller.setOrigin(0, 0);
    scroller.requestLayout();
  }

  private void wrap() {
    words.setSize(wrappedTo(scroller.getSize().x));
  }

  private Point wrappedTo(int width) {
    int room = Math.max(1, width - Math.max(16, scroller.getVerticalBar().getSize().x));
    return new Point(room, words.computeSize(room, SWT.DEFAULT).y);
  }

  /** From step to step it never shrinks, so that the board does not jump to and fro. */
  @Override
  public Point computeSize(int widthHint, int heightHint, boolean changed) {
    if (widthHint <= 0) {
      return new Point(0, leastHeight);
    }
    int text = Math.min(wrappedTo(widthHint).y, mostHeight);
    int list = cases.isEmpty() ? 0 : branches.computeSize(widthHint, SWT.DEFAULT).y + 2;
    return new Point(widthHint, Math.max(heightReached, Math.max(leastHeight, text + list)));
  }
}
