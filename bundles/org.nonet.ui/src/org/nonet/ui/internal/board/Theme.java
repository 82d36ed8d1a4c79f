package org.nonet.ui.internal.board;

/** The two looks of the workbench, each with board colours of its own. */
public enum Theme {
  LIGHT("light"),
  DARK("dark");

  private final String id;

  Theme(String id) {
    this.id = id;
  }

  /** Is stored in preferences, and must never change. */
  String id() {
    return id;
  }
}
