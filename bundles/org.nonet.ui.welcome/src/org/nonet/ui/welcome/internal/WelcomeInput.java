package org.nonet.ui.welcome.internal;

import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;

/** Stands for the welcome page, and brings it back at the next start. All are equal. */
public final class WelcomeInput extends PlatformObject
    implements IEditorInput, IPersistableElement, IElementFactory {
  @Override
  public boolean exists() {
    return true;
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return ImageDescriptor.getMissingImageDescriptor();
  }

  @Override
  public String getName() {
    return "Welcome";
  }

  @Override
  public String getToolTipText() {
    return "Welcome to Nonet";
  }

  @Override
  public IPersistableElement getPersistable() {
    return this;
  }

  @Override
  public String getFactoryId() {
    return "org.nonet.ui.welcome.input";
  }

  @Override
  public void saveState(IMemento memento) {}

  @Override
  public IAdaptable createElement(IMemento memento) {
    return this;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WelcomeInput;
  }

  @Override
  public int hashCode() {
    return WelcomeInput.class.hashCode();
  }
}
