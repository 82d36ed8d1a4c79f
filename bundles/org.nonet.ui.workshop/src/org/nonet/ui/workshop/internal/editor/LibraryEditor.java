package org.nonet.ui.workshop.internal.editor;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IEncodedStorage;
import org.eclipse.core.resources.IStorage;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IStorageEditorInput;
import org.nonet.ui.internal.Widgets;
import org.nonet.ui.internal.editor.Notice;
import org.nonet.workshop.internal.SourceFile;

/** Shows a source file of Nonet's API or of Java, which cannot be changed. */
public final class LibraryEditor extends JavaEditor {
  record Input(SourceFile file) implements IStorageEditorInput, IEncodedStorage {
    @Override
    public IStorage getStorage() {
      return this;
    }

    @Override
    public InputStream getContents() {
      return new ByteArrayInputStream(file.text().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String getCharset() {
      return StandardCharsets.UTF_8.name();
    }

    @Override
    public IPath getFullPath() {
      return IPath.forPosix(file.path());
    }

    @Override
    public String getName() {
      return getFullPath().lastSegment();
    }

    @Override
    public String getToolTipText() {
      return file.path();
    }

    @Override
    public boolean isReadOnly() {
      return true;
    }

    @Override
    public boolean exists() {
      return true;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return null;
    }

    @Override
    public IPersistableElement getPersistable() {
      return null;
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
      return null;
    }
  }

  @Override
  void createBanner(Composite parent, Notice notice) {
    Composite banner = Widgets.stretch(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().margins(6, 5).applyTo(banner);
    Widgets.squeeze(new Label(banner, SWT.WRAP)).setText("Source of the API, for reading only.");
  }
}
