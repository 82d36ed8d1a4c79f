package org.nonet.ui.internal.wizards;

import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.nonet.core.export.Footprint;
import org.nonet.ui.internal.Background;
import org.nonet.ui.internal.Background.Task;
import org.nonet.ui.internal.Widgets;

/** Shows an export's size against its limit. Where there is no limit, it stays empty. */
final class SizeGauge extends Composite {
  private static final int STEPS = 1000;

  private final Label figures;
  private final ProgressBar bar;
  private final Background measuring;
  private final Runnable onVerdict;
  private String problem = "";

  SizeGauge(Composite parent, Runnable onVerdict) {
    super(parent, SWT.NONE);
    this.onVerdict = onVerdict;
    GridLayoutFactory.fillDefaults().applyTo(this);
    figures = Widgets.stretch(new Label(this, SWT.NONE));
    bar = Widgets.stretch(new ProgressBar(this, SWT.SMOOTH));
    bar.setMaximum(STEPS);
    measuring = new Background(this, refusal -> conclude(false, refusal));
    GridDataFactory.fillDefaults().span(2, 1).applyTo(this);
    setVisible(false);
  }

  /** Returns why the export would be refused, as far as is known yet; or nothing. */
  String problem() {
    return problem;
  }

  /** What follows runs once the size is known, unless the export was refused. */
  void measure(Task<Optional<Footprint>> task, Runnable next) {
    problem = "";
    figures.setText("Size: measuring…");
    measuring.start(
        "Measuring the export",
        task,
        footprint -> {
          footprint.ifPresentOrElse(this::show, () -> conclude(false, ""));
          next.run();
        });
  }

  private void show(Footprint size) {
    figures.setText(
        String.format(Locale.ROOT, "Size: %,d of %,d bytes", size.bytes(), size.limit()));
    bar.setSelection(
        size.fits() ? (int) (STEPS * size.bytes() / Math.max(1, size.limit())) : STEPS);
    String excess = "That is %,d bytes too much. Choose fewer puzzles or rules.";
    conclude(
        true, size.fits() ? "" : String.format(Locale.ROOT, excess, size.bytes() - size.limit()));
  }

  private void conclude(boolean hasSize, String refusal) {
    problem = refusal;
    setVisible(hasSize);
    onVerdict.run();
  }
}
