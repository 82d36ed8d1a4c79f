package org.nonet.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.nonet.ui.internal.Background;

class BackgroundTest extends WorkbenchCase {
  private final List<String> heard = new ArrayList<>();

  @Test
  void aFinishedJobLeavesNoListenerOnItsOwner() {
    Shell window = window();
    int before = bot.ui(() -> window.getListeners(SWT.Dispose).length);
    bot.run(() -> new Background(window, heard::add).start("Test", monitor -> "done", heard::add));
    bot.awaitEqual(List.of("done"), () -> heard);
    assertEquals(before, bot.ui(() -> window.getListeners(SWT.Dispose).length));
  }

  @Test
  void aJobEndsWithItsOwnerAndNoOtherBegins() {
    Shell owner = bot.ui(() -> new Shell(window()));
    Background work = bot.ui(() -> new Background(owner, heard::add));
    AtomicReference<IProgressMonitor> running = new AtomicReference<>();
    Background.Task<String> endless =
        monitor -> {
          running.set(monitor);
          while (!monitor.isCanceled()) {
            LockSupport.parkNanos(5_000_000);
          }
          return "ended";
        };
    bot.run(() -> work.start("Test", endless, heard::add));
    bot.await("the job", () -> running.get() != null);
    bot.run(owner::dispose);
    bot.await("its end", () -> running.get().isCanceled());
    bot.run(() -> work.start("Test", endless, heard::add));
    assertFalse(bot.ui(work::isRunning));
    assertEquals(List.of(), bot.ui(() -> heard));
  }
}
