package org.nonet.ui.internal.editor;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;

/** An editor's input that is no file, and is not reopened at the next start. */
public interface PassingInput extends IEditorInput {
  @Override
  default boolean exists() {
    return false;
  }

  @Override
  default ImageDescriptor getImageDescriptor() {
    return ImageDescriptor.getMissingImageDescriptor();
  }

  @Override
  default IPersistableElement getPersistable() {
    return null;
  }

  @Override
  default <T> T getAdapter(Class<T> type) {
    return null;
  }
}
