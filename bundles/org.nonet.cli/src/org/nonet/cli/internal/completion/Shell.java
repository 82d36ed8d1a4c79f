package org.nonet.cli.internal.completion;

import java.util.Locale;

/**
 * The shells that get a script. No script calls Nonet, so a press of Tab never waits for Java, nor
 * for {@code ./nonet} to build it.
 */
public enum Shell {
  BASH,
  ZSH,
  FISH;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String script(Outline root) {
    return switch (this) {
      case BASH -> BashScript.of(root);
      case ZSH -> ZshScript.of(root);
      case FISH -> FishScript.of(root);
    };
  }
}
