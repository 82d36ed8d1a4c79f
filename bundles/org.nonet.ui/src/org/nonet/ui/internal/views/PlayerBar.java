package org.nonet.ui.internal.views;

import java.util.EnumMap;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.nonet.ui.internal.Widgets;

/** The step log's buttons, its speed control, and the timer that plays it. */
final class PlayerBar extends Composite {
  private static final int[] MILLIS_PER_STEP = {4000, 2000, 1000, 500, 250, 120, 60, 30};
  private static final int DEFAULT_SPEED = 2;

  private final StepLogView log;
  private final Map<LogCommand, ToolItem> tools = new EnumMap<>(LogCommand.class);
  private final Scale speed;
  private final Runnable tick = this::tick;
  private boolean playing;

  PlayerBar(Composite parent, StepLogView log) {
    super(parent, SWT.NONE);
    this.log = log;
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 0).applyTo(this);
    ToolBar bar = new ToolBar(this, SWT.FLAT);
    tool(bar, LogCommand.PREVIOUS, "previous", "Previous step");
    tool(bar, LogCommand.PLAY, "play", "Play or pause");
    tool(bar, LogCommand.NEXT, "next", "Next step");
    tool(bar, LogCommand.STOP, "stop", "Stop, and go back to your grid");
    tool(bar, LogCommand.APPLY, "apply", "Apply the steps up to and including this one");
    tool(bar, LogCommand.HELP, "help", "About this step's rule (F1)");
    new Label(this, SWT.NONE).setText("Speed");
    speed = new Scale(this, SWT.HORIZONTAL);
    Widgets.setSpokenName(speed, "Speed");
    speed.setMaximum(MILLIS_PER_STEP.length - 1);
    speed.setPageIncrement(1);
    speed.setSelection(DEFAULT_SPEED);
    speed.addListener(SWT.Selection, event -> scheduleTick());
    GridDataFactory.swtDefaults().hint(120, SWT.DEFAULT).applyTo(speed);
    addListener(SWT.Dispose, event -> getDisplay().timerExec(-1, tick));
  }

  private void tool(ToolBar bar, LogCommand command, String icon, String tip) {
    tools.put(command, Widgets.iconTool(bar, icon, tip, () -> command.run(log)));
  }

  void showEnablement() {
    tools.forEach((command, item) -> item.setEnabled(command.isEnabled(log)));
  }

  void playOrPause() {
    if (playing) {
      pause();
    } else {
      setPlaying(true);
      if (!log.canMove(1)) {
        log.rewind();
      }
      tick();
    }
  }

  void pause() {
    setPlaying(false);
    scheduleTick();
  }

  private void setPlaying(boolean on) {
    if (on != playing) {
      playing = on;
      Widgets.setIcon(tools.get(LogCommand.PLAY), on ? "pause" : "play");
    }
  }

  private void tick() {
    log.move(1);
    setPlaying(playing && log.canMove(1));
    scheduleTick();
  }

  private void scheduleTick() {
    getDisplay().timerExec(playing ? MILLIS_PER_STEP[speed.getSelection()] : -1, tick);
  }
}
