package org.nonet.ui.analysis.internal.compare;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.nonet.analysis.internal.compare.Both;
import org.nonet.analysis.internal.compare.Side;
import org.nonet.analysis.internal.report.DifferenceOverlay;
import org.nonet.analysis.internal.report.TraceReport;
import org.nonet.core.model.Position;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.board.BoardCanvas;
import org.nonet.ui.internal.board.Caption;
import org.nonet.ui.internal.board.Scene;
import org.nonet.ui.internal.help.RuleButton;

/** One side's board, with its step's words at the outer edge so that the boards are neighbours. */
final class SidePane extends Composite {
  private static final int MOST_LINES = 40;

  private final Side side;
  private final BoardCanvas board;
  private final Label title;
  private final Caption sentence;
  private final RuleButton help;
  private Optional<Both<Position>> positions = Optional.empty();

  SidePane(Composite parent, Side side) {
    super(parent, SWT.NONE);
    this.side = side;
    board = new BoardCanvas(this);
    Composite words = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(2, 6).spacing(0, 3).applyTo(words);
    title = Widgets.squeeze(new Label(words, SWT.WRAP));
    title.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    help = new RuleButton(words);
    sentence = new Caption(words, 1, MOST_LINES, this::draw);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).span(2, 1).applyTo(sentence);
    addListener(
        SWT.Resize,
        event -> {
          Rectangle area = getClientArea();
          int square = Math.min(area.height, area.width * 3 / 5);
          int rest = area.width - square;
          board.setBounds(side == Side.LEFT ? rest : 0, 0, square, area.height);
          words.setBounds(side == Side.LEFT ? 0 : square, 0, rest, area.height);
        });
  }

  void show(TraceReport.Caption caption, Both<Position> before) {
    positions = Optional.of(before);
    Widgets.setPlainText(title, caption.title());
    caption
        .step()
        .ifPresentOrElse(
            step -> sentence.explain(step, caption.text()), () -> sentence.say(caption.text()));
    help.show(caption.step());
    title.getParent().layout();
    draw();
  }

  private void draw() {
    positions.ifPresent(
        both ->
            board.show(
                sentence
                    .overlay()
                    .map(Scene::of)
                    .orElseGet(() -> Scene.of(both.get(side)))
                    .with(new DifferenceOverlay(both, side))));
  }
}
