package org.nonet.ui.internal;

import java.io.InputStream;
import java.time.Duration;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** Feeds the platform's local history, which does not see a file that is replaced as a whole. */
public final class LocalHistory {
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private LocalHistory() {}

  /** Keeps what a file holds now. It belongs in the job that is about to save the file. */
  public static void keep(IFile file) {
    ICoreRunnable keeping =
        monitor -> {
          long stamp = file.getModificationStamp();
          // The platform adds to the history only as it writes, so it is made to write nothing.
          int flags = IResource.KEEP_HISTORY | IResource.FORCE;
          file.appendContents(InputStream.nullInputStream(), flags, null);
          file.revertModificationStamp(stamp);
        };
    long end = System.nanoTime() + PATIENCE.toNanos();
    NullProgressMonitor impatient =
        new NullProgressMonitor() {
          @Override
          public boolean isCanceled() {
            return System.nanoTime() > end;
          }
        };
    try {
      file.getWorkspace().run(keeping, file, IResource.NONE, impatient);
    } catch (CoreException | OperationCanceledException e) {
      // The file is gone or locked, or the workspace is busy. That must not hold up the save.
    }
  }
}
